#pragma once

#include <cstddef>
#include <functional>

#include "core/sweep/object_map.hpp"
#include "core/sweep/subject.hpp"

namespace metamorphic {

/// Enters what one analyzer shows of a seed into the seed's record, for the file and for each object.
struct Ledger {
  const ObjectMap& objects;
  FileRecord& file;
  std::size_t analyzer = 0;

  [[nodiscard]] Check& check() const { return file.checks[analyzer]; }

  void enter_diagnostics(const Analysis& of_seed, const Judge& judge) const;
  /// `to_seed` maps the offsets of a subject that is itself a variant of the seed.
  void enter(Subject& subject, const Judge& judge, const std::function<Offset(Offset)>& to_seed = {}) const;
};

}  // namespace metamorphic
