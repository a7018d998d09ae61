#include "cli/reports/reports.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <string_view>
#include <system_error>

#include <fmt/core.h>

#include "cli/reports/formats.hpp"
#include "core/support/errors.hpp"
#include "core/teeth/teeth_json.hpp"
#include "drivers/files.hpp"

namespace metamorphic {
namespace {

struct Format {
  std::string_view name;
  std::string_view file;
  std::string (*render)(const Overview&);
  bool shows_teeth = false;
};

constexpr std::array<Format, 4> known_formats{{{"sarif", "report.sarif", sarif_report},
                                               {"junit", "junit.xml", junit_report},
                                               {"github", "summary.md", markdown_summary, true},
                                               {"html", "report.html", html_page, true}}};

std::vector<std::string> of_each_format(std::string_view Format::* member) {
  std::vector<std::string> values;
  values.reserve(known_formats.size());
  for (const Format& format : known_formats) values.emplace_back(format.*member);
  return values;
}

TeethRecord read_teeth_results(const std::string& given) {
  const std::string path = std::filesystem::is_directory(given) ? given + "/teeth.json" : given;
  try {
    return from_teeth_json(read_file(path));
  } catch (const std::runtime_error& error) {
    throw UsageError(fmt::format("cannot use {} as the results of 'teeth': {}", path, error.what()));
  }
}

void tell_github(const Overview& overview, const std::string& summary) {
  fmt::print("{}", github_annotations(overview));
  const char* path = std::getenv("GITHUB_STEP_SUMMARY");
  if (path == nullptr || *path == '\0') return;
  if (!(std::ofstream(path, std::ios::app) << '\n' << summary << std::flush))
    throw UsageError(fmt::format("cannot append to {}, which GITHUB_STEP_SUMMARY names", path));
}

}  // namespace

void require_known_formats(const std::vector<std::string>& formats) {
  const std::vector<std::string> known = of_each_format(&Format::name);
  for (const std::string& format : formats) {
    if (std::ranges::count(known, format) == 0) throw UsageError(unknown_name("format", format, known));
  }
}

std::vector<std::string> report_file_names() {
  return of_each_format(&Format::file);
}

std::optional<std::string> teeth_results_in(const std::string& folder) {
  const std::filesystem::path path = std::filesystem::path(folder) / "teeth.json";
  std::error_code ignored;
  return std::filesystem::exists(path, ignored) ? std::optional(path.string()) : std::nullopt;
}

void write_reports(Overview& overview, const std::vector<std::string>& formats, const std::string& folder,
                   const std::optional<std::string>& teeth_path) {
  require_known_formats(formats);
  if (formats.empty()) return;
  remove_stale_drafts(folder.empty() ? "." : folder);
  const std::optional<std::string> teeth = teeth_path ? teeth_path : teeth_results_in(folder);
  for (const Format& format : known_formats) {
    if (std::ranges::count(formats, format.name) == 0) continue;
    if (format.shows_teeth && teeth && !overview.teeth) overview.teeth = read_teeth_results(*teeth);
    const std::string text = format.render(overview);
    try {
      write_file(std::filesystem::path(folder) / format.file, text);
    } catch (const std::system_error& error) {
      // A full disk is no mistake in the arguments.
      const int code = error.code().value();
      if (code == ENOSPC || code == EDQUOT || code == EFBIG) throw;
      throw UsageError(error.what());
    }
    if (format.name == "github") tell_github(overview, text);
  }
}

std::string report_file_of(const std::string& format) {
  require_known_formats({format});
  return std::string(std::ranges::find(known_formats, format, &Format::name)->file);
}

}  // namespace metamorphic
