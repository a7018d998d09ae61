#pragma once

// The text of each format. docs/reports.md describes them.

#include <string>

#include "cli/reports/overview.hpp"

namespace metamorphic {

std::string sarif_report(const Overview& overview);
std::string junit_report(const Overview& overview);
/// Workflow commands of GitHub Actions, a line each.
std::string github_annotations(const Overview& overview);
std::string markdown_summary(const Overview& overview);
std::string html_page(const Overview& overview);

}  // namespace metamorphic
