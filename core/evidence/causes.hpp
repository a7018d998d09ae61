#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "core/evidence/record.hpp"

namespace metamorphic {

/// Groups of one analyzer that one change to it would likely mend.
struct Cause {
  std::string title;
  std::string analyzer;
  /// Indices into the record's groups. The first has the example to show.
  std::vector<std::size_t> groups;
  /// What misleads the analyzer. Several, if each shows in the others' seeds what they do.
  std::vector<std::string> triggers;
  /// Whether all of it needs code that nobody writes.
  bool is_contrived = false;
  /// Whether any finding of it is.
  bool is_new = false;
};

/// Each group is in one. Those that a maintainer would care about most come first; a cause's number is its
/// place, counted from 1.
std::vector<Cause> causes_of(const SweepRecord& record);

/// It completes "the fix", for a kind of broken fix.
std::string_view what_a_fix_does(Kind kind);

/// The name under which a finding's cause is accepted. A crash is a cause apart from wrong answers.
std::string trigger_of(const Finding& finding);
std::string trigger_of(const Group& group);

}  // namespace metamorphic
