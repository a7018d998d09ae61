#include <algorithm>
#include <cmath>
#include <filesystem>
#include <map>

#include <fmt/format.h>

#include "cli/render/findings.hpp"
#include "cli/reports/formats.hpp"
#include "cli/reports/inert_text.hpp"
#include "core/evidence/json.hpp"
#include "core/evidence/since.hpp"
#include "core/support/digest.hpp"
#include "drivers/text.hpp"

namespace metamorphic {
namespace {

constexpr std::size_t max_related_sites = 10;
constexpr const char* sarif_schema =
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

/// Even in plain text, `{0}` is a placeholder (section 3.11.5) and `[a](b)` is a link (3.11.6).
Json sarif_message(std::string text) {
  text = replace_all(replace_all(text, "{", "{{"), "}", "}}");
  if (text.find("](") != std::string::npos)
    text = replace_all(replace_all(replace_all(text, "\\", "\\\\"), "[", "\\["), "]", "\\]");
  return {{"text", text}};
}

std::string uri_of(const std::string& path) {
  constexpr std::string_view unreserved =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~/";
  std::string uri = path.starts_with('/') ? "file://" : "";
  for (const char byte : std::filesystem::path(path).lexically_normal().string()) {
    uri += unreserved.find(byte) != std::string_view::npos
               ? std::string(1, byte)
               : fmt::format("%{:02X}", static_cast<unsigned char>(byte));
  }
  return uri;
}

Json notification(const char* level, const std::string& text) {
  return {{"level", level}, {"message", sarif_message(inert_line(text))}};
}

Json cause_properties(const ListedCause& cause) {
  return {{"number", cause.number},
          {"title", inert_line(cause.title)},
          {"contrived", cause.is_contrived},
          {"issue", cause.issue_path()}};
}

class SarifRun {
 public:
  explicit SarifRun(const Overview& overview)
      : overview_(overview), has_baseline_(has_previous_build(overview.record)) {}

  Json make() {
    Json results = Json::array();
    Json causes = Json::array();
    for (const ListedCause& cause : overview_.causes) {
      // From 100 down, and the same for all findings of a cause.
      const auto all = static_cast<double>(overview_.causes.size());
      const double rank = std::ceil(1e4 * (all - static_cast<double>(causes.size())) / all) / 100;
      for (const ListedGroup& group : cause.groups) {
        for (const Member& member : group.members) results.push_back(result(member, cause, rank));
      }
      causes.push_back(cause_properties(cause));
    }
    for (const FixedFinding& fixed : overview_.record.fixed) results.push_back(absent_result(fixed));
    const Json driver = {
        {"name", "metamorphic"}, {"rules", rules_}, {"version", inert_line(overview_.record.tool.version)}};
    const Totals& totals = overview_.totals;
    return {{"tool", {{"driver", driver}}},
            {"invocations", Json::array({invocation()})},
            {"columnKind", "utf16CodeUnits"},
            {"results", std::move(results)},
            {"properties",
             {{"verdict", overview_.verdict()},
              {"causes", std::move(causes)},
              {"files", totals.files},
              {"filesMeasured", totals.files_measured},
              {"steps", totals.steps}}}};
  }

 private:
  Json location(const FileRecord& file, Place in_seed) {
    const Place place = file.shown(in_seed);
    Json physical = {{"artifactLocation", {{"uri", uri_of(file.shown_path())}}}};
    if (place.line > 0) physical["region"]["startLine"] = place.line;
    if (const std::size_t column = columns_.of(file, place)) physical["region"]["startColumn"] = column;
    return {{"physicalLocation", physical}};
  }

  std::size_t rule_index(const std::string& raw_analyzer, const std::string& raw_code, Kind change) {
    const std::string code = inert_line(raw_code);
    const std::string analyzer = inert_line(raw_analyzer);
    const std::string_view kind = name_of(change);
    const auto [entry, is_first] =
        rule_indexes_.try_emplace(fmt::format("{}/{}/{}", analyzer, code, kind), rules_.size());
    if (is_first) {
      const std::string text =
          is_of_fix(change) ? fmt::format("A fix of {} is broken: {} ({})", analyzer, code, kind)
                            : fmt::format("A rewrite that keeps the meaning changes what {} says: {} ({})",
                                          analyzer, code, kind);
      rules_.push_back({{"id", entry->first}, {"shortDescription", sarif_message(text)}});
    }
    return entry->second;
  }

  Json steps_of(const Member& member) {
    Json related = Json::array();
    for (const Site& site : member.finding->sites) {
      if (related.size() == max_related_sites) break;
      Json entry = location(*member.file, site.place);
      entry["id"] = related.size();
      entry["message"] = sarif_message(inert_line("step: " + describe(site.steps)));
      related.push_back(std::move(entry));
    }
    return related;
  }

  Json result(const Member& member, const ListedCause& cause, double rank) {
    const Finding& finding = *member.finding;
    const Site& site = finding.sites.front();
    Json where = location(*member.file, place_in_seed(site));
    if (!site.object.empty())
      where["logicalLocations"] = Json::array({{{"fullyQualifiedName", inert_line(site.object)}}});
    Json suppressions = Json::array();
    if (standing_of(finding) == Standing::accepted) {
      suppressions.push_back(
          {{"kind", "external"}, {"status", "accepted"}, {"justification", inert_line(finding.accepted)}});
    }
    const std::string fingerprint =
        digest_of({member.check->analyzer, uri_of(member.file->path), site.object, finding.transform,
                   finding.code(), name_of(site.difference.kind)});
    const std::size_t rule = rule_index(member.check->analyzer, finding.code(), site.difference.kind);
    Json entry = {{"ruleId", rules_[rule]["id"]},
                  {"ruleIndex", rule},
                  {"level", finding.is_new() ? "error" : "note"},
                  {"rank", rank},
                  {"message", sarif_message(fmt::format("{}\n{}", inert_line(title_of(cause)),
                                                        fmt::join(account_of(member), "\n")))},
                  {"locations", Json::array({where})},
                  {"relatedLocations", steps_of(member)},
                  {"partialFingerprints", {{"metamorphicFinding/v1", fingerprint}}},
                  {"suppressions", suppressions},
                  {"properties",
                   {{"cause", cause_properties(cause)},
                    {"transform", inert_line(finding.transform)},
                    {"diff", inert_lines(finding.diff)}}}};
    if (has_baseline_) entry["baselineState"] = finding.since == since_old ? "unchanged" : "new";
    return entry;
  }

  Json absent_result(const FixedFinding& fixed) {
    const std::size_t rule = rule_index(fixed.analyzer, fixed.code, fixed.kind);
    return {{"ruleId", rules_[rule]["id"]},
            {"ruleIndex", rule},
            {"kind", "pass"},
            {"level", "none"},
            {"baselineState", "absent"},
            {"message", sarif_message(inert_line("Fixed: " + title_of(fixed)))},
            {"locations", Json::array({location({.path = fixed.file}, {fixed.line, 0})})},
            {"suppressions", Json::array()},
            {"properties", {{"transform", inert_line(fixed.transform)}}}};
  }

  Json invocation() {
    Json notes = Json::array();
    for (const std::string& text : overview_.obstacles) notes.push_back(notification("error", text));
    for (const std::string& text : overview_.cautions) notes.push_back(notification("warning", text));
    for (const ByDesign& rule : overview_.by_design) {
      notes.push_back(notification("note", fmt::format("{} {} is probably by design. {}", rule.analyzer,
                                                       rule.code, fmt::join(rule.evidence, " "))));
    }
    for (const FileRecord& file : overview_.record.files) {
      for (const Check& check : file.checks) {
        if (check.status != Status::unverifiable) continue;
        Json note = notification(overview_.tolerates_unverifiable ? "warning" : "error",
                                 file.path + " " + why_unchecked(check));
        note["locations"] = Json::array({location(file, {})});
        notes.push_back(std::move(note));
      }
    }
    return {{"executionSuccessful", overview_.obstacles.empty()}, {"toolExecutionNotifications", notes}};
  }

  const Overview& overview_;
  bool has_baseline_;
  EditorColumns columns_;
  Json rules_ = Json::array();
  std::map<std::string, std::size_t> rule_indexes_;
};

}  // namespace

std::string sarif_report(const Overview& overview) {
  return to_text(
      {{"$schema", sarif_schema}, {"version", "2.1.0"}, {"runs", Json::array({SarifRun(overview).make()})}});
}

}  // namespace metamorphic
