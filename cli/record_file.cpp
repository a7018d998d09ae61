#include "cli/record_file.hpp"

#include <filesystem>

#include <fmt/core.h>

#include "cli/option_groups.hpp"
#include "core/support/errors.hpp"
#include "core/support/paths.hpp"
#include "drivers/files.hpp"

namespace metamorphic {
namespace {

auto read_record_with(const std::string& path, const char* what, auto read) {
  try {
    return read(read_file(path));
  } catch (const std::runtime_error& error) {
    throw UsageError(fmt::format("cannot read the {} {}: {}", what, path, error.what()));
  }
}

}  // namespace

std::string record_path(const std::string& given) {
  std::error_code ignored;
  return std::filesystem::is_directory(given, ignored)
             ? (std::filesystem::path(given) / "report.json").string()
             : given;
}

std::string record_path_among(const std::vector<std::string>& paths) {
  if (paths.size() > 1) throw UsageError("give one record; 'merge' joins shards");
  return record_path(paths.empty() ? default_out : paths.front());
}

SweepRecord read_record(const std::string& path) {
  return read_record_with(path, "record", from_report_json);
}

StoredRecord read_stored_record(const std::string& path, const char* what) {
  return read_record_with(path, what, stored_record_in);
}

std::string path_on_disk(const std::string& recorded) {
  namespace fs = std::filesystem;
  if (recorded.find("\uFFFD") == std::string::npos) return recorded;
  fs::path path;
  std::error_code ignored;
  for (const fs::path& name : fs::path(recorded)) {
    const fs::path folder = path;
    path /= name;
    if (exists(symlink_status(path, ignored))) continue;
    for (const fs::path& entry : fs::directory_iterator(fs::path(".") / folder, ignored)) {
      if (recorded_spelling(entry.filename()) == name) path = folder / entry.filename();
    }
  }
  return path;
}

}  // namespace metamorphic
