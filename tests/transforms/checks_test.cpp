// The check of a variant stops steps that no guard would allow, and finding a step again asks the guards
// anew.

#include <string>
#include <string_view>

#include <gmock/gmock.h>

#include "tests/transforms/harness.hpp"

namespace metamorphic::testing::of_checks {
namespace {

Span last(const Seed& seed, std::string_view text) {
  const auto begin = static_cast<Offset>(seed.text().rfind(text));
  return {begin, static_cast<Offset>(begin + text.size())};
}

/// Whether a transform's check passes the replacement of the last `from` in a seed.
bool passes(std::string_view transform, const Seed& seed, std::string_view from, const char* to) {
  const Step step{.site = last(seed, from), .edits = {{last(seed, from), to}}};
  return make_variant(seed, transform_named(transform), {&step}).has_value();
}

bool passes_swap(const Seed& seed, std::string_view one, std::string_view other) {
  const Span upper = last(seed, one);
  const Span lower = last(seed, other);
  const Step step{.edits = {Edit::move(seed.text(), lower, upper), Edit::move(seed.text(), upper, lower)}};
  return make_variant(seed, transform_named("reorder"), {&step}).has_value();
}

TEST(CheckOfRenames, StopsAChangeOfShape) {
  const Seed seed = seed_of("seed.c", "int f(int a) { return 1 + 2; }");
  EXPECT_TRUE(passes("alpha-rename", seed, "a", "b"));
  EXPECT_FALSE(passes("alpha-rename", seed, "1", "(1)"));
  EXPECT_FALSE(passes("alpha-rename", seed, "2", "'2'"));
}

TEST(CheckOfSwaps, StopsWhatChangesStatementsOrTheirDependences) {
  const Seed seed =
      seed_of("seed.c", "void f(int a, int b, int c) { a = 1; b = 2; c = b; if (a) { c = 3; } }");
  EXPECT_TRUE(passes_swap(seed, "a = 1;", "b = 2;"));
  EXPECT_FALSE(passes_swap(seed, "b = 2;", "c = b;"));
  EXPECT_FALSE(passes_swap(seed, "c = b;", "c = 3;"));
  EXPECT_FALSE(passes("reorder", seed, "3", "(3)"));
  EXPECT_FALSE(passes("reorder", seed, "c", "z"));
}

TEST(CheckOfRewrites, StopsARegroupingOrACapture) {
  const Seed seed = seed_of("seed.c", "int n;\nint f(int a) { ; return n + a * 2 + 7; }");
  EXPECT_TRUE(passes("parenthesize", seed, "2", "(1 + 1)"));
  EXPECT_FALSE(passes("parenthesize", seed, "2", "1 + 1"));
  EXPECT_FALSE(passes("parenthesize", seed, "+", "[&n] +"));
  EXPECT_TRUE(passes("parenthesize", seed, "; ret", "int m; ret"));
  EXPECT_FALSE(passes("parenthesize", seed, "{ ;", "{ int n;"));
}

TEST(CheckOfData, StopsAChangeOfValueOrANewNameThatIsTaken) {
  const Seed seed = seed_of("seed.facts.json", R"({"functions": [{"name": "Run", "line": 1}]})");
  const auto passes_record = [&](const char* record) {
    const Offset start = last(seed, "[").end;
    const Step step{.edits = {{.target = {start, start}, .text = record, .is_own = true}}};
    return make_variant(seed, transform_named("add-inert-record"), {&step}).has_value();
  };
  EXPECT_TRUE(passes_record(R"({"name": "Other"}, )"));
  EXPECT_FALSE(passes_record(R"({"name": "Run"}, )"));
  EXPECT_FALSE(passes("add-inert-record", seed, "1", "2"));
}

TEST(Retaking, FindsARenameOnlyWhereTheGuardsAllowIt) {
  const Seed seed = seed_of("seed.c", "typedef int t;\nint f(t a, int b) { return a + b; }");
  const auto retakes = [&](std::string_view word, std::string_view name) {
    return transform_named("alpha-rename").retake(seed.model, last(seed, word), name).has_value();
  };
  EXPECT_TRUE(retakes("a", "c"));
  EXPECT_FALSE(retakes("a", "b"));
  EXPECT_FALSE(retakes("return", "c"));
  EXPECT_FALSE(retakes("t a", "c"));
}

}  // namespace
}  // namespace metamorphic::testing::of_checks
