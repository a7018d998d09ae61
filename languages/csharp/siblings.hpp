#pragma once

#include <deque>

#include "core/toolchain.hpp"
#include "languages/common/grammar.hpp"
#include "languages/csharp/unit.hpp"

namespace metamorphic::csharp {

/// What a seed's project says against the assumptions under which a file is read alone. In the prelude,
/// `preprocessed` has the compiler's options, and `own_headers` the sources that declare what the seed
/// reaches.
class Siblings {
 public:
  Siblings(const Prelude& prelude, const Grammar& grammar);

  /// Before the survey, which must know an attribute under its alias.
  void lend_aliases(Unit& unit) const;
  /// Only ever makes the unit more careful.
  void tell(Unit& unit) const;
  [[nodiscard]] bool mention(std::string_view word) const;
  /// Only a project always says whether it allows unsafe code.
  [[nodiscard]] bool is_project() const { return is_project_; }
  /// The major version of C#. Without an option it is higher than any.
  [[nodiscard]] int language_version() const { return language_version_; }
  [[nodiscard]] bool tracks_null() const { return tracks_null_; }

 private:
  [[nodiscard]] bool may_take_reference(const Unit& unit) const;

  bool is_checked_;
  bool is_project_;
  bool tracks_null_;
  int language_version_;
  Words words_;
  Words referring_methods_;

  std::deque<Unit> units_;
  std::unordered_map<std::string_view, std::string_view> global_aliases_;
};

}  // namespace metamorphic::csharp
