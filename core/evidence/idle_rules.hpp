#pragma once

#include <set>
#include <string>
#include <vector>

#include "core/evidence/record.hpp"

namespace metamorphic {

/// A sentence for each pattern of `--rule` that fits none of the codes that `fired`. If it fits none of the
/// `known` ones either, the sentence names the nearest.
std::vector<std::string> idle_rules(const std::vector<std::string>& named, const std::set<std::string>& fired,
                                    const std::set<std::string>& known);

/// The same for a sweep, and one for each analyzer under which none of the named rules fired, or no test
/// case fired its own. Any of them makes the sweep no pass.
std::vector<std::string> idle_rules(const SweepRecord& record);

}  // namespace metamorphic
