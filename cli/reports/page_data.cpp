#include "cli/reports/page_data.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "cli/reports/inert_text.hpp"
#include "cli/reports/page_causes.hpp"
#include "core/evidence/gaps.hpp"
#include "core/evidence/json.hpp"

namespace metamorphic {
namespace {

std::string_view status_word(Status status) {
  constexpr std::array<std::string_view, 4> words{"not applicable", "measured", "unverifiable",
                                                  "nondeterministic"};
  return words.at(static_cast<std::size_t>(status));
}

/// One pass over all strings, so that no member can be forgotten. No key comes from the record.
void make_inert(Json& value, bool has_lines = false) {
  if (value.is_string()) {
    const auto& text = value.get_ref<const std::string&>();
    value = has_lines ? inert_lines(text) : inert_line(text);
  } else if (value.is_structured()) {
    for (auto item = value.begin(); item != value.end(); ++item)
      make_inert(*item, value.is_object() && (item.key() == "diff" || item.key() == "entry"));
  }
}

std::vector<std::string> transforms_in(const SweepRecord& record) {
  std::set<std::string> names(record.transforms.begin(), record.transforms.end());
  for (const Group& group : record.groups) names.insert(group.transform);
  return {names.begin(), names.end()};
}

/// For each rule and transform: the steps in seeds in which the rule fires, and the expected differences.
Json rules_data(const SweepRecord& record, const std::vector<std::string>& transforms) {
  struct Rule {
    std::size_t fired = 0;
    std::map<std::string, std::size_t> steps;
    std::map<std::string, std::size_t> expected;
    std::map<std::string, std::string> reasons;
  };
  std::map<std::pair<std::string, std::string>, Rule> rules;
  for (const Group& group : record.groups) rules[{group.analyzer, group.code}];
  for (const FileRecord& file : record.files) {
    for (const Check& check : file.checks) {
      for (const auto& [code, count] : check.fired) {
        Rule& rule = rules[{check.analyzer, code}];
        rule.fired += count;
        if (check.status != Status::measured) continue;
        for (const auto& [transform, counts] : check.transforms) rule.steps[transform] += counts.steps;
      }
      for (const ExpectedDifference& entry : check.expected) {
        Rule& rule = rules[{check.analyzer, entry.code}];
        rule.expected[entry.transform] += entry.count;
        rule.reasons.try_emplace(entry.transform, entry.reason);
      }
    }
  }
  Json list = Json::array();
  for (auto& [name, rule] : rules) {
    Json cells = Json::array();
    for (const std::string& transform : transforms)
      cells.push_back(
          Json::array({rule.steps[transform], rule.expected[transform], rule.reasons[transform]}));
    list.push_back(
        {{"analyzer", name.first}, {"code", name.second}, {"fired", rule.fired}, {"cells", cells}});
  }
  return list;
}

Json evidence_data(const CodeObject& object, const Evidence& evidence, const std::string& transform) {
  std::vector<std::string> guards;
  if (const auto refused = object.refusals.find(transform); refused != object.refusals.end()) {
    for (const auto& [guard, count] : refused->second) guards.push_back(fmt::format("{} {}", guard, count));
  }
  return {{"status", status_word(evidence.status)},
          {"reason", evidence.reason},
          {"steps", evidence.counts.steps},
          {"refused", fmt::format("{}", fmt::join(guards, ", "))}};
}

/// Most evidence is the same as some other, so objects refer to a table of it.
void add_objects(const SweepRecord& record, const std::vector<std::string>& transforms, Json& data) {
  Json objects = Json::array();
  Json table = Json::array();
  std::map<Json, std::size_t> indexes;
  for (const FileRecord& file : record.files) {
    for (const CodeObject& object : file.objects) {
      for (const ObjectCheck& check : object.checks) {
        if (check.reason == other_language) continue;
        Json evidence = Json::array();
        for (const std::string& transform : transforms) {
          const auto own = check.transforms.find(transform);
          const auto [entry, is_first] = indexes.try_emplace(
              evidence_data(object, own == check.transforms.end() ? Evidence() : own->second, transform),
              table.size());
          if (is_first) table.push_back(entry->first);
          evidence.push_back(entry->second);
        }
        objects.push_back({{"file", file.path},
                           {"key", object.key},
                           {"line", object.first_line},
                           {"analyzer", check.analyzer},
                           {"status", status_word(check.status)},
                           {"reason", check.reason},
                           {"diagnostics", check.diagnostics},
                           {"evidence", std::move(evidence)}});
      }
    }
  }
  data["objects"] = std::move(objects);
  data["evidence"] = std::move(table);
}

Json gaps_data(const SweepRecord& record) {
  constexpr std::array<std::string_view, 3> kinds{"rule", "function", "file"};
  Json list = Json::array();
  const auto add = [&](std::string_view of, const Gap& gap) {
    list.push_back({{"of", of},
                    {"analyzer", gap.analyzer},
                    {"file", gap.file},
                    {"line", gap.line},
                    {"subject", gap.subject},
                    {"text", gap.text}});
  };
  std::vector<Gap> gaps = gaps_of(record);
  std::ranges::stable_sort(gaps, std::greater(), &Gap::of);
  for (const Gap& gap : gaps) add(kinds.at(static_cast<std::size_t>(gap.of)), gap);
  for (const auto& [path, reason] : record.scope.excluded)
    add("exclusion", {.file = path, .text = "is excluded: " + reason});
  return list;
}

Json teeth_data(const TeethRecord& teeth) {
  Json mutants = Json::array();
  for (const MutantRecord& mutant : teeth.mutants) {
    mutants.push_back({{"file", mutant.file},
                       {"line", mutant.place.line},
                       {"object", mutant.function},
                       {"mutation", mutant.mutation},
                       {"description", mutant.description},
                       {"outcome", name_of(mutant.outcome)},
                       {"detail", mutant.detail},
                       {"diff", mutant.diff}});
  }
  const TeethCounts counts = teeth.counts();
  const std::optional<double> score = counts.score();
  return {{"judge", teeth.judge},
          {"score", score ? Json(*score) : Json()},
          {"problem", teeth.status == "MEASURED"
                          ? ""
                          : fmt::format("{} [{}]: {}", teeth.status, teeth.reason, teeth.detail)},
          {"high", teeth.thresholds.high},
          {"low", teeth.thresholds.low},
          {"breaks", teeth.thresholds.breaks},
          {"caught", counts.caught},
          {"missed", counts.missed},
          {"unviable", counts.unviable},
          {"timedOut", counts.timed_out},
          {"unverifiable", counts.unverifiable},
          {"seedsUnchecked", std::ranges::count_if(teeth.skipped, &SkippedSeed::is_unverifiable)},
          {"mutants", std::move(mutants)}};
}

std::vector<std::string> origin_of(const SweepRecord& record) {
  std::vector<std::string> parts;
  parts.reserve(record.analyzers.size() + 3);
  for (const AnalyzerRecord& analyzer : record.analyzers) {
    parts.push_back(analyzer.version.empty() ? analyzer.name : analyzer.name + ": " + analyzer.version);
    if (!analyzer.against.empty()) parts.back() += ", against " + analyzer.against;
  }
  parts.insert(parts.end(),
               {"metamorphic " + record.tool.version, record.tool.platform, record.timing.started});
  std::erase(parts, "");
  return parts;
}

}  // namespace

std::string page_data(const Overview& overview) {
  const SweepRecord& record = overview.record;
  const std::vector<std::string> transforms = transforms_in(record);
  Json data = {{"verdict", overview.verdict()},
               {"headline", overview.headline()},
               {"obstacles", overview.obstacles},
               {"cautions", overview.cautions},
               {"origin", origin_of(record)},
               {"files", overview.totals.files},
               {"filesMeasured", overview.totals.files_measured},
               {"steps", overview.totals.steps},
               {"transforms", transforms}};
  data["teeth"] = overview.teeth ? teeth_data(*overview.teeth) : Json();
  data["rules"] = rules_data(record, transforms);
  data["gaps"] = gaps_data(record);
  add_causes(overview, data);
  add_by_design_and_fixed(overview, data);
  add_objects(record, transforms, data);
  make_inert(data);
  return data.dump();
}

}  // namespace metamorphic
