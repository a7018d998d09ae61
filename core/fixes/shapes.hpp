#pragma once

// Most fixes of a variant are those of its seed again, and to test them all would cost more than the sweep.

#include <cstdint>
#include <map>
#include <string_view>

#include "core/fixes/trial.hpp"

namespace metamorphic {

/// Equal for fixes of one rule that make the same change between the same tokens, whatever the names in it.
std::uint64_t shape_of(const FixTarget& target, const Fix& fix);

/// Tells the fixes of a file that are worth a test. For a seed it also keeps their shapes.
class FixNovelty {
 public:
  explicit FixNovelty(FixTarget& target) : target_(target) {}

  /// In a variant: whether the seed has no fix of its shape, or it writes a name whose other uses have
  /// changed.
  bool holds(const Fix& fix);

 private:
  bool writes_disputed_name(const Fix& fix, const FixResults& of_seed);

  FixTarget& target_;
  std::map<std::string_view, bool> is_disputed_;
};

/// Once the fixes of a seed are tested, makes its results fit for `FixFocus::seed`.
void complete_for_variants(FixResults& results, std::string_view text);

}  // namespace metamorphic
