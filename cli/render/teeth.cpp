#include "cli/render/teeth.hpp"

#include <cstddef>
#include <cstdint>
#include <map>
#include <string_view>

#include <fmt/core.h>

#include "cli/render/text.hpp"

namespace metamorphic {
namespace {

/// A mutant changes one place, and its line number is shown, so the context is left to teeth.json.
void print_changed_lines(std::string_view diff) {
  constexpr std::size_t most_lines = 20;
  const Lines lines(diff);
  std::size_t changed = 0;
  for (std::uint32_t number = 1; number <= lines.count(); ++number) {
    const std::string_view line = lines.span_of(number).of(diff);
    if ((line.starts_with('+') || line.starts_with('-')) && ++changed <= most_lines)
      fmt::print("    {}\n", printable(line.substr(0, line.find_last_not_of("\r\n") + 1)));
  }
  if (changed > most_lines) fmt::print("    and {}\n", counted(changed - most_lines, "more line"));
}

void print_mutants_that_are(MutantOutcome outcome, const TeethRecord& record) {
  for (const MutantRecord& mutant : record.mutants) {
    if (mutant.outcome != outcome) continue;
    fmt::print("{}:{}:{}: {}{}: {} [{}]\n", printable(mutant.file), mutant.place.line, mutant.place.column,
               name_of(outcome), mutant.function.empty() ? "" : " in " + printable(mutant.function),
               printable(mutant.description), mutant.mutation);
    if (!mutant.detail.empty()) fmt::print("  {}\n", printable(mutant.detail));
    print_changed_lines(mutant.diff);
  }
}

void print_what_was_skipped(const TeethRecord& record) {
  std::map<std::string_view, std::size_t> not_applicable;
  for (const SkippedSeed& seed : record.skipped) {
    if (seed.is_unverifiable) {
      fmt::print("{}: UNVERIFIABLE ({}): {}\n", printable(seed.file), seed.reason, printable(seed.detail));
    } else {
      ++not_applicable[seed.reason];
    }
  }
  for (const SkippedFunction& one : record.not_understood) {
    fmt::print("{}:{}: {} is not understood ({}), so it has no mutants\n", printable(one.file), one.line,
               printable(one.function), one.reason);
  }
  for (const auto& [reason, count] : not_applicable)
    fmt::print("{}: NOT_APPLICABLE ({})\n", counted(count, "seed"), reason);
}

void print_scores_by_mutation(const TeethRecord& record) {
  std::map<std::string_view, TeethCounts> rows;
  for (const MutantRecord& mutant : record.mutants) rows[mutant.mutation].add(mutant.outcome);
  fmt::print("\n{:<20} {:>7} {:>7} {:>9} {:>8}\n", "mutation", "caught", "missed", "unviable", "score");
  for (const auto& [mutation, counts] : rows) {
    fmt::print("{:<20} {:>7} {:>7} {:>9} {:>8}\n", mutation, counts.caught, counts.missed, counts.unviable,
               counts.score() ? fmt::format("{:.2f}%", *counts.score()) : "-");
  }
  const TeethCounts all = record.counts();
  fmt::print("\n{}: {} caught, {} missed, {} unviable ({:.2f}%), {} timed out, {} unverifiable\n",
             counted(all.mutants(), "mutant"), all.caught, all.missed, all.unviable, *all.unviable_percent(),
             all.timed_out, all.unverifiable);
}

void print_teeth_score(const TeethRecord& record) {
  const TeethCounts counts = record.counts();
  if (!counts.score())
    return fmt::print("score: {} ({}): {}\n", record.status, record.reason, printable(record.detail));
  const TeethThresholds& limits = record.thresholds;
  const char* grade = reaches(counts, limits.high) ? "good" : (reaches(counts, limits.low) ? "fair" : "poor");
  fmt::print("score: {:.2f}%, which is {} (high {}, low {}, break {})\n", *counts.score(), grade, limits.high,
             limits.low, limits.breaks);
}

}  // namespace

void print_teeth(const TeethRecord& record, TeethConclusion conclusion, const std::string& written) {
  for (const auto outcome : {MutantOutcome::missed, MutantOutcome::unverifiable, MutantOutcome::timed_out})
    print_mutants_that_are(outcome, record);
  print_what_was_skipped(record);
  if (!record.mutants.empty()) print_scores_by_mutation(record);
  fmt::print("judge: {}\n", printable(record.judge));
  print_teeth_score(record);
  fmt::print("results: {}\n", printable(written));
  switch (conclusion) {
    case TeethConclusion::timed_out:
      return fmt::print("FAILED: {} timed out; if the judge is only slow, raise --timeout\n",
                        counted(record.counts().timed_out, "mutant"));
    case TeethConclusion::too_low:
      return fmt::print("FAILED: the score is below {}%\n", record.thresholds.breaks);
    case TeethConclusion::no_score:
      return fmt::print("NO PASS: no mutant was caught or missed\n");
    case TeethConclusion::too_many_unverifiable:
      return fmt::print("NO PASS: {} could not be judged in full; --allow-unverifiable N tolerates N\n",
                        counted(unverifiable_seeds(record), "seed"));
    case TeethConclusion::held:
      return;
  }
}

}  // namespace metamorphic
