#pragma once

#include <string>
#include <string_view>

#include "core/evidence/record.hpp"

namespace metamorphic {

/// The values of `AnalyzerRecord::fixes`.
inline constexpr std::string_view fixes_tested = "tested";
inline constexpr std::string_view fixes_run = "run";

struct FixTotals {
  FixCounts in_seeds;
  FixCounts in_variants;

  [[nodiscard]] FixCounts all() const { return FixCounts(in_seeds) += in_variants; }
};

FixTotals fix_totals_of(const SweepRecord& record, const AnalyzerRecord& analyzer);

/// A sentence, if an analyzer's fixes were to be tested or run and none was. That makes the sweep no pass.
std::string untested_fixes(const SweepRecord& record);

}  // namespace metamorphic
