// What follows from a record about test cases, fixes and a previous build.

#include <gmock/gmock.h>

#include "core/evidence/acceptance.hpp"
#include "core/evidence/causes.hpp"
#include "core/evidence/fix_totals.hpp"
#include "core/evidence/gaps.hpp"
#include "core/evidence/groups.hpp"
#include "core/evidence/merge.hpp"
#include "core/evidence/silent_rules.hpp"
#include "core/evidence/since.hpp"
#include "core/support/errors.hpp"
#include "tests/core/records.hpp"

namespace metamorphic::testing::of_verdicts {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::Field;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::SizeIs;

class RecordOf : public ::testing::Test {
 protected:
  SweepRecord record = small_record();
  FileRecord& file = record.files[0];
  Check& check = file.checks[0];
};

TEST_F(RecordOf, ACaseIsSilentUnlessItsOwnRuleFires) {
  file.origin = {.file = "test.c", .rule = "race", .expects_diagnostic = true};
  EXPECT_THAT(silent_rules(record), ElementsAre(Field(&SilentRule::rule, "race")));
  EXPECT_THAT(silent_suites(record), SizeIs(1));
  EXPECT_THAT(gaps_of(record), Contains(Field(&Gap::subject, "race")));
  for (const char* rule : {"leak", ""}) {
    file.origin.rule = rule;
    EXPECT_THAT(silent_rules(record), IsEmpty());
    EXPECT_THAT(silent_suites(record), IsEmpty());
  }
}

TEST_F(RecordOf, ACaseCountsOnlyIfItsOwnAnalyzerSawIt) {
  file.origin = {.file = "test.c", .analyzer = "lint", .expects_diagnostic = true};
  check.fired.clear();
  check.status = Status::not_applicable;
  for (const std::string reason : {"no-steps", "other-shard", "out-of-time"}) {
    check.reason = reason;
    EXPECT_THAT(silent_suites(record), SizeIs(reason == "out-of-time" ? 0 : 1));
  }
  check.status = Status::measured;
  file.origin.analyzer = "other";
  EXPECT_THAT(silent_suites(record), IsEmpty());
}

TEST_F(RecordOf, ASweepWithoutFixesMissesNoAcceptedFix) {
  const AcceptedFinding entry{"lint", "src/a.c", "reorder", "leak", Kind::fix_invalid, {}, "known"};
  EXPECT_THAT(no_longer_found(record, {entry}), IsEmpty());
  record.analyzers[0].fixes = fixes_tested;
  EXPECT_THAT(no_longer_found(record, {entry}), SizeIs(1));
}

TEST_F(RecordOf, ADifferenceThatHadNoTimeOutranksOneThatWasDiscarded) {
  Finding late = check.findings[0];
  late.confirmation = Confirmation::out_of_time;
  check.findings[0].confirmation = Confirmation::only_in_batch;
  EXPECT_FALSE(may_have_finding(check, "reorder", "leak", Kind::lost));
  check.add(late);
  EXPECT_TRUE(may_have_finding(check, "reorder", "leak", Kind::lost));
}

TEST_F(RecordOf, ACaseWhoseRuleIsNotOnIsUnverifiable) {
  file.origin = {.file = "test.c", .rule = "race", .needs_listed_rule = true};
  set_aside_cases_without_their_rule(record);
  EXPECT_EQ(check.status, Status::measured);
  file.origin.rule = "gone";
  set_aside_cases_without_their_rule(record);
  EXPECT_EQ(check.reason, "rule-not-on");
}

TEST_F(RecordOf, FixesIsNoPassUntilOneWasTestedOrRun) {
  record.analyzers[0].fixes = fixes_run;
  EXPECT_THAT(untested_fixes(record), HasSubstr("was tested"));
  check.seed_fixes.tested = 1;
  EXPECT_THAT(untested_fixes(record), HasSubstr("was run"));
  check.seed_fixes.run = 1;
  EXPECT_EQ(untested_fixes(record), "");
}

TEST_F(RecordOf, ABrokenFixHasACauseThatSaysWhetherItIsSafe) {
  Difference& difference = check.findings[0].sites[0].difference;
  difference.kind = Kind::fix_invalid;
  difference.is_safe_fix = true;
  record.groups = group_findings(record);
  EXPECT_EQ(causes_of(record).at(0).title, "The safe fix of leak makes valid code invalid");
}

TEST_F(RecordOf, APreviousBuildListsAsFixedOnlyWhatIsGone) {
  record.fixed = {{"lint", "src/a.c", "reorder", "leak"}, {"lint", "src/a.c", "reorder", "race"}};
  settle_fixed(record);
  EXPECT_THAT(record.fixed, ElementsAre(Field(&FixedFinding::code, "race")));
}

TEST_F(RecordOf, AnotherPreviousBuildDoesNotMerge) {
  record.shard = {1, 2};
  record.analyzers[0].against = "0.9";
  SweepRecord other = record;
  other.shard.index = 2;
  other.analyzers[0].digest = "other";
  const auto merge = [&] { return merge_shards({{"one", record}, {"two", other}}); };
  EXPECT_THAT(merge, ::testing::ThrowsMessage<UsageError>(HasSubstr("previous build")));
}

}  // namespace
}  // namespace metamorphic::testing::of_verdicts
