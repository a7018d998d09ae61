#include "core/evidence/totals.hpp"

#include <algorithm>

#include "core/evidence/fix_totals.hpp"
#include "core/evidence/idle_rules.hpp"
#include "core/evidence/since.hpp"

namespace metamorphic {
namespace {

void add_check(const Check& check, Totals& totals) {
  totals.diagnostics += check.diagnostics;
  for (const auto& [transform, counts] : check.transforms) totals += counts;
  for (const ExpectedDifference& entry : check.expected) totals.expected += entry.count;
  totals.findings += std::ranges::count_if(check.findings, &Finding::stands);
  for (const Finding& finding : check.findings) {
    if (finding.stands() && !finding.is_new()) ++(finding.accepted.empty() ? totals.old : totals.accepted);
  }
}

}  // namespace

Totals totals_of(const SweepRecord& record) {
  Totals totals;
  totals.files = record.files.size();
  for (const AnalyzerRecord& analyzer : record.analyzers) totals.analyzer_runs += analyzer.runs;
  for (const FileRecord& file : record.files) {
    totals.functions += file.functions;
    totals.functions_understood += file.functions - file.not_understood.size();
    for (const auto& [transform, guards] : file.refusals) {
      for (const auto& [guard, count] : guards) totals.refusals += count;
    }
    for (const Check& check : file.checks) add_check(check, totals);
    const auto any_check = [&](auto member, auto value) {
      return std::ranges::count(file.checks, value, member) > 0 ? 1 : 0;
    };
    totals.files_measured += any_check(&Check::status, Status::measured);
    totals.files_unverifiable += any_check(&Check::status, Status::unverifiable);
    totals.files_not_reached += any_check(&Check::reason, out_of_time);
  }
  return totals;
}

bool measured_something(const SweepRecord& record, const AnalyzerRecord& analyzer) {
  return std::ranges::any_of(record.files, [&](const FileRecord& file) {
    return std::ranges::any_of(file.checks, [&](const Check& check) {
      return check.analyzer == analyzer.name && check.status == Status::measured;
    });
  });
}

bool is_spared(const SweepRecord& record, const AnalyzerRecord& analyzer) {
  return std::ranges::count(record.scope.spared, analyzer.name) > 0;
}

bool nothing_changed(const SweepRecord& record) {
  return !record.analyzers.empty() &&
         std::ranges::all_of(record.analyzers,
                             [&](const AnalyzerRecord& analyzer) { return is_spared(record, analyzer); });
}

std::size_t unconfirmed_differences(const SweepRecord& record) {
  std::size_t count = 0;
  for (const FileRecord& file : record.files) {
    for (const Check& check : file.checks) {
      count += std::ranges::count_if(check.findings, [](const Finding& finding) {
        return finding.confirmation == Confirmation::out_of_time && finding.accepted.empty() &&
               finding.since != since_old;
      });
    }
  }
  return count;
}

bool checked_enough(const SweepRecord& record, std::size_t unverifiable_allowed) {
  const bool all_measured =
      !record.analyzers.empty() && std::ranges::all_of(record.analyzers, [&](const AnalyzerRecord& analyzer) {
        return analyzer.problem.empty() &&
               (measured_something(record, analyzer) || is_spared(record, analyzer));
      });
  return record.complete && all_measured && idle_rules(record).empty() && untested_fixes(record).empty() &&
         unconfirmed_differences(record) == 0 && totals_of(record).files_unverifiable <= unverifiable_allowed;
}

Conclusion conclusion_of(const SweepRecord& record, std::size_t unverifiable_allowed) {
  const Totals totals = totals_of(record);
  if (totals.new_findings() > 0) return Conclusion::findings;
  return checked_enough(record, unverifiable_allowed) ? Conclusion::held : Conclusion::no_pass;
}

}  // namespace metamorphic
