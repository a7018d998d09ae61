#include "core/evidence/causes.hpp"

#include <gmock/gmock.h>

#include "core/evidence/acceptance.hpp"
#include "core/evidence/gate.hpp"
#include "core/evidence/groups.hpp"
#include "tests/core/records.hpp"

namespace metamorphic::testing::of_causes {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::SizeIs;

struct Break {
  std::string trigger;
  std::string code = "leak";
  Kind kind = Kind::lost;
  std::string transform = "wrap";
  std::string file = "a.c";
  bool is_contrived = false;
  std::string validity = "valid";
  std::string analyzer = "lint";
  bool is_proved = false;
};

SweepRecord record_of(const std::vector<Break>& breaks) {
  SweepRecord record{.analyzers = {{"lint"}, {"other"}}};
  for (const Break& one : breaks) {
    auto file = std::ranges::find(record.files, one.file, &FileRecord::path);
    if (file == record.files.end())
      file = record.files.insert(file, {.path = one.file, .checks = {{"lint"}, {"other"}}});
    const Site site{.steps = {{one.transform}},
                    .difference = {one.kind, {{1, 1}, one.code}},
                    .trigger = one.trigger,
                    .is_contrived = one.is_contrived};
    file->checks[one.analyzer == "lint" ? 0 : 1].add(Finding{
        .transform = one.transform, .sites = {site}, .validity = one.validity, .proof = {one.is_proved}});
  }
  record.groups = group_findings(record);
  return record;
}

std::vector<std::string> titles(const SweepRecord& record) {
  std::vector<std::string> all;
  for (const Cause& cause : causes_of(record))
    all.push_back(cause.title + " " + std::to_string(cause.groups.size()));
  return all;
}

TEST(Causes, SpanRulesAndTransformsButNotAnalyzers) {
  EXPECT_THAT(titles(record_of({{"a loop"},
                                {"a loop", "null", Kind::gained, "insert"},
                                {.trigger = "a loop", .analyzer = "other"}})),
              ElementsAre("Misled by a loop 2", "Misled by a loop 1"));
}

TEST(Causes, SplitAGroupThatHasTwoTriggers) {
  EXPECT_THAT(titles(record_of({{"a loop"}, {.trigger = "a block", .file = "b.c"}})),
              ElementsAre("Misled by a block 1", "Misled by a loop 1"));
}

TEST(Causes, OfARecordWithoutTriggersAreItsTransforms) {
  EXPECT_THAT(titles(small_record()), ElementsAre("Misled by the rewrite reorder 1"));
}

TEST(Causes, JoinTriggersThatBreakTheSameOftenEnough) {
  std::vector<Break> breaks;
  const auto add_both = [&](const char* code) {
    breaks.insert(breaks.end(), {{"a comment", code}, {"a loop", code, Kind::lost, "insert"}});
  };
  add_both("one");
  add_both("two");
  EXPECT_THAT(titles(record_of(breaks)), SizeIs(2));
  add_both("three");
  EXPECT_THAT(titles(record_of(breaks)), ElementsAre("Misled by a comment, or by a loop 6"));
  breaks.push_back({"a comment", "four"});
  EXPECT_THAT(titles(record_of(breaks)), SizeIs(2));
}

TEST(Causes, RankCrashesThenLossesThenGainsAndContrivedCodeLast) {
  const SweepRecord record = record_of({{.trigger = "a", .code = "1", .is_contrived = true},
                                        {"b", "2", Kind::gained},
                                        {.trigger = "c", .code = "3", .validity = "seed-invalid"},
                                        {"d", "4"},
                                        {"e", "5", Kind::rejected},
                                        {"e", "crash", Kind::crash}});
  EXPECT_THAT(titles(record), ElementsAre("A crash on e 1", "Misled by e 1", "Misled by d 1", "Misled by c 1",
                                          "Misled by b 1", "Misled by a 1"));
  EXPECT_TRUE(causes_of(record).back().is_contrived);
}

TEST(Causes, RankAProvedFindingBeforeThoseThatRestOnAnArgument) {
  const SweepRecord record =
      record_of({{"a", "1"},
                 {"b", "2", Kind::gained},
                 {.trigger = "b", .code = "2", .kind = Kind::gained, .file = "b.c", .is_proved = true},
                 {"c", "crash", Kind::crash}});
  EXPECT_THAT(titles(record), ElementsAre("A crash on c 1", "Misled by b 1", "Misled by a 1"));
  EXPECT_THAT(record.groups.at(1).files, ElementsAre("b.c", "a.c"));
}

TEST(Causes, LeadWithTheirSmallestExample) {
  SweepRecord record = record_of({{"a loop", "large"}, {"a loop", "small"}, {"a loop", "unknown"}});
  record.groups[0].lines = 9;
  record.groups[1].lines = 3;
  EXPECT_THAT(causes_of(record).at(0).groups, ElementsAre(1, 0, 2));
}

TEST(Causes, HoldACrashThatNamesItsPlaceWhateverLeadsThere) {
  EXPECT_THAT(
      titles(record_of({{"a loop", "x.py:3", Kind::crash}, {"a name", "x.py:3", Kind::crash, "rename"}})),
      ElementsAre("A crash (x.py:3) 2"));
}

TEST(AcceptedCause, CoversNewRulesAndSeedsButNoCrashNorOtherTriggerOrAnalyzer) {
  const auto accepted = entries_for_cause(causes_of(record_of({{"a loop"}})).at(0), {}, "known");
  SweepRecord later = record_of({{"a loop", "null", Kind::gained, "insert", "b.c"},
                                 {"a loop", "crash", Kind::crash},
                                 {"a block"},
                                 {.trigger = "a loop", .analyzer = "other"}});
  apply_acceptance(later, accepted);
  const std::vector<Cause> causes = causes_of(later);
  EXPECT_EQ(std::ranges::count(causes, true, &Cause::is_new), 3);
  EXPECT_FALSE(causes.back().is_new);
  EXPECT_EQ(later.files[0].checks[0].findings[0].accepted, "known");
  EXPECT_THAT(entries_for_cause(causes.back(), accepted, "again"), IsEmpty());
  EXPECT_THAT(causes_not_found(later, accepted), IsEmpty());
  EXPECT_THAT(no_longer_found(later, accepted), IsEmpty());
  EXPECT_THAT(causes_not_found(record_of({{"a block"}}), accepted), SizeIs(1));
}

TEST(AcceptedCause, CoversAGroupThatItsReductionPutThere) {
  SweepRecord record = record_of({{"a loop"}, {"a loop", "null"}});
  record.groups[0].reduced_trigger = "a block";
  const std::vector<AcceptedFinding> accepted{{.analyzer = "lint", .reason = "known", .trigger = "a block"}};
  apply_acceptance(record, accepted);
  EXPECT_EQ(record.files[0].checks[0].findings[0].accepted, "known");
  EXPECT_TRUE(record.files[0].checks[0].findings[1].is_new());
  EXPECT_THAT(causes_not_found(record, accepted), IsEmpty());
}

TEST(FloorOfRules, NamesTheRuleThatWentSilent) {
  SweepRecord record = small_record();
  record.files[0].checks[0].fired["race"] = 1;
  const Floors floors = measure(record);
  const std::vector<Breach> breaches = breaches_of(floors, measure(small_record()));
  ASSERT_THAT(breaches, SizeIs(2));
  for (const Breach& breach : breaches) EXPECT_THAT(breach.silent, ElementsAre("race"));
}

}  // namespace
}  // namespace metamorphic::testing::of_causes
