#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/reports/overview.hpp"

namespace metamorphic {

/// Throws UsageError, with the nearest name.
void require_known_formats(const std::vector<std::string>& formats);

/// The files that the formats write, so that a sweep can remove those of an earlier one.
std::vector<std::string> report_file_names();

std::string report_file_of(const std::string& format);

/// The path of teeth.json in a folder, if it is there.
std::optional<std::string> teeth_results_in(const std::string& folder);

/// Writes a file for each format into `folder`; `github` also prints its annotations. Without `teeth_path`,
/// the results of `teeth` are taken from the folder, if they are there. They are added to the overview.
/// Throws UsageError.
void write_reports(Overview& overview, const std::vector<std::string>& formats, const std::string& folder,
                   const std::optional<std::string>& teeth_path = {});

}  // namespace metamorphic
