#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/init/analyzer_trial.hpp"

namespace metamorphic {

// What the shape of a report does not tell. Each runs the command again.

/// Finds out how the analyzer counts lines and columns, and corrects the trial's format and diagnostics.
void calibrate_places(const std::vector<std::string>& command, AnalyzerTrial& trial);

/// How an analyzer says that it cannot parse a file.
struct Rejections {
  /// Those that every broken text gets and no sample does, and those of a broken text that speak of syntax.
  std::vector<std::string> codes;
  /// For the lines that say so in another layout than that of a diagnostic.
  std::optional<ReportFormat> format;
};

/// The trial has a diagnostic.
Rejections rejections_of(const std::vector<std::string>& command, const AnalyzerTrial& trial);

}  // namespace metamorphic
