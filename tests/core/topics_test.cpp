#include "core/oracle/topics.hpp"

#include <algorithm>

#include <gmock/gmock.h>

namespace metamorphic::testing::of_topics {
namespace {

bool is_topic_of(const std::string& code, const std::string& message, const TransformInfo& transform) {
  const auto topics = topics_of({.kind = Kind::gained, .diagnostic = {.code = code, .message = message}},
                                [](std::string_view word) { return word == "shadow_map"; });
  return std::ranges::any_of(topics, [&](const Topic* topic) { return topic->is_changed_by(transform); });
}

TEST(Topics, AreTheRulesOwnWordsAndNotTheUsers) {
  const TransformInfo rename{.name = "rename", .aspects = {"names"}};
  EXPECT_TRUE(is_topic_of("R1", "'a' shadows a field", rename));
  EXPECT_TRUE(is_topic_of("ShadowedField", "", rename));
  EXPECT_TRUE(is_topic_of("R1", "it doesn't do to shadow 'a'", rename));
  EXPECT_FALSE(is_topic_of("R1", "'shadow' is not closed", rename));
  EXPECT_FALSE(is_topic_of("R1", "not closed: shadow_map", rename));
  EXPECT_FALSE(is_topic_of("R1", "the shadowing pointer leaks", rename));
}

TEST(Topics, CountOnlyUnderATransformThatChangesThem) {
  const TransformInfo grow{.name = "grow", .aspects = {"size"}};
  EXPECT_TRUE(is_topic_of("R1", "too many statements (12)", grow));
  EXPECT_FALSE(is_topic_of("R1", "too many arguments for the format", grow));
  EXPECT_FALSE(
      is_topic_of("R1", "too many statements (12)", {.name = "parenthesize", .aspects = {"parentheses"}}));
}

TEST(Topics, AreFoundInAnySpellingOfACodeButInNoQuotation) {
  const TransformInfo rename{.name = "rename", .aspects = {"names"}};
  for (const char* code : {"noShadow", "NO_SHADOW", "no_Shadow", "no-shadow", "R1Shadow"})
    EXPECT_TRUE(is_topic_of(code, "", rename)) << code;
  for (const char* message : {"\"shadow\" is open", "it has `shadow` open", "it has 'shadow"})
    EXPECT_FALSE(is_topic_of("R1", message, rename)) << message;
}

TEST(Topics, MayHoldInOneDirectionOnly) {
  const auto count = [](Kind kind, const std::string& message) {
    return topics_of({.kind = kind, .diagnostic = {.code = "R1", .message = message}}, {}).size();
  };
  EXPECT_EQ(count(Kind::lost, "unused variable"), 1);
  EXPECT_EQ(count(Kind::gained, "unused variable"), 0);
  EXPECT_EQ(count(Kind::lost, "memory leak"), 0);
}

TEST(Topics, TakeACategoryForStyleAndForNothingElse) {
  const TransformInfo grow{.name = "grow", .aspects = {"size"}};
  EXPECT_TRUE(is_topic_of("lint/style/useQ", "", grow));
  EXPECT_FALSE(is_topic_of("lint/style/useQ", "it leaks", grow));
  EXPECT_FALSE(is_topic_of("lint/complexity/useQ", "", grow));
}

TEST(Topics, OfASpellingBelongToItsTransformAlone) {
  const std::vector<std::pair<std::string, std::string>> rules{
      {"UnnecessaryFullyQualifiedName", "qualify-name"},
      {"quoted-annotation", "quote-annotation"},
      {"no-inferrable-types", "annotate-local"},
      {"array-type", "respell-type"},
      {"UnnecessaryCast", "inert-cast"},
      {"prefer-template", "string-to-template"},
      {"prefer-arrow-callback", "respell-function"},
      {"default-case", "if-to-switch"}};
  for (const auto& [code, own] : rules) {
    for (const auto& [other_code, transform] : rules)
      EXPECT_EQ(is_topic_of(code, "", {.name = transform}), transform == own) << code << ", " << transform;
  }
}

}  // namespace
}  // namespace metamorphic::testing::of_topics
