#include "cli/output_folder.hpp"

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <fstream>
#include <system_error>

#include <fmt/core.h>
#include <unistd.h>

#include "core/support/errors.hpp"
#include "drivers/files.hpp"

namespace metamorphic {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view marker = ".metamorphic-output";

}  // namespace

bool is_output_folder(const std::string& path) {
  std::error_code ignored;
  return fs::exists(fs::path(path) / marker, ignored);
}

bool is_never_swept(const std::string& folder) {
  return is_output_folder(folder) || fs::path(folder).filename() == ".git";
}

void prepare_output_folder(const std::string& path, const std::vector<std::string>& entries) {
  try {
    fs::create_directories(path);
    if (!fs::is_empty(path) && !is_output_folder(path)) {
      throw UsageError(fmt::format(
          "{} holds files that metamorphic did not write; give --out a new or empty folder", path));
    }
    if (access(path.c_str(), W_OK | X_OK) != 0 || !std::ofstream(fs::path(path) / marker, std::ios::app))
      throw UsageError(fmt::format("cannot write into {}: {}", path, std::generic_category().message(errno)));
    remove_stale_drafts(path);
    for (const std::string& entry : entries) fs::remove_all(fs::path(path) / entry);
  } catch (const fs::filesystem_error& error) {
    throw UsageError(fmt::format("cannot use {} as the output folder: {}", path, error.code().message()));
  }
}

bool lies_in(const std::string& path, const std::string& folder) {
  std::error_code error;
  const fs::path inner = fs::canonical(path, error);
  const fs::path outer = fs::canonical(folder, error);
  return !error && std::mismatch(outer.begin(), outer.end(), inner.begin(), inner.end()).first == outer.end();
}

}  // namespace metamorphic
