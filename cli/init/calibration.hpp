#pragma once

#include <string>
#include <vector>

#include "cli/init/analyzer_trial.hpp"

namespace metamorphic {

// What the shape of a report does not tell. Each runs the command again.

/// Finds out how the analyzer counts lines and columns, and corrects the trial's format and diagnostics.
void calibrate_places(const std::vector<std::string>& command, AnalyzerTrial& trial);

/// The codes with which the analyzer says that it cannot parse a file: those that every broken text gets and
/// no sample does, and those of a broken text that speak of syntax. The trial has a diagnostic.
std::vector<std::string> rejection_codes_of(const std::vector<std::string>& command,
                                            const AnalyzerTrial& trial);

}  // namespace metamorphic
