#include <gmock/gmock.h>

#include "core/model/rewrite_guards.hpp"
#include "core/oracle/expected.hpp"
#include "core/syntax/diff.hpp"

namespace metamorphic {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

/// Compares analyses of a seed and of the variant with its two lines swapped.
std::vector<std::string> compare(std::vector<Diagnostic> in_seed, const Analysis& variant, Key key) {
  const std::string seed = "  first\n  second\n";
  const Rewritten swapped =
      apply_edits(seed, {Edit::move(seed, {2, 7}, {10, 16}), Edit::move(seed, {10, 16}, {2, 7})});
  std::vector<Difference> found =
      differences({Lines(seed), {Outcome::analysed, std::move(in_seed)}, swapped, variant}, key);
  pair_moves(found);
  std::vector<std::string> words;
  words.reserve(found.size());
  for (const auto& [kind, diagnostic, counterpart, in_own_text, is_safe_fix, fix] : found) {
    words.push_back(std::string(name_of(kind)) + " " + diagnostic.code + " " +
                    std::to_string(diagnostic.place.line) + counterpart);
  }
  return words;
}

Analysis with(std::vector<Diagnostic> diagnostics) {
  return {Outcome::analysed, std::move(diagnostics)};
}

TEST(Key, FollowsADiagnosticThatMovesWithItsStatement) {
  EXPECT_THAT(compare({{{1, 3}, "a", "one"}}, with({{{2, 3}, "a", "two"}}), Key::site), IsEmpty());
  EXPECT_THAT(compare({{{1, 0}, "a"}}, with({{{2, 0}, "a"}}), Key::site), IsEmpty());
}

TEST(BrokenFix, CountsInTheSeedItselfAndInAVariantOnlyIfTheSeedLacksIt) {
  const std::string text = "first\n";
  const auto broken = [](Kind kind, const char* code) {
    Analysis analysis = with({});
    analysis.fix_results.faults = {{kind, {{1, 1}, code}}};
    return analysis;
  };
  const Analysis seed = broken(Kind::fix_invalid, "a");
  const auto count = [&](std::vector<Edit> edits, const Analysis& variant) {
    return differences({Lines(text), seed, apply_edits(text, std::move(edits)), variant}, Key::codes).size();
  };
  EXPECT_EQ(count({}, seed), 1);
  for (const Edit& edit : {Edit{{1, 2}, "x"}, Edit{{0, 6}, "other\n"}, Edit{{5, 6}, ""}}) {
    EXPECT_EQ(count({edit}, seed), 0);
    EXPECT_EQ(count({edit}, broken(Kind::fix_loops, "a")), 1);
    EXPECT_EQ(count({edit}, broken(Kind::fix_invalid, "b")), 1);
  }
}

TEST(Key, LetsALossAndAGainCancelOnlyByCodes) {
  EXPECT_THAT(compare({{{1, 3}, "a"}}, with({{{1, 3}, "a"}}), Key::codes), IsEmpty());
  EXPECT_THAT(compare({{{1, 3}, "a"}}, with({{{1, 3}, "a"}}), Key::site),
              ElementsAre("lost a 1", "gained a 2"));
}

TEST(Key, TakesAChangeOfMessageIdForADifference) {
  const Diagnostic unused{{1, 3}, "a", "", {}, "unused"};
  EXPECT_THAT(compare({unused}, with({{{2, 3}, "a", "", {}, "unused"}}), Key::codes), IsEmpty());
  EXPECT_THAT(compare({unused}, with({{{2, 3}, "a", "", {}, "written"}}), Key::codes),
              ElementsAre("lost a 1a", "gained a 1a"));
}

TEST(Differences, AreToldByKindAndCode) {
  const Difference loss{Kind::lost, {{1, 3}, "a"}};
  EXPECT_TRUE(loss.is(Kind::lost, "a"));
  EXPECT_FALSE(loss.is(Kind::gained, "a"));
  EXPECT_FALSE(loss.is(Kind::lost, "b"));
}

TEST(Key, CountsRepeats) {
  EXPECT_THAT(compare({{{1, 3}, "a"}, {{2, 3}, "a"}}, with({{{2, 3}, "a"}}), Key::codes),
              ElementsAre("lost a 2"));
}

TEST(Key, PairsAChangeOfCodeAtOneSite) {
  EXPECT_THAT(compare({{{1, 3}, "a"}}, with({{{2, 3}, "b"}}), Key::codes),
              ElementsAre("lost a 1b", "gained b 1a"));
}

TEST(Key, PairsNoMoveWithoutALineOrAmongMoreOrLikeDifferences) {
  EXPECT_THAT(compare({{{}, "a"}}, with({{{}, "b"}}), Key::codes), ElementsAre("lost a 0", "gained b 0"));
  EXPECT_THAT(compare({{{1, 3}, "a"}, {{1, 3}, "b"}}, with({}), Key::codes),
              ElementsAre("lost a 1", "lost b 1"));
  EXPECT_THAT(compare({{{1, 3}, "a"}}, with({{{2, 3}, "b"}, {{2, 3}, "c"}}), Key::codes),
              ElementsAre("lost a 1", "gained b 1", "gained c 1"));
}

TEST(Key, MarksOnlyAGainThatLiesInInsertedText) {
  const std::string seed = "old\n";
  const Rewritten variant = apply_edits(seed, {{.target = {0, 0}, .text = "new\n", .is_own = true}});
  const auto is_own = [&](Place place) {
    return differences({Lines(seed), with({}), variant, with({{place, "a"}})}, Key::codes).at(0).in_own_text;
  };
  EXPECT_TRUE(is_own({1, 1}));
  EXPECT_FALSE(is_own({2, 2}));
  EXPECT_FALSE(is_own({}));
}

TEST(Key, NeverReadsAFailureAsNoDiagnostics) {
  EXPECT_THAT(compare({}, {Outcome::rejected, {}, {{1, 3}, "syntax"}}, Key::codes),
              ElementsAre("rejected syntax 2"));
  EXPECT_THAT(compare({}, {Outcome::timed_out, {}, {{}, "timeout"}}, Key::codes),
              ElementsAre("timeout timeout 0"));
}

TEST(Key, BlamesTheDiagnosticThatHasNoTwinInItsColumn) {
  const std::string seed = "one two\n";
  for (const std::uint32_t kept : {1U, 5U}) {
    const std::vector<Difference> found = differences(
        {Lines(seed), with({{{1, 1}, "a"}, {{1, 5}, "a"}}), apply_edits(seed, {}), with({{{1, kept}, "a"}})},
        Key::codes);
    ASSERT_EQ(found.size(), 1);
    EXPECT_EQ(found[0].diagnostic.place.column, 6 - kept);
  }
}

TEST(Key, TellsAGainInInsertedCodeFromOneThatFollowedItsExpression) {
  const std::string seed = "old\n";
  const Rewritten variant = apply_edits(seed, {{.target = {0, 0}, .text = "new\n", .is_own = true}});
  const auto in_own_text = [&](std::vector<Diagnostic> before, std::vector<Diagnostic> after) {
    std::vector<bool> marks;
    for (const Difference& difference :
         differences({Lines(seed), with(std::move(before)), variant, with(std::move(after))}, Key::site))
      marks.push_back(difference.in_own_text);
    return marks;
  };
  EXPECT_THAT(in_own_text({}, {{{1, 1}, "a"}}), ElementsAre(true));
  EXPECT_THAT(in_own_text({}, {{{2, 1}, "a"}}), ElementsAre(false));
  EXPECT_THAT(in_own_text({}, {{{0, 0}, "a"}}), ElementsAre(false));
  EXPECT_THAT(in_own_text({{{1, 1}, "a"}}, {{{1, 1}, "a"}}), IsEmpty());
  EXPECT_THAT(in_own_text({{{1, 1}, "a"}}, {{{1, 1}, "a"}, {{2, 1}, "a"}}), ElementsAre(true));
}

TEST(Key, ExpectsADiagnosticAgainInASecondCopyOfItsCode) {
  const std::string seed = "ab\n";
  // The variant is "ab+ab", and the plus stands for the start of the seed.
  const Rewritten variant = apply_edits(seed, {Edit::move(seed, {0, 2}, {0, 0}), {{0, 0}, "+"}});
  const auto marks = [&](std::vector<Diagnostic> before, std::vector<Diagnostic> after) {
    std::vector<bool> found;
    for (const Difference& difference :
         differences({Lines(seed), with(std::move(before)), variant, with(std::move(after))}, Key::site))
      found.push_back(difference.in_own_text);
    return found;
  };
  const Diagnostic first{{1, 1}, "a"};
  EXPECT_THAT(marks({first}, {first, {{1, 4}, "a"}}), ElementsAre(true));
  EXPECT_THAT(marks({}, {first, {{1, 4}, "a"}}), ElementsAre(true, false));
  for (const Diagnostic& other : {first, Diagnostic{{1, 3}, "a"}, {{1, 5}, "a"}, {{1, 4}, "b"}})
    EXPECT_THAT(marks({first}, {first, other}), ElementsAre(false)) << other.place.column;
}

TEST(Key, CancelsOnlyAsManyGainsAsThereAreLosses) {
  EXPECT_THAT(compare({{{1, 3}, "a"}}, with({{{1, 3}, "a"}, {{1, 4}, "a"}}), Key::codes),
              ElementsAre("gained a 2"));
  EXPECT_THAT(compare({{{1, 3}, "a"}, {{1, 4}, "a"}}, with({{{1, 3}, "a"}}), Key::codes),
              ElementsAre("lost a 1"));
}

TEST(Key, PairsNoMoveWithoutALineOrAmongMoreThanTwo) {
  EXPECT_THAT(compare({{{}, "a"}}, with({{{}, "b"}}), Key::codes), ElementsAre("lost a 0", "gained b 0"));
  EXPECT_THAT(compare({{{1, 3}, "a"}, {{1, 3}, "b"}}, with({}), Key::codes),
              ElementsAre("lost a 1", "lost b 1"));
  EXPECT_THAT(compare({{{1, 3}, "a"}}, with({{{2, 3}, "b"}, {{2, 3}, "c"}}), Key::codes),
              ElementsAre("lost a 1", "gained b 1", "gained c 1"));
}

TEST(Key, SeesWhereTwoRunsDisagreeButForTheirMessages) {
  const Analysis one = with({{{1, 1}, "a", "x"}, {{2, 1}, "b"}, {{3, 1}, "c"}});
  EXPECT_THAT(disagreements(one, with({{{1, 1}, "a", "y"}, {{3, 1}, "c"}})), ElementsAre(one.diagnostics[1]));
  EXPECT_THAT(disagreements(one, one), IsEmpty());
  EXPECT_EQ(disagreements(with({}), {Outcome::crashed}).size(), 1);
}

TEST(Expectations, ApplyOnlyAsNarrowlyAsTheyAreWritten) {
  const std::vector<Expectation> entries{
      {.rules = {"shadow*"}, .aspects = {"names"}, .direction = Direction::gained},
      {.rules = {"unused"}, .aspects = {"names"}, .names = Pattern("^_")},
      {.rules = {"*"}, .transforms = {"other"}}};
  const auto expects = [&](const TransformInfo& transform, Kind kind, const char* code, const char* name) {
    return find_expectation(entries, transform, {kind, {.code = code}},
                            [&](const Pattern& pattern) { return pattern.found_in(name); }) != nullptr;
  };
  const TransformInfo rename{.name = "rename", .aspects = {"names"}};
  EXPECT_TRUE(expects(rename, Kind::gained, "shadowVariable", "x"));
  EXPECT_FALSE(expects(rename, Kind::lost, "shadowVariable", "x"));
  EXPECT_FALSE(expects({.name = "swap", .aspects = {"order"}}, Kind::gained, "shadowVariable", "x"));
  EXPECT_TRUE(expects(rename, Kind::lost, "unused", "_x"));
  EXPECT_FALSE(expects(rename, Kind::lost, "unused", "x"));
  EXPECT_TRUE(expects({.name = "other"}, Kind::lost, "anything", "x"));
  EXPECT_FALSE(expects({.name = "other"}, Kind::crash, "anything", "x"));
}

TEST(Expectations, CoverTheRejectionOfAFormThatIsTooNew) {
  const auto expects = [](const TransformInfo& transform, Kind kind, const char* message) {
    return find_expectation({}, transform, {kind, {.message = message}}, {}) != nullptr;
  };
  const TransformInfo modern{.guards = {&guards::layout, &guards::language_version}};
  for (const char* message : {"No `match` on Python 3.9", "Text blocks need Java 15", "Not in C# 7.3",
                              "only with -std=c++11", "Target ES2015", "Raise the language version"}) {
    EXPECT_TRUE(expects(modern, Kind::rejected, message)) << message;
    EXPECT_FALSE(expects(modern, Kind::crash, message)) << message;
    EXPECT_FALSE(expects({.guards = {&guards::layout}}, Kind::rejected, message)) << message;
  }
  EXPECT_FALSE(expects(modern, Kind::rejected, "Unexpected name `version` in Python3/seed.py"));
}

TEST(Diff, HasHunksWithContext) {
  EXPECT_EQ(
      unified_diff("a\nb\nc\nd\ne\nf\ng\nh\ni\nj", "A\nb\nc\nd\ne\nf\ng\nh\ni\nJ"),
      "@@ -1,4 +1,4 @@\n-a\n+A\n b\n c\n d\n"
      "@@ -7,4 +7,4 @@\n g\n h\n i\n-j\n\\ No newline at end of file\n+J\n\\ No newline at end of file\n");
}

}  // namespace
}  // namespace metamorphic
