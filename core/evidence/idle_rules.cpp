#include "core/evidence/idle_rules.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "core/evidence/silent_rules.hpp"
#include "core/evidence/totals.hpp"
#include "core/support/errors.hpp"
#include "core/support/pattern.hpp"

namespace metamorphic {
namespace {

/// In the seed, if it had a variant to be compared with, or in a variant.
std::set<std::string> codes_compared(const Check& check, const Shard& shard) {
  std::set<std::string> codes;
  // Another shard may have the seed's variants.
  if (check.status == Status::measured || shard.count > 1) {
    for (const auto& [code, count] : check.fired) codes.insert(code);
  }
  for (const ExpectedDifference& entry : check.expected) codes.insert(entry.code);
  for (const Finding& finding : check.findings) {
    if (finding.stands()) codes.insert(finding.code());
  }
  return codes;
}

}  // namespace

std::vector<std::string> idle_rules(const std::vector<std::string>& named, const std::set<std::string>& fired,
                                    const std::set<std::string>& known) {
  std::vector<std::string> sentences;
  for (const std::string& rule : named) {
    const auto fits = [&](const std::string& code) { return matches_glob(rule, code); };
    if (std::ranges::any_of(fired, fits)) continue;
    sentences.push_back(
        std::ranges::any_of(known, fits)
            ? fmt::format("nothing was compared for the rule '{}'; add a seed in which it fires", rule)
            : "nothing was compared for the " +
                  unknown_name("or silent rule", rule, {known.begin(), known.end()}));
  }
  return sentences;
}

std::vector<std::string> idle_rules(const SweepRecord& record) {
  if (nothing_changed(record)) return {};
  if (record.named_rules.empty()) return silent_suites(record);
  std::set<std::string> known;
  for (const AnalyzerRecord& analyzer : record.analyzers) {
    known.insert(analyzer.rules.begin(), analyzer.rules.end());
    known.insert(analyzer.other_rules.begin(), analyzer.other_rules.end());
  }
  std::set<std::string> fired;
  std::map<std::string, std::size_t> compared_under;
  for (const FileRecord& file : record.files) {
    for (const Check& check : file.checks) {
      known.insert(check.other_codes.begin(), check.other_codes.end());
      for (const auto& [code, count] : check.fired) known.insert(code);
      std::set<std::string> codes = codes_compared(check, record.shard);
      compared_under[check.analyzer] += codes.size();
      fired.merge(codes);
    }
  }
  std::vector<std::string> sentences = idle_rules(record.named_rules, fired, known);
  if (!sentences.empty()) return sentences;
  for (const AnalyzerRecord& analyzer : record.analyzers) {
    if (compared_under[analyzer.name] == 0 && !is_spared(record, analyzer))
      sentences.push_back(
          fmt::format("nothing was compared under {}, where no rule of --rule fired", analyzer.name));
  }
  return sentences.empty() ? silent_suites(record) : sentences;
}

}  // namespace metamorphic
