// How a recipe fills its template, and when it does not.

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include <gmock/gmock.h>

#include "core/support/errors.hpp"
#include "languages/registry.hpp"
#include "tests/transforms/harness.hpp"
#include "transforms/recipes/recipe.hpp"

namespace metamorphic::testing::of_recipes {
namespace {

constexpr const char* calls = "(call_expression arguments: (argument_list (_)? @x)) @site";

Recipe::Requirement require(std::string capture, std::string_view name) {
  const auto conditions = known_conditions();
  return {std::move(capture),
          &*std::ranges::find(conditions, name, [](const Condition& each) { return each.guard.name; })};
}

/// The code after the recipe's first step, or the guard that refuses it.
std::string cook(const std::string& code, std::string replacement, const char* query = calls,
                 std::vector<Recipe::Requirement> requirements = {}) {
  const std::string head = "int id(int);\nvoid f(int a, double d, int *p) {\n";
  const std::string tail = "\n}\n";
  const Seed seed = seed_of("seed.c", head + code + tail);
  const auto transform = make_transform(
      {{.name = "recipe"}, compile_query("c", query), std::move(replacement), std::move(requirements)});
  const Proposal proposal = transform->propose(seed.model, {});
  if (proposal.steps.empty())
    return proposal.refusals.empty() ? "no-site" : std::string(proposal.refusals.begin()->first);
  const std::string text = apply_steps(seed.text(), {&proposal.steps.front()}).text;
  return text.substr(head.size(), text.size() - head.size() - tail.size());
}

TEST(Templates, BracketACaptureUnlessItStandsAlone) {
  for (const auto& [before, after] : std::vector<std::pair<std::string, std::string>>{
           {"g(", ")"}, {"p[", "]"}, {"g(0, ", ", 0)"}, {"a = ", ""}, {"return ", ""}})
    EXPECT_EQ(cook("id(a + 1);", before + "@x" + after), before + "a + 1" + after + ";");
  EXPECT_EQ(cook("id(a + 1);", "2 * @x"), "2 * (a + 1);");
  EXPECT_EQ(cook("id(a + 1);", "g(@x * 2)"), "g((a + 1) * 2);");
}

TEST(Templates, BracketALiteralOnlyIfItHasASign) {
  EXPECT_EQ(cook("id(1);", "2 * @x"), "2 * 1;");
  EXPECT_EQ(cook("id(-1);", "2 * @x"), "2 * (-1);");
}

TEST(Templates, AreBracketedWhereAnOperatorCouldTakeAPart) {
  EXPECT_EQ(cook("a = 2 * id(a);", "@x + 0"), "a = 2 * (a + 0);");
  EXPECT_EQ(cook("id(a);", "{ @site }", "(expression_statement) @site"), "{ id(a); }");
}

TEST(Templates, CopyWhatIsNoExpression) {
  EXPECT_EQ(cook("id(a);", "g@list", "(call_expression arguments: (_) @list) @site"), "g(a);");
  EXPECT_EQ(cook("id(a);", "g(\"@@$\", @x)"), "g(\"@$\", a);");
  EXPECT_EQ(cook("id(a);", "$g$h(@x)"), "$g$h(a);");
  EXPECT_THROW(cook("id(a);", "@y"), UsageError);
}

TEST(Requirements, RefuseUnderTheirOwnNames) {
  const auto needing = [](const char* code, const char* capture, const char* condition) {
    return cook(code, "@x", calls, {require(capture, condition)});
  };
  EXPECT_EQ(needing("id(a);", "x", "arithmetic"), "a;");
  EXPECT_EQ(needing("id(d);", "x", "arithmetic"), "d;");
  EXPECT_EQ(needing("id(p);", "x", "arithmetic"), "arithmetic");
  EXPECT_EQ(needing("id();", "x", "arithmetic"), "arithmetic");
  EXPECT_EQ(needing("a = id(a);", "site", "read-only"), "a = a;");
  EXPECT_EQ(needing("if (id(a)) {}", "site", "read-only"), "if (a) {}");
  EXPECT_EQ(needing("id(a);", "site", "read-only"), "a;");
  EXPECT_EQ(
      cook("a = 1;", "@site", "(assignment_expression left: (_) @x) @site", {require("x", "read-only")}),
      "read-only");
}

TEST(RecipeSites, MustBeExpressionsOrOpenStatements) {
  EXPECT_EQ(cook("id(a);", "()", "(argument_list) @site"), "not-understood");
  EXPECT_EQ(cook("if (a) id(a);", "@site @site", "(expression_statement) @site"), "no-room");
}

}  // namespace
}  // namespace metamorphic::testing::of_recipes
