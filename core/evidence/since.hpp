#pragma once

#include <string_view>

#include "core/evidence/record.hpp"

namespace metamorphic {

/// The values of `Finding::since`.
inline constexpr std::string_view since_new = "new";
inline constexpr std::string_view since_old = "old";

/// Whether the check has such a finding, or a difference that may yet turn out to be one.
bool may_have_finding(const Check& check, std::string_view transform, std::string_view code, Kind kind);

/// Sorts the fixed findings, and drops those that are doubled or that the record still has.
void settle_fixed(SweepRecord& record);

/// Whether just the findings of an analyzer with a previous build are dated, and `fixed` is settled.
bool is_dated_properly(const SweepRecord& record);

}  // namespace metamorphic
