#pragma once

#include <string>
#include <vector>

#include "cli/reports/overview.hpp"

namespace metamorphic {

/// In the output folder.
inline constexpr const char* by_design_file = "by-design.toml";

/// A report for the analyzer's tracker. `example` is the issue.md of the cause's first group, or empty.
std::string cause_issue(const ListedCause& cause, const std::string& example);

/// All causes, in Markdown, with links from the folder of causes.
std::string to_do_list(const std::vector<ListedCause>& causes);

/// The entries that would settle the rules, with the evidence as comments.
std::string by_design_entries(const std::vector<ByDesign>& rules);

/// Writes those of the three that have something to say, beside the findings' folders in `out`.
void write_to_do(const Overview& overview, const std::string& out);

}  // namespace metamorphic
