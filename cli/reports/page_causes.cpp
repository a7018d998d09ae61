#include "cli/reports/page_causes.hpp"

#include <utility>

#include "cli/render/findings.hpp"
#include "cli/render/text.hpp"
#include "cli/reports/inert_text.hpp"
#include "drivers/text.hpp"

namespace metamorphic {
namespace {

/// The lines of a text, and its diagnostics with columns that count in those lines as the page has them.
Json side_data(std::string_view text, const std::vector<Diagnostic>& diagnostics) {
  const Lines lines(text);
  const auto shown = [&](Span span) {
    const std::string_view part = without_byte_order_mark(span.of(text));
    return inert_line(part.substr(0, part.find_last_not_of("\r\n") + 1));
  };
  Json side = {{"lines", Json::array()}, {"notes", Json::array()}};
  for (std::uint32_t line = 1; line <= lines.count(); ++line)
    side["lines"].push_back(shown(lines.span_of(line)));
  for (const auto& [place, code, message, end, id] : diagnostics) {
    Json note = {{"line", place.line}, {"code", code}, {"message", message}};
    if (place.line > 0 && place.line <= lines.count() && place.column > 0)
      note["offset"] = utf16_length(shown({lines.span_of(place.line).begin, lines.offset_of(place)}));
    side["notes"].push_back(std::move(note));
  }
  return side;
}

Json finding_data(const Member& member) {
  const Finding& finding = *member.finding;
  const Site& site = finding.sites.front();
  const std::vector<std::string> account = account_of(member);
  return {{"file", member.file->shown_path()},
          {"line", member.file->shown(place_in_seed(site)).line},
          {"object", site.object},
          {"kind", site.difference.kind},
          {"code", finding.code()},
          {"message", site.difference.diagnostic.message},
          {"account", std::vector(account.begin() + 2, account.end())},
          {"state", name_of(standing_of(finding))},
          {"sites", finding.sites.size()},
          {"diff", finding.diff}};
}

Json group_data(const ListedGroup& listed) {
  const Group& group = *listed.group;
  Json findings = Json::array();
  for (const Member& member : listed.members) findings.push_back(finding_data(member));
  std::vector<std::string> replay{"metamorphic", "replay", group.folder};
  if (group.kind == Kind::fix_changes_behaviour) replay.emplace_back("--run");
  Json entry = {{"analyzer", group.analyzer},
                {"code", group.code},
                {"movedTo", group.moved_to},
                {"kind", group.kind},
                {"transform", group.transform},
                {"what", what_happens(group)},
                {"reduced", group.reduced},
                {"steps", group.steps},
                {"replay", group.folder.empty() ? "" : shell_command(replay)},
                {"diff", is_of_fix(group.kind) ? group.fix_diff : group.diff},
                {"findings", std::move(findings)}};
  if (!group.seed.empty() && !is_of_fix(group.kind)) {
    entry["seed"] = side_data(group.seed, group.seed_diagnostics);
    entry["variant"] = side_data(group.variant, group.variant_diagnostics);
  }
  return entry;
}

}  // namespace

void add_causes(const Overview& overview, Json& data) {
  Json causes = Json::array();
  Json groups = Json::array();
  for (const ListedCause& cause : overview.causes) {
    Json own = Json::array();
    for (const ListedGroup& group : cause.groups) {
      own.push_back(groups.size());
      groups.push_back(group_data(group));
      groups.back()["cause"] = cause.number;
    }
    causes.push_back({{"number", cause.number},
                      {"title", cause.title},
                      {"analyzer", cause.analyzer},
                      {"contrived", cause.is_contrived},
                      {"rules", cause.rules},
                      {"issue", cause.issue_path()},
                      {"groups", std::move(own)}});
  }
  data["causes"] = std::move(causes);
  data["groups"] = std::move(groups);
}

void add_by_design_and_fixed(const Overview& overview, Json& data) {
  data["byDesign"] = Json::array();
  for (const ByDesign& rule : overview.by_design) {
    data["byDesign"].push_back({{"analyzer", rule.analyzer},
                                {"code", rule.code},
                                {"transforms", rule.transforms},
                                {"differences", rule.differences},
                                {"evidence", rule.evidence},
                                {"file", rule.file},
                                {"message", rule.message},
                                {"entry", rule.entry}});
  }
  data["fixed"] = has_previous_build(overview.record) ? Json::array() : Json();
  for (const FixedFinding& fixed : overview.record.fixed) {
    data["fixed"].push_back(
        {{"title", title_of(fixed)}, {"file", fixed.file}, {"line", fixed.line}, {"message", fixed.message}});
  }
}

}  // namespace metamorphic
