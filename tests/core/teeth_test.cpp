#include <cstddef>
#include <optional>
#include <string>

#include <gmock/gmock.h>

#include "core/support/errors.hpp"
#include "core/teeth/score.hpp"
#include "core/teeth/teeth_json.hpp"

namespace metamorphic {
namespace {

TeethRecord teeth_record_of(std::size_t caught, std::size_t missed, double breaks = 0) {
  TeethRecord record{.thresholds = {.breaks = breaks}};
  record.mutants.resize(caught, {.file = "a.c", .outcome = MutantOutcome::caught});
  record.mutants.resize(caught + missed, {.file = "a.c", .outcome = MutantOutcome::missed});
  settle_status(record);
  return record;
}

TEST(TeethScore, LeavesUnviableMutantsOut) {
  const TeethCounts counts{.caught = 2, .missed = 1, .unviable = 3};
  EXPECT_EQ(counts.score(), 66.66);
  EXPECT_EQ(counts.unviable_percent(), 50);
  EXPECT_EQ(TeethCounts{.unviable = 3}.score(), std::nullopt);
}

TEST(TeethScore, IsComparedExactly) {
  EXPECT_EQ(conclusion_of(teeth_record_of(2, 1, 66.666666666), 0), TeethConclusion::held);
  EXPECT_EQ(conclusion_of(teeth_record_of(2, 1, 66.666666667), 0), TeethConclusion::too_low);
  // In floating point, 29 / 100 * 100 is less than 29.
  EXPECT_EQ(conclusion_of(teeth_record_of(29, 71, 29), 0), TeethConclusion::held);
  EXPECT_EQ(conclusion_of(teeth_record_of(7, 993, 0.7), 0), TeethConclusion::held);
  EXPECT_EQ(conclusion_of(teeth_record_of(0, 0, 0), 0), TeethConclusion::no_score);
}

TEST(TeethScore, FailsOnATimeOutAndOnTooManyUnverifiableSeeds) {
  TeethRecord record = teeth_record_of(1, 1);
  record.skipped = {{"b.c", true}, {"c.c", false}, {"d.c", false}};
  record.mutants.push_back({.file = "a.c", .outcome = MutantOutcome::unverifiable});
  EXPECT_EQ(conclusion_of(record, 2), TeethConclusion::held);
  EXPECT_EQ(conclusion_of(record, 1), TeethConclusion::too_many_unverifiable);
  record.mutants.push_back({.outcome = MutantOutcome::timed_out});
  EXPECT_EQ(conclusion_of(record, 2), TeethConclusion::timed_out);
}

TEST(TeethScore, ReadsOnlyPercentages) {
  EXPECT_EQ(parse_percent("62.5"), 62.5);
  EXPECT_EQ(parse_percent("100%"), 100);
  for (const char* text : {"", "-1", "100.1", "nan", "1e1", "5 ", "5\n", "0x1", ".", "1.0000000001"})
    EXPECT_EQ(parse_percent(text), std::nullopt) << text;
}

TEST(TeethScore, SaysWhyThereIsNone) {
  TeethRecord record;
  const auto status = [&] {
    settle_status(record);
    return record.status + " " + record.reason;
  };
  EXPECT_EQ(status(), "NOT_APPLICABLE no-seed");
  record.skipped.push_back({"a.py", false, "other-language"});
  EXPECT_EQ(status(), "NOT_APPLICABLE other-language");
  record.skipped.push_back({"b.c", false, "no-site"});
  EXPECT_EQ(status(), "NOT_APPLICABLE no-site");
  record.not_understood.push_back({"b.c"});
  EXPECT_EQ(status(), "UNVERIFIABLE not-understood");
  record.mutants.push_back({.outcome = MutantOutcome::unviable});
  EXPECT_EQ(status(), "UNVERIFIABLE all-unviable");
  record.mutants.push_back({.outcome = MutantOutcome::unverifiable});
  EXPECT_EQ(status(), "UNVERIFIABLE judge-failed");
  record.mutants.push_back({.outcome = MutantOutcome::timed_out});
  EXPECT_EQ(status(), "UNVERIFIABLE judge-failed");
  record.mutants.push_back({.outcome = MutantOutcome::missed});
  EXPECT_EQ(status(), "MEASURED ");
}

TEST(TeethJson, ReadsBackWhatItWrote) {
  TeethRecord record = teeth_record_of(2, 1, 12.5);
  record.mutants.push_back(
      {"b.c", {1, 2}, {3, 4}, "f", "move-bound", "why", "<=", MutantOutcome::timed_out, "slow", "@@"});
  record.skipped.push_back({"c.c", true, "seed-invalid", "it is"});
  record.not_understood.push_back({"b.c", 7, "g", "syntax-error"});
  const std::string text = to_teeth_json(record);
  const TeethRecord read = from_teeth_json(text);
  EXPECT_EQ(to_teeth_json(read), text);
  EXPECT_EQ(read.mutants.back().end, (Place{3, 4}));
  EXPECT_EQ(read.thresholds.breaks, 12.5);
}

TEST(TeethJson, RefusesWhatItDidNotWrite) {
  std::string text = to_teeth_json(teeth_record_of(1, 1));
  EXPECT_THROW(from_teeth_json(text.substr(0, text.size() / 2)), UsageError);
  EXPECT_THROW(from_teeth_json(R"({"schema": 2})"), UsageError);
  EXPECT_THROW(from_teeth_json(text.replace(text.find("50.0"), 4, "99.0")), UsageError);
}

}  // namespace
}  // namespace metamorphic
