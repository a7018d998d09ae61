#include "core/evidence/by_design.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "core/evidence/json.hpp"

namespace metamorphic {
namespace {

struct Reactions {
  ByDesign rule;
  std::set<std::string> transforms;
  std::set<std::string> evidence;
  std::set<Kind> directions;
};

/// TOML reads a string as JSON writes it.
std::string toml_text(const std::string& text) {
  return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string settling_entry(const Reactions& seen) {
  std::vector<std::string> transforms;
  transforms.reserve(seen.transforms.size());
  for (const std::string& name : seen.transforms) transforms.push_back(toml_text(name));
  const std::string direction = seen.directions.size() == 1
                                    ? fmt::format("direction = \"{}\"\n", name_of(*seen.directions.begin()))
                                    : "";
  const std::string& analyzer = seen.rule.analyzer;
  const bool is_bare =
      analyzer.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") == std::string::npos;
  return fmt::format("[[analyzers.{}.expected]]\nrules = [{}]\ntransform = [{}]\n{}reason = {}\n",
                     is_bare ? analyzer : toml_text(analyzer), toml_text(seen.rule.code),
                     fmt::join(transforms, ", "), direction, toml_text(*seen.evidence.begin()));
}

}  // namespace

std::vector<ByDesign> probably_by_design(const SweepRecord& record) {
  std::map<std::pair<std::string, std::string>, Reactions> by_rule;
  for (const FileRecord& file : record.files) {
    for (const Check& check : file.checks) {
      for (const ExpectedDifference& entry : check.expected) {
        if (!entry.is_learned) continue;
        Reactions& seen = by_rule[{check.analyzer, entry.code}];
        if (seen.transforms.empty())
          seen.rule = {.analyzer = check.analyzer,
                       .code = entry.code,
                       .file = file.shown_path(),
                       .message = entry.message};
        seen.rule.differences += entry.count;
        seen.transforms.insert(entry.transform);
        seen.evidence.insert(entry.reason);
        seen.directions.insert(entry.kind);
      }
    }
  }
  std::vector<ByDesign> rules;
  for (auto& [name, seen] : by_rule) {
    seen.rule.entry = settling_entry(seen);
    seen.rule.transforms.assign(seen.transforms.begin(), seen.transforms.end());
    seen.rule.evidence.assign(seen.evidence.begin(), seen.evidence.end());
    rules.push_back(std::move(seen.rule));
  }
  std::ranges::stable_sort(rules, std::greater(), &ByDesign::differences);
  return rules;
}

}  // namespace metamorphic
