#include "cli/reports/reports.hpp"

#include <algorithm>

#include "core/support/errors.hpp"

namespace metamorphic {

void require_known_formats(const std::vector<std::string>& formats) {
  const std::vector<std::string> known = {"sarif", "junit", "github", "html"};
  for (const std::string& format : formats) {
    if (std::ranges::count(known, format) == 0) throw UsageError(unknown_name("format", format, known));
  }
}

std::vector<std::string> report_file_names() {
  return {"report.sarif", "junit.xml", "summary.md", "report.html"};
}

void write_reports(const SweepRecord& /*record*/, const std::vector<std::string>& formats,
                   const std::string& /*folder*/, const std::optional<std::string>& /*teeth_path*/,
                   std::size_t /*unverifiable_allowed*/) {
  if (!formats.empty()) throw UsageError("'--format' is not built yet");
}

}  // namespace metamorphic
