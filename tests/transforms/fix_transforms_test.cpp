// The transforms that aim at fixes. `<<` and `>>` stand around what a fix is for.

#include <algorithm>

#include <gmock/gmock.h>

#include "core/oracle/diagnostic.hpp"
#include "tests/transforms/harness.hpp"
#include "transforms/registry.hpp"

namespace metamorphic::testing::of_fix_transforms {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::SizeIs;

const Transform& fix_transform(std::string_view name) {
  static const auto all = built_in_fix_transforms();
  return **std::ranges::find(all, name, [](const auto& one) { return std::string_view(one->info().name); });
}

struct Fixable {
  Seed seed;
  FixResults fixes;
};

/// Each fix writes the name `next`.
Fixable fixable(std::string text, std::string_view file = "seed.py") {
  FixResults fixes{.counts = {.tested = 1}};
  for (std::size_t begin = text.find("<<"); begin != std::string::npos; begin = text.find("<<")) {
    const std::size_t end = text.erase(begin, 2).find(">>");
    text.erase(end, 2);
    fixes.sites.push_back({{static_cast<Offset>(begin), static_cast<Offset>(end)}, "rule", {"next"}});
  }
  return {seed_of(file, std::move(text)), std::move(fixes)};
}

std::vector<Step> steps_of(std::string_view name, const Fixable& file) {
  return fix_transform(name).propose(file.seed.model, {.fixes = &file.fixes}).steps;
}

std::vector<std::string> variants(std::string_view name, const std::string& marked,
                                  std::string_view file_name = "seed.py") {
  const Fixable file = fixable(marked, file_name);
  std::vector<std::string> texts;
  for (const Step& step : steps_of(name, file)) {
    EXPECT_TRUE(fix_transform(name).retake(file.seed.model, step.site, step.argument));
    texts.push_back(make_variant(file.seed, fix_transform(name), {&step}).value_or(Rewritten{"failed"}).text);
  }
  return texts;
}

bool holds(std::string_view name, const Step& step) {
  return make_variant(seed_of("seed.py", "def f(a, b):\n    return a\n"), fix_transform(name), {&step})
      .has_value();
}

TEST(FixTransforms, OfferNothingWithoutFixesOrAnOutline) {
  Fixable file = fixable("def f(a):\n    return <<[a]>>\n");
  for (const auto& transform : built_in_fix_transforms()) {
    EXPECT_THAT(transform->propose(file.seed.model, {}).steps, IsEmpty());
    EXPECT_THAT(steps_of(transform->info().name, file), ::testing::Not(IsEmpty()));
  }
  file.fixes.counts.tested = 0;
  file.seed.model.outline.reset();
  for (const char* name : {"none", "drop-spaces", "hug-parentheses"})
    EXPECT_THAT(steps_of(name, file), IsEmpty());
  for (const char* name : {"drop-spaces", "hug-parentheses"})
    EXPECT_FALSE(fix_transform(name).retake(file.seed.model, {21, 22}, ""));
}

TEST(FixTransforms, FindNoStepAgainWhereNoneIsAllowed) {
  const Model model = seed_of("seed.py", "a = b\nprint(a)\n").model;
  for (const char* name : {"drop-spaces", "hug-parentheses", "take-fix-name"}) {
    EXPECT_FALSE(fix_transform(name).retake(model, {3, 4}, "next")) << name;
    EXPECT_FALSE(fix_transform(name).retake(model, {6, 11}, "next")) << name;
  }
}

TEST(FixTransforms, CheckTheShapeAndTheBindingsOfAVariant) {
  for (const char* name : {"drop-spaces", "take-fix-name"}) {
    EXPECT_FALSE(holds(name, {.edits = {{{24, 25}, "[a]"}}})) << name;
    EXPECT_FALSE(holds(name, {.edits = {{{24, 25}, "b"}}})) << name;
  }
}

TEST(NamesThatAFixWrites, AreBoundNowhereOnlyIfNoHostCouldHaveThem) {
  const auto is_unbound = [](const char* file, const char* name) {
    return seed_of(file, "f();\n").model.speller->meaning_if_undeclared(name) == Undeclared::nothing;
  };
  for (const char* file : {"seed.js", "seed.ts", "seed.py"})
    EXPECT_TRUE(is_unbound(file, "typeofDate")) << file;
  for (const char* name : {"Number", "innerWidth", "HTMLElement"})
    EXPECT_FALSE(is_unbound("seed.js", name)) << name;
  for (const char* name : {"next", "__file__", "display"}) EXPECT_FALSE(is_unbound("seed.py", name)) << name;
  EXPECT_TRUE(is_unbound("seed.js", "Partial"));
  EXPECT_FALSE(is_unbound("seed.ts", "Partial"));
}

TEST(DropSpaces, ActsBetweenAWordAndAMarkAtAFix) {
  EXPECT_THAT(variants("drop-spaces", "x = a if <<[b]>> else c\n"),
              ElementsAre("x = a if[b] else c\n", "x = a if [b]else c\n"));
  EXPECT_THAT(variants("drop-spaces", "x = not <<'a'>> in b\n"), ElementsAre("x = not'a' in b\n"));
  EXPECT_THAT(variants("drop-spaces", "x = [<<0xe + 1>> ]\n"),
              ElementsAre("x = [0xe +1 ]\n", "x = [0xe + 1]\n"));
  EXPECT_THAT(variants("drop-spaces", "x =<<>> <<a>>\n"), ElementsAre("x =a\n"));
}

TEST(DropSpaces, KeepsTokensApart) {
  EXPECT_THAT(variants("drop-spaces", "x=<<a is b>>\n"), IsEmpty());
  EXPECT_THAT(variants("drop-spaces", "x=<<a- -b>>\n"), IsEmpty());
  EXPECT_THAT(variants("drop-spaces", "x=<<(\n  a)>>\n"), IsEmpty());
  EXPECT_THAT(variants("drop-spaces", "x=<<tag `a`>>;\n", "seed.js"), IsEmpty());
  EXPECT_THAT(variants("drop-spaces", "#define Q(x) #x\nconst char*s=Q(<<a +b>>);\n", "seed.c"), IsEmpty());
  EXPECT_THAT(variants("drop-spaces", "int a=<<1+ 2>>;\nint b=__LINE__;\n", "seed.c"), IsEmpty());
}

TEST(FixTransforms, TakeFewStepsForOneRule) {
  std::string sum = "x = <<a";
  for (int count = 0; count < 20; ++count) sum += " + (not a)";
  EXPECT_THAT(steps_of("drop-spaces", fixable(sum + " or [a, b, c, d, e, f, g, h, i, j, k, l, m]>>\n")),
              SizeIs(12));
  EXPECT_THAT(steps_of("hug-parentheses", fixable(sum + ">>\n")), SizeIs(8));
  EXPECT_THAT(
      steps_of("take-fix-name",
               fixable("a = 1\ndef f(b):\n  def g(c):\n    def h(d):\n      return <<a + b + c + d>>\n")),
      SizeIs(3));
}

TEST(HugParentheses, TouchTheWordOnEitherSide) {
  EXPECT_THAT(variants("hug-parentheses", "x = <<a>> if b else c\n"), ElementsAre("x = (a)if b else c\n"));
  EXPECT_THAT(variants("hug-parentheses", "x = not <<a>>"), ElementsAre("x = not(a)"));
  EXPECT_THAT(variants("hug-parentheses", "<<a + b>>\n"), IsEmpty());
  EXPECT_THAT(variants("hug-parentheses", "for <<a>> in []: pass\n"), IsEmpty());
  EXPECT_THAT(variants("hug-parentheses", "x = (<<a or b and c>>) or []\n"), IsEmpty());
}

TEST(HugParentheses, QuoteOnlyAShortExpression) {
  for (const std::string& list : {"[" + std::string(50, 'a') + "]", std::string("[\n]")})
    EXPECT_THAT(describe(steps_of("hug-parentheses", fixable("x = not <<" + list + ">>\n"))),
                HasSubstr("an expression"));
}

TEST(TakeFixName, RenamesOneVisibleVariableOfEachScope) {
  EXPECT_THAT(variants("take-fix-name", "def f(a, b):\n    return <<a>>, <<a>>\n"),
              ElementsAre("def f(next, b):\n    return next, next\n"));
  EXPECT_THAT(variants("take-fix-name", "def f(a): pass\n<<1>>\n"), IsEmpty());
  EXPECT_THAT(variants("take-fix-name", "void f(void) { <<int a;>> }\n", "seed.c"), IsEmpty());
}

TEST(TakeFixName, LeavesAVariableThatCannotTakeIt) {
  EXPECT_THAT(variants("take-fix-name", "def f(a):\n    return <<a>>, next\n"), IsEmpty());
  EXPECT_THAT(variants("take-fix-name", "function f() { var await = 1; <<await>>; }\n", "seed.cjs"),
              IsEmpty());
  EXPECT_THAT(variants("take-fix-name", "#define A a\nint f(int a) { return <<A>>; }\n", "seed.c"),
              IsEmpty());
  EXPECT_THAT(variants("take-fix-name", "function* f(a) { <<yield || a>>; }\n", "seed.js"), IsEmpty());
}

}  // namespace
}  // namespace metamorphic::testing::of_fix_transforms
