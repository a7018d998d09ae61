// How many gaps of a seed get a step. boundaries/gaps.txt says which may.

#include <string>

#include <gmock/gmock.h>

#include "tests/transforms/harness.hpp"

namespace metamorphic::testing::of_gaps {
namespace {

std::vector<Step> separations_of(const std::string& text, const ProposalOptions& options = {}) {
  return transform_named("separate-tokens").propose(seed_of("C.java", text).model, options).steps;
}

TEST(SeparateTokens, TriesEachKindOfGapOnce) {
  EXPECT_EQ(separations_of("enum E { A, B, C, D, F }").size(), separations_of("enum E { A, B }").size());
}

TEST(SeparateTokens, FindsAStepAgainAtAnyGapOfItsKind) {
  const Seed seed = seed_of("C.java", "enum E { A, B, C }");
  EXPECT_TRUE(transform_named("separate-tokens").retake(seed.model, {15, 16}, "break"));
}

TEST(SeparateTokens, ChoosesAmongManyKindsByTheRandomSeed) {
  const std::string text =
      "package p; import q.R; @A(b = 1) public final class C<T extends U> extends D implements E, F {\n"
      "  private static int[] a = {1, -2}; abstract void f(long b, T... c) throws G;\n}\n";
  const std::vector<Step> steps = separations_of(text);
  EXPECT_THAT(steps.size(), ::testing::AnyOf(47, 48));
  EXPECT_NE(describe(steps), describe(separations_of(text, {.random_seed = 1})));
}

TEST(SeparateTokens, DoesNotQuoteALongToken) {
  for (const std::string& literal : {'"' + std::string(40, 'a') + '"', std::string("\"\"\"\n\"\"\"")}) {
    const std::vector<Step> steps = separations_of("enum E { A(" + literal + ") }");
    EXPECT_THAT(steps, ::testing::Contains(::testing::Field(&Step::description,
                                                            "put a comment between `(` and a long token")));
  }
}

}  // namespace
}  // namespace metamorphic::testing::of_gaps
