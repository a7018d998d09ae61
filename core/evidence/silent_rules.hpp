#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/evidence/record.hpp"

namespace metamorphic {

/// A rule of harvested test cases that fired on none of them.
struct SilentRule {
  std::string analyzer;
  std::string rule;
  /// How many of its cases were to fire it. None, if all are of valid code.
  std::size_t expecting = 0;
};

/// Sorted. A case counts only under the analyzer for which it was written.
std::vector<SilentRule> silent_rules(const SweepRecord& record);

/// The same for a reader: those that were to fire, then the others.
std::vector<std::string> describe_silent_rules(const SweepRecord& record);

/// A sentence for each analyzer under which no case fired its rule, although some were to.
std::vector<std::string> silent_suites(const SweepRecord& record);

/// Makes those cases unverifiable whose rule is silent, and is known not to be on.
void set_aside_cases_without_their_rule(SweepRecord& record);

}  // namespace metamorphic
