#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/evidence/record.hpp"

namespace metamorphic {

/// Throws UsageError, with the nearest name.
void require_known_formats(const std::vector<std::string>& formats);

/// The files that the formats write, so that a sweep can remove those of an earlier one.
std::vector<std::string> report_file_names();

std::string report_file_of(const std::string& format);

/// The path of teeth.json in a folder, if it is there.
std::optional<std::string> teeth_results_in(const std::string& folder);

/// Writes a file for each format into `folder`; `github` also prints its annotations. Without `teeth_path`,
/// the results of `teeth` are taken from the folder, if they are there. `unverifiable_allowed` is
/// `--allow-unverifiable`, so that the reports conclude as the sweep did. Throws UsageError.
void write_reports(const SweepRecord& record, const std::vector<std::string>& formats,
                   const std::string& folder, const std::optional<std::string>& teeth_path = {},
                   std::size_t unverifiable_allowed = 0);

}  // namespace metamorphic
