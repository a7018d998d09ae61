#pragma once

#include <string>
#include <vector>

#include "core/evidence/acceptance.hpp"
#include "core/evidence/gaps.hpp"
#include "core/evidence/gate.hpp"

namespace metamorphic {

/// Unless `all`, only the first few of each kind for each analyzer.
void print_gaps(const std::vector<Gap>& gaps, bool all);
/// With a note where the floors come from another version or platform.
void print_measures(const Floors& floors, const Floors& today);
void print_breaches(const std::vector<Breach>& breaches);
void print_new_findings(const SweepRecord& record, const std::vector<Cause>& causes);
void print_stale_entries(const std::vector<AcceptedFinding>& entries, const std::string& path);

}  // namespace metamorphic
