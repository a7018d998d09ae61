#include "core/evidence/silent_rules.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>

namespace metamorphic {
namespace {

/// Whether the analyzer has had its say on a test case of its own. Each shard has it look at every seed.
bool was_asked(const FileRecord& file, const Check& check) {
  const TestOrigin& origin = file.origin;
  return !origin.file.empty() && (origin.analyzer.empty() || origin.analyzer == check.analyzer) &&
         (check.status == Status::measured || check.reason == "no-steps" || check.reason == "other-shard");
}

/// For a case of no single rule, any diagnostic will do.
bool has_fired(const std::string& rule, const Check& check) {
  return rule.empty() ? !check.fired.empty() || !check.other_codes.empty()
                      : check.fired.contains(rule) || check.other_codes.contains(rule);
}

struct CasesOfRule {
  std::size_t expecting = 0;
  bool any_fired = false;
};

/// By rule. Cases of no single rule are under the empty name.
std::map<std::string, CasesOfRule> cases_under(const SweepRecord& record, const std::string& analyzer) {
  std::map<std::string, CasesOfRule> rules;
  for (const FileRecord& file : record.files) {
    for (const Check& check : file.checks) {
      if (check.analyzer != analyzer || !was_asked(file, check)) continue;
      CasesOfRule& cases = rules[file.origin.rule];
      cases.expecting += file.origin.expects_diagnostic ? 1 : 0;
      cases.any_fired = cases.any_fired || has_fired(file.origin.rule, check);
    }
  }
  return rules;
}

}  // namespace

std::vector<SilentRule> silent_rules(const SweepRecord& record) {
  std::vector<SilentRule> silent;
  for (const AnalyzerRecord& analyzer : record.analyzers) {
    for (const auto& [rule, cases] : cases_under(record, analyzer.name)) {
      if (!rule.empty() && !cases.any_fired) silent.push_back({analyzer.name, rule, cases.expecting});
    }
  }
  return silent;
}

std::vector<std::string> describe_silent_rules(const SweepRecord& record) {
  std::set<std::string> expected;
  std::set<std::string> others;
  for (const SilentRule& silent : silent_rules(record))
    (silent.expecting > 0 ? expected : others).insert(silent.rule);
  std::vector<std::string> sentences;
  if (!expected.empty()) {
    sentences.push_back(fmt::format("fired on none of their cases, although a test expects it: {}",
                                    fmt::join(expected, ", ")));
  }
  if (!others.empty())
    sentences.push_back(fmt::format("had only cases of valid code: {}", fmt::join(others, ", ")));
  return sentences;
}

std::vector<std::string> silent_suites(const SweepRecord& record) {
  std::vector<std::string> sentences;
  for (const AnalyzerRecord& analyzer : record.analyzers) {
    CasesOfRule all;
    for (const auto& [rule, cases] : cases_under(record, analyzer.name))
      all = {all.expecting + cases.expecting, all.any_fired || cases.any_fired};
    if (all.expecting == 0 || all.any_fired) continue;
    sentences.push_back(
        fmt::format("no test case fired its rule under {}, although {} to; is the rule on, and is this the "
                    "build that has it?",
                    analyzer.name, all.expecting == 1 ? "1 was" : fmt::format("{} were", all.expecting)));
  }
  return sentences;
}

void set_aside_cases_without_their_rule(SweepRecord& record) {
  for (const AnalyzerRecord& analyzer : record.analyzers) {
    std::set<std::string> listed(analyzer.rules.begin(), analyzer.rules.end());
    listed.insert(analyzer.other_rules.begin(), analyzer.other_rules.end());
    if (listed.empty()) continue;
    // A list may lack a rule that fires all the same.
    const std::map<std::string, CasesOfRule> rules = cases_under(record, analyzer.name);
    for (FileRecord& file : record.files) {
      const std::string& rule = file.origin.rule;
      if (!file.origin.needs_listed_rule || rule.empty() || listed.contains(rule)) continue;
      for (Check& check : file.checks) {
        if (check.analyzer != analyzer.name || !was_asked(file, check) || rules.at(rule).any_fired) continue;
        check.status = Status::unverifiable;
        check.reason = "rule-not-on";
        check.detail = fmt::format("it tests {}, which is not among the rules that are on", rule);
      }
    }
  }
}

}  // namespace metamorphic
