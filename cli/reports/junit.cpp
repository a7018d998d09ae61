#include <map>
#include <sstream>

#include <fmt/format.h>
#include <pugixml.hpp>

#include "cli/render/findings.hpp"
#include "cli/render/text.hpp"
#include "cli/reports/formats.hpp"
#include "cli/reports/inert_text.hpp"

namespace metamorphic {
namespace {

pugi::xml_node add_element(pugi::xml_node parent, const char* tag, const char* attribute,
                           std::string_view value) {
  pugi::xml_node element = parent.append_child(tag);
  element.append_attribute(attribute) = inert_line(value).c_str();
  return element;
}

pugi::xml_node add_case(pugi::xml_node suite, std::string_view name) {
  pugi::xml_node test = add_element(suite, "testcase", "name", name);
  test.append_attribute("classname") = suite.attribute("name").value();
  return test;
}

void add_counts(pugi::xml_node node) {
  for (const auto& [attribute, query] :
       {std::pair("tests", ".//testcase"), std::pair("failures", ".//failure"),
        std::pair("errors", ".//error"), std::pair("skipped", ".//skipped")}) {
    node.append_attribute(attribute) = node.select_nodes(query).size();
  }
}

using CauseOfFinding = std::map<const Finding*, const ListedCause*>;

CauseOfFinding cause_of_each_finding(const Overview& overview) {
  CauseOfFinding causes;
  for (const ListedCause& cause : overview.causes) {
    for (const ListedGroup& group : cause.groups) {
      for (const Member& member : group.members) causes[member.finding] = &cause;
    }
  }
  return causes;
}

std::string finding_text(const Member& member, const CauseOfFinding& causes) {
  const auto cause = causes.find(member.finding);
  return fmt::format("{}: {}\n{}{}\n", inert_line(line_of(member)), fmt::join(account_of(member), "\n"),
                     cause == causes.end() ? "" : inert_line(title_of(*cause->second)) + "\n",
                     inert_lines(member.finding->diff));
}

void add_fixed_case(pugi::xml_node suite, const SweepRecord& record, const AnalyzerRecord& analyzer) {
  std::string text;
  for (const FixedFinding& fixed : record.fixed) {
    if (fixed.analyzer == analyzer.name)
      text += inert_line(fmt::format("{}:{}: {}", fixed.file, fixed.line, title_of(fixed))) + "\n";
  }
  if (!text.empty())
    add_case(suite, "fixed since the previous build").append_child("system-out").text() = text.c_str();
}

void add_file_case(pugi::xml_node suite, const FileRecord& file, const Check& check, bool is_tolerated,
                   const CauseOfFinding& causes) {
  pugi::xml_node test = add_case(
      suite, file.origin.file.empty() ? file.path : fmt::format("{}:{}", file.origin.file, file.origin.line));
  test.append_attribute("file") = inert_line(file.shown_path()).c_str();
  std::vector<std::string> titles;
  std::string failures;
  std::string known;
  for (const Finding& finding : check.findings) {
    if (!finding.stands()) continue;
    const Member member{&file, &check, &finding};
    (finding.is_new() ? failures : known) += finding_text(member, causes);
    if (finding.is_new()) titles.push_back(title_of(member));
  }
  if (!titles.empty()) {
    const std::string more = titles.size() > 1 ? ", and " + counted(titles.size() - 1, "more finding") : "";
    add_element(test, "failure", "message", titles.front() + more).text() = failures.c_str();
  } else if (check.status == Status::not_applicable) {
    add_element(test, "skipped", "message",
                fmt::format("not applicable [{}]: {}", check.reason, check.detail));
  } else if (check.status != Status::measured) {
    add_element(test, is_tolerated ? "skipped" : "error", "message", why_unchecked(check));
  }
  if (!known.empty()) test.append_child("system-out").text() = known.c_str();
}

/// Readers take a report without failures and errors for a pass, even if all of it was skipped.
void add_sweep_suite(pugi::xml_node root, const Overview& overview) {
  const pugi::xml_node suite = add_element(root, "testsuite", "name", "metamorphic");
  pugi::xml_node test = add_case(suite, "the sweep ran to its end, and each analyzer measured something");
  if (!overview.obstacles.empty())
    add_element(test, "error", "message", fmt::format("{}", fmt::join(overview.obstacles, " ")));
  if (!overview.cautions.empty())
    test.append_child("system-out").text() = fmt::format("{}", fmt::join(overview.cautions, "\n")).c_str();
  add_counts(suite);
}

}  // namespace

std::string junit_report(const Overview& overview) {
  pugi::xml_document document;
  const pugi::xml_node root = add_element(document, "testsuites", "name", "metamorphic");
  add_sweep_suite(root, overview);
  const CauseOfFinding causes = cause_of_each_finding(overview);
  for (const AnalyzerRecord& analyzer : overview.record.analyzers) {
    const pugi::xml_node suite = add_element(root, "testsuite", "name", analyzer.name);
    for (const FileRecord& file : overview.record.files) {
      for (const Check& check : file.checks) {
        if (check.analyzer == analyzer.name)
          add_file_case(suite, file, check, overview.tolerates_unverifiable, causes);
      }
    }
    add_fixed_case(suite, overview.record, analyzer);
    add_counts(suite);
  }
  add_counts(root);
  std::ostringstream text;
  document.save(text, "  ");
  return text.str();
}

}  // namespace metamorphic
