#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "cli/reports/overview.hpp"
#include "core/evidence/record.hpp"

namespace metamorphic {

/// How much the lists of a summary are shortened: to ten entries, to three, or to a line.
enum class Brevity : std::uint8_t { none, some, most };

/// What was checked and what was not. `out` is the output folder.
std::string summary_text(const SweepRecord& record, const std::string& out, Brevity brevity);

// Each prints the last line of a run, and returns its exit status.
int print_conclusion(const Overview& overview, bool report_only);
/// For a sweep to which `--changed-since` left no seed.
int print_nothing_changed(const SweepRecord& record);
/// For a sweep that did not check enough.
int print_no_pass(const SweepRecord& record, std::size_t unverifiable_allowed);

}  // namespace metamorphic
