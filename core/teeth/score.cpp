#include "core/teeth/score.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <set>
#include <string>
#include <utility>

#include "core/support/pattern.hpp"

namespace metamorphic {

std::optional<double> parse_percent(std::string_view text) {
  static const Pattern form(R"(^(\d{1,3}(\.\d{0,9})?|\.\d{1,9})%?$)");
  if (!form.found_in(text)) return std::nullopt;
  double value = 0;
  std::from_chars(text.data(), text.data() + text.size(), value);
  return value <= 100 ? std::optional(value) : std::nullopt;
}

bool reaches(const TeethCounts& counts, double percent) {
  // A double is close enough to a number with nine decimals for rounding to restore it.
  constexpr std::uint64_t scale = 1'000'000'000;
  const auto scaled = static_cast<std::uint64_t>(std::llround(percent * scale));
  const std::uint64_t judged = counts.caught + counts.missed;
  return judged > 0 && counts.caught * 100 * scale >= scaled * judged;
}

void settle_status(TeethRecord& record) {
  const auto settle = [&](const char* status, std::string reason, std::string detail) {
    record.status = status;
    record.reason = std::move(reason);
    record.detail = std::move(detail);
  };
  const TeethCounts counts = record.counts();
  const auto failed = std::ranges::find(record.skipped, true, &SkippedSeed::is_unverifiable);
  const auto is_unread = [](const SkippedSeed& seed) { return seed.reason == "other-language"; };
  if (counts.score()) {
    settle("MEASURED", "", "");
  } else if (counts.timed_out + counts.unverifiable > 0) {
    settle("UNVERIFIABLE", "judge-failed", "the judge failed, or ran out of time, on every viable mutant");
  } else if (failed != record.skipped.end()) {
    settle("UNVERIFIABLE", failed->reason, failed->file + ": " + failed->detail);
  } else if (counts.unviable > 0) {
    settle("UNVERIFIABLE", "all-unviable", "no mutant compiles");
  } else if (!record.not_understood.empty()) {
    settle("UNVERIFIABLE", "not-understood", "no mutation applies to the functions that are understood");
  } else if (record.skipped.empty()) {
    settle("NOT_APPLICABLE", "no-seed", "there is no source file under these paths");
  } else if (std::ranges::all_of(record.skipped, is_unread)) {
    settle("NOT_APPLICABLE", "other-language", "the judge reads none of the seeds' languages");
  } else {
    settle("NOT_APPLICABLE", "no-site", "no mutation applies to any seed");
  }
}

std::size_t unverifiable_seeds(const TeethRecord& record) {
  std::set<std::string_view> files;
  for (const SkippedSeed& seed : record.skipped) {
    if (seed.is_unverifiable) files.insert(seed.file);
  }
  for (const MutantRecord& mutant : record.mutants) {
    if (mutant.outcome == MutantOutcome::unverifiable) files.insert(mutant.file);
  }
  return files.size();
}

TeethConclusion conclusion_of(const TeethRecord& record, std::size_t unverifiable_allowed) {
  const TeethCounts counts = record.counts();
  if (counts.timed_out > 0) return TeethConclusion::timed_out;
  if (!counts.score()) return TeethConclusion::no_score;
  if (!reaches(counts, record.thresholds.breaks)) return TeethConclusion::too_low;
  return unverifiable_seeds(record) > unverifiable_allowed ? TeethConclusion::too_many_unverifiable
                                                           : TeethConclusion::held;
}

}  // namespace metamorphic
