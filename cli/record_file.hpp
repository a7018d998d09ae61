#pragma once

#include <string>
#include <vector>

#include "core/evidence/report_json.hpp"

namespace metamorphic {

/// A file stands for itself, and a folder for the report in it.
std::string record_path(const std::string& given);
/// The one record that a command's paths name, by default that of the usual output folder.
std::string record_path_among(const std::vector<std::string>& paths);

// Each throws UsageError.
SweepRecord read_record(const std::string& path);
StoredRecord read_stored_record(const std::string& path, const char* what = "record");

/// The path that a record means by `recorded`. They differ if a name on the way is not UTF-8.
std::string path_on_disk(const std::string& recorded);

}  // namespace metamorphic
