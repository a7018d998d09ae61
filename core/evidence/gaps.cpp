#include "core/evidence/gaps.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/core.h>

#include "core/evidence/silent_rules.hpp"
#include "core/evidence/totals.hpp"

namespace metamorphic {
namespace {

std::string why_no_step(const CodeObject& object) {
  std::map<std::string, std::size_t> by_guard;
  for (const auto& [transform, guards] : object.refusals) {
    for (const auto& [guard, count] : guards) by_guard[guard] += count;
  }
  if (by_guard.empty()) return "got no step: no transform finds a site in it";
  const auto most = std::ranges::max_element(by_guard, {}, [](const auto& entry) { return entry.second; });
  return fmt::format("got no step, because of the guard '{}' ({} refused)", most->first, most->second);
}

std::string why_not_measured(const CodeObject& object, const ObjectCheck& check) {
  if (check.status == Status::nondeterministic) return "gets other diagnostics from one run to the next";
  if (check.status == Status::unverifiable) return fmt::format("could not be checked [{}]", check.reason);
  if (check.reason == "refused" || check.reason == "no-site") return why_no_step(object);
  return fmt::format("was left out [{}]", check.reason);
}

void add_gaps_of_file(const FileRecord& file, std::size_t analyzer, std::vector<Gap>& gaps) {
  const Check& check = file.checks.at(analyzer);
  if (check.reason == other_language) return;
  if (check.status == Status::unverifiable) {
    gaps.push_back({Gap::Of::file, check.analyzer, file.path, 1, "",
                    fmt::format("could not be checked [{}]: {}", check.reason, check.detail)});
  }
  for (const CodeObject& object : file.objects) {
    const ObjectCheck& own = object.checks.at(analyzer);
    const bool shares_the_files_fate = own.status == Status::unverifiable && own.reason == check.reason;
    // Most files have nothing to rewrite outside their functions.
    const bool is_idle_top_level = object.key == top_level_key && own.status == Status::not_applicable;
    if (own.status == Status::measured || shares_the_files_fate || is_idle_top_level) continue;
    gaps.push_back({Gap::Of::function, check.analyzer, file.path, object.first_line, object.key,
                    why_not_measured(object, own)});
  }
}

}  // namespace

std::vector<std::string> dead_rules(const SweepRecord& record, const AnalyzerRecord& analyzer) {
  std::set<std::string> dead(analyzer.rules.begin(), analyzer.rules.end());
  for (const FileRecord& file : record.files) {
    for (const Check& check : file.checks) {
      if (check.analyzer != analyzer.name) continue;
      for (const auto& [code, count] : check.fired) dead.erase(code);
    }
  }
  return {dead.begin(), dead.end()};
}

std::vector<Gap> gaps_of(const SweepRecord& record) {
  std::vector<Gap> gaps;
  const std::vector<SilentRule> silent = silent_rules(record);
  for (std::size_t index = 0; index < record.analyzers.size(); ++index) {
    const AnalyzerRecord& analyzer = record.analyzers[index];
    std::map<std::string, std::string> of_rules;
    for (const std::string& rule : dead_rules(record, analyzer))
      of_rules[rule] = "never fires: add a seed that has its defect";
    for (const SilentRule& one : silent) {
      if (one.analyzer == analyzer.name && one.expecting > 0)
        of_rules[one.rule] = "fires on none of its test cases: see that it is on, and in this build";
    }
    for (const auto& [rule, text] : of_rules)
      gaps.push_back({Gap::Of::rule, analyzer.name, "", 0, rule, text});
    for (const FileRecord& file : record.files) add_gaps_of_file(file, index, gaps);
  }
  return gaps;
}

}  // namespace metamorphic
