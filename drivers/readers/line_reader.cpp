#include <fmt/core.h>
#include <re2/re2.h>

#include "core/support/errors.hpp"
#include "drivers/readers/report.hpp"
#include "drivers/text.hpp"

namespace metamorphic {
namespace {

/// Patterns match bytes, so that a message which quotes text that is not UTF-8 is still read.
RE2::Options bytewise() {
  RE2::Options options(RE2::Latin1);
  options.set_log_errors(false);
  return options;
}

}  // namespace

std::vector<std::string> groups_of(const std::string& pattern) {
  const RE2 compiled(pattern, bytewise());
  if (!compiled.ok()) throw UsageError(fmt::format("bad pattern '{}': {}", pattern, compiled.error()));
  std::vector<std::string> names;
  for (const auto& [name, number] : compiled.NamedCapturingGroups()) names.push_back(name);
  return names;
}

Reading read_lines(const ReportFormat& format, std::string_view text) {
  const RE2 pattern(format.pattern, bytewise());
  Reading reading;
  const int count = pattern.NumberOfCapturingGroups() + 1;
  std::vector<re2::StringPiece> groups(static_cast<std::size_t>(count));
  for (std::string_view line : split(text, '\n')) {
    if (line.ends_with('\r')) line.remove_suffix(1);
    if (!pattern.Match({line.data(), line.size()}, 0, line.size(), RE2::UNANCHORED, groups.data(), count))
      continue;
    add_record(reading, format, [&](const std::string& name) {
      return std::string(groups[static_cast<std::size_t>(pattern.NamedCapturingGroups().at(name))]);
    });
  }
  if (!text.empty() && !text.ends_with('\n')) reading.fault = "it ends in the middle of a line";
  return reading;
}

}  // namespace metamorphic
