#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "cli/init/record_shapes.hpp"
#include "drivers/readers/report.hpp"

namespace metamorphic {

struct ReportGuess {
  ReportFormat format;
  /// Those with a code, and a line in one of the files.
  std::vector<Record> records;
};

/// The format that reads the most diagnostics from an analyzer's output, if any reads one. `is_file` knows
/// the files that the analyzer was given.
std::optional<ReportGuess> guess_report(std::string_view text, const IsFile& is_file);

}  // namespace metamorphic
