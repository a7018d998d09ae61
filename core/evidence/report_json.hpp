#pragma once

#include <string>
#include <string_view>

#include "core/evidence/record.hpp"

namespace metamorphic {

/// The version of the format of report.json, which docs/report.md describes.
inline constexpr int report_schema = 1;

std::string to_report_json(const SweepRecord& record);
/// Throws UsageError.
SweepRecord from_report_json(std::string_view text);

}  // namespace metamorphic
