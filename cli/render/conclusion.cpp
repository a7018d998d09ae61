// The last line of a run, which summary.hpp declares.

#include <algorithm>
#include <vector>

#include <fmt/format.h>

#include "cli/commands/commands.hpp"
#include "cli/render/summary.hpp"
#include "cli/render/text.hpp"
#include "cli/reports/cause_list.hpp"
#include "core/evidence/fix_totals.hpp"
#include "core/evidence/idle_rules.hpp"
#include "core/evidence/totals.hpp"

namespace metamorphic {
namespace {

std::string why_no_pass(const SweepRecord& record, const Totals& totals, std::size_t unverifiable_allowed) {
  for (const AnalyzerRecord& analyzer : record.analyzers) {
    if (!analyzer.problem.empty()) return printable(analyzer.problem);
  }
  if (!record.complete) return "the sweep was stopped before its end";
  if (totals.files == 0) return "there was no seed";
  if (totals.files_unverifiable > unverifiable_allowed) {
    return fmt::format("{} could not be checked (--allow-unverifiable N tolerates N)",
                       counted(totals.files_unverifiable, "seed"));
  }
  if (unconfirmed_differences(record) > 0)
    return "the time ran out before a difference was confirmed; the same command goes on from there";
  if (totals.files_measured == 0) return "nothing was measured";
  if (const std::string untested = untested_fixes(record); !untested.empty()) return printable(untested);
  const std::vector<std::string> idle = idle_rules(record);
  const bool is_any_idle = std::ranges::any_of(record.analyzers, [&](const AnalyzerRecord& analyzer) {
    return !measured_something(record, analyzer) && !is_spared(record, analyzer);
  });
  return is_any_idle || idle.empty() ? "an analyzer measured nothing" : printable(idle.front());
}

}  // namespace

int print_no_pass(const SweepRecord& record, std::size_t unverifiable_allowed) {
  fmt::print("NO PASS: {}\n", why_no_pass(record, totals_of(record), unverifiable_allowed));
  return exit_status::no_pass;
}

int print_nothing_changed(const SweepRecord& record) {
  fmt::print("no seed has changed since {}\n", printable(record.scope.changed_since));
  return exit_status::held;
}

int print_conclusion(const Overview& overview, bool report_only) {
  const SweepRecord& record = overview.record;
  const Standings& counts = overview.counts;
  const bool is_enough = checked_enough(record, overview.tolerated_seeds);
  const std::string noun =
      counts.fresh < counts.all() || has_previous_build(record) ? "new finding" : "finding";
  if (overview.conclusion == Conclusion::findings) {
    std::size_t causes = 0;
    std::size_t groups = 0;
    for (const ListedCause& cause : overview.causes) {
      if (cause.is_new()) ++causes;
      groups +=
          std::ranges::count_if(cause.groups, [](const ListedGroup& one) { return one.counts.fresh > 0; });
    }
    fmt::print("{}: {}, with {} in {}\n", report_only ? "REPORTED ONLY" : "FAILED", counted(causes, "cause"),
               counted(counts.fresh, noun), counted(groups, "group"));
    if (!report_only) return exit_status::finding;
  } else if (is_enough) {
    fmt::print("HELD: no {} in {}\n", noun, counted(overview.totals.steps, "step"));
  }
  return is_enough ? exit_status::held : print_no_pass(record, overview.tolerated_seeds);
}

}  // namespace metamorphic
