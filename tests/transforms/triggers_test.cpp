// What the transforms blame a finding on.

#include "transforms/support/triggers.hpp"

#include <set>

#include <gmock/gmock.h>

#include "tests/transforms/harness.hpp"

namespace metamorphic::testing::of_triggers {
namespace {

using ::testing::ElementsAre;
using ::testing::IsSupersetOf;

Seed function_with(const std::string& body) {
  return seed_of("seed.c", "typedef int size;\nint f(int a, int b, int c) {\n" + body + "\n}\n");
}

std::set<std::string> names_in(const char* name, const std::string& body) {
  const Seed seed = function_with(body);
  const Transform& transform = transform_named(name);
  std::set<std::string> names;
  for (const Step& step : transform.propose(seed.model, {}).steps)
    names.insert(transform.info().trigger_of(seed.model, step).name);
  return names;
}

TEST(Triggers, OfASwapAreWhatAStatementCrosses) {
  EXPECT_THAT(names_in("reorder", "a = 1;\nb = 2;"), ElementsAre("the order of independent statements"));
  EXPECT_THAT(names_in("reorder", "a = 1;\nif (b) b = 2;"), ElementsAre("a branch"));
  EXPECT_THAT(names_in("reorder", "a = 1;\nwhile (b) if (c) b--;"), ElementsAre("a loop"));
  EXPECT_THAT(names_in("reorder", "a = 1;\nswitch (b) { default: b = 2; }"), ElementsAre("a switch"));
  EXPECT_THAT(names_in("reorder", "a = 1;\nif (c) do b--; while (b);"), ElementsAre("a branch"));
}

TEST(Triggers, OfARenameAreWhatElseTheNewNameMeans) {
  EXPECT_THAT(names_in("alpha-rename", "return a;"),
              IsSupersetOf({"the name of a variable or a function", "a name that is also a type",
                            "a name that is also a C++ keyword", "a name that is also a library function"}));
}

TEST(Triggers, OfAWrapperAreThoseOfInsertedCode) {
  EXPECT_THAT(names_in("wrap-statement", "a = 1;"), ElementsAre("a block", "a branch", "a loop"));
  EXPECT_THAT(names_in("insert-unrelated-code", "a = 1;\nb = 2;"),
              ElementsAre("a branch", "a loop", "a switch"));
}

TEST(Triggers, CallParenthesesContrivedWhereNobodyPutsThem) {
  const Seed seed = function_with("a = b + 1;\nreturn c;");
  const auto is_contrived = [&](std::string_view code, std::string_view context) {
    const auto begin = static_cast<Offset>(seed.text().find(context));
    const Step step{.site = {begin, begin + static_cast<Offset>(code.size())}};
    return transform_named("parenthesize").info().trigger_of(seed.model, step).is_contrived;
  };
  EXPECT_FALSE(is_contrived("b + 1", "b + 1"));
  EXPECT_FALSE(is_contrived("c", "c;"));
  EXPECT_TRUE(is_contrived("b", "b + 1"));
  EXPECT_TRUE(is_contrived("a = b + 1", "a = b"));
  EXPECT_TRUE(is_contrived("b +", "b + 1"));
}

TEST(Triggers, AreSoughtInExpressionsAndStatementsOnly) {
  const Seed seed = function_with("return c;");
  const auto begin = static_cast<Offset>(seed.text().find("return"));
  EXPECT_NE(triggers::construct_at(seed.model, {begin, begin + 9}), nullptr);
  EXPECT_EQ(triggers::construct_at(seed.model, seed.model.tree->root().span()), nullptr);
}

}  // namespace
}  // namespace metamorphic::testing::of_triggers
