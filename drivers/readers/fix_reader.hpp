#pragma once

#include <vector>

#include "drivers/readers/json_paths.hpp"
#include "drivers/readers/report.hpp"

namespace metamorphic {

/// The fixes in a record of JSON. One that lacks the place of an edit is left out, and so is one that `fits`
/// refuses.
std::vector<RecordedFix> read_fixes(const ReportFormat& report, const FixFormat& format,
                                    const json_paths::Trail& record,
                                    const std::function<bool(const json_paths::Trail&)>& fits = {});

}  // namespace metamorphic
