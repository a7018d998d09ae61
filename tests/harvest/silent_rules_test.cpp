#include <gmock/gmock.h>

#include "tests/cli/project.hpp"

namespace metamorphic::testing::of_silent_rules {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

/// What each case of a file of tests expects, in their order.
std::vector<bool> expectations_in(const std::string& name, const std::string& text) {
  Project project;
  project.write(name, text);
  EXPECT_EQ(project.run({"harvest", name, "--out=seeds"}).status, 0) << name;
  const nlohmann::json index = nlohmann::json::parse(file_text(project.path("seeds/harvest.json")));
  std::vector<bool> expectations;
  expectations.reserve(index.at("seeds").size());
  for (const nlohmann::json& seed : index.at("seeds")) expectations.push_back(seed.at("expects_diagnostic"));
  return expectations;
}

TEST(HarvestedCase, KnowsWhetherItsTestExpectsADiagnostic) {
  const std::vector<std::pair<std::string, std::string>> files{
      {"a.js", R"(new RuleTester().run("r", rule, {valid: ["a;"], invalid: [{code: "b;"}]});)"},
      {"a.rs", R"(fn t() { Tester::new(R::NAME, R::PLUGIN, vec!["a;"], vec!["b;"]).test(); })"},
      {"java/rule/design/xml/R.xml",
       "<test-data><test-code><expected-problems>0</expected-problems><code>class A {}</code></test-code>"
       "<test-code><expected-problems>2</expected-problems><code>class B {}</code></test-code></test-data>"},
      {"a.test", "[case a]\nx = 1\n[case b]\nx: str = 1  # E: Wrong\n"},
      {"b.test",
       "[case a]\nx = 1\n[out]\nother.py:1: error: Wrong\n[case b]\ny\n[out]\nmain:1: error: Wrong\n"},
      {"A.cs", R"cs(class T { [Fact] Task A() => VerifyCS.VerifyAnalyzerAsync("class A { }");
                    [Fact] Task B() => VerifyCS.VerifyAnalyzerAsync("class [|B|] { }"); })cs"}};
  for (const auto& [name, text] : files)
    EXPECT_THAT(expectations_in(name, text), ElementsAre(false, true)) << name;
}

/// Each `lint(RULE, CODE)` is a case for Ruff.
void describe_format(Project& project, const std::string& arguments) {
  project.write("metamorphic.toml", R"toml([[test-formats]]
name = "lint-calls"
files = "test_*.py"
language = "python"
query = '(call arguments: (argument_list (string) @rule (string) @code))'
seed = "case.py"
analyzer = "ruff"
)toml" + arguments);
}

constexpr const char* case_that_fires = "lint('F401', 'import os\\nx = 1\\n')\n";
constexpr const char* silent_case = "lint('F541', 'x = 1\\n')\n";

TEST(SilentRules, AreNamedAndAreNoPassIfNoOtherFires) {
  REQUIRE_PROGRAM("ruff");
  Project project;
  describe_format(project, "arguments = ['--select={rule}']\n");
  const std::vector<std::string> sweep{"--tests=test_a.py", "--analyzer=ruff", "--transform=respell-literal"};
  project.write("test_a.py", silent_case);
  const ProcessResult alone = project.run(sweep);
  EXPECT_EQ(alone.status, 3);
  EXPECT_THAT(alone.out, HasSubstr("NO PASS: no test case fired its rule under ruff, although 1 was to"));
  EXPECT_EQ(project.run({"gate", "--update", "--floors=floors.toml"}).status, 3);

  project.write("test_a.py", std::string(silent_case) + case_that_fires);
  const ProcessResult both = project.run(sweep);
  EXPECT_EQ(both.status, 0) << both.out;
  EXPECT_THAT(both.out, AllOf(HasSubstr("although a test expects it: F541\n"), Not(HasSubstr("F401"))));
}

TEST(SilentRules, MakeTheirCasesUnverifiableIfTheyAreNotOn) {
  REQUIRE_PROGRAM("ruff");
  Project project;
  describe_format(project, "");
  project.write("test_a.py", std::string(silent_case) + case_that_fires);
  const ProcessResult result = project.run(
      {"--tests=test_a.py", "--analyzer=ruff", "--transform=respell-literal", "--", "--select=F401"});
  EXPECT_EQ(result.status, 3);
  EXPECT_THAT(result.out, AllOf(HasSubstr("test_a.py:1: not checked by ruff [rule-not-on]: it tests F541"),
                                HasSubstr("1 of 2 measured, 1 unverifiable")));
}

TEST(SilentRules, AreNoneInValidCodeOrInTheTestsOfAnotherAnalyzer) {
  REQUIRE_PROGRAM("oxlint");
  Project project;
  project.write("valid.rs",
                R"(fn t() { Tester::new(NoVoid::NAME, NoVoid::PLUGIN, vec!["f(1);"], vec![]).test(); })");
  project.write("other.js", R"(new RuleTester().run("own", rule, {valid: [], invalid: [{code: "f(1);"}]});)");
  const ProcessResult result =
      project.run({"--tests=.", "--analyzer=oxlint", "--transform=respell-literal", "--no-confirm"});
  EXPECT_THAT(result.out, AllOf(HasSubstr("had only cases of valid code: eslint(no-void)\n"),
                                Not(HasSubstr("no test case fired")), Not(HasSubstr("expects it"))));
}

TEST(ShardsOfTests, MergeIntoWhatOneSweepFinds) {
  REQUIRE_PROGRAM("ruff");
  Project project;
  describe_format(project, "arguments = ['--select={rule}']\n");
  project.write("test_a.py",
                std::string(case_that_fires) +
                    "lint('PLR1714', 'def f(a, b):\\n    if b and a != 1 and a != 2: return 1\\n')\n");
  const auto sweep = [&](const std::string& shard, const std::string& out) {
    return project.run({"--tests=test_a.py", "--analyzer=ruff", "--transform=parenthesize", "--no-reduce",
                        "--shard", shard, "--out", out});
  };
  ASSERT_EQ(sweep("1/1", "whole").status, 1);
  sweep("1/2", "one");
  sweep("2/2", "two");
  const ProcessResult merged = project.run({"merge", "one", "two"});
  ASSERT_EQ(merged.status, 1) << merged.err;
  EXPECT_EQ(project.findings(), project.findings("whole"));
  EXPECT_EQ(project.report().at("totals").at("steps"), project.report("whole").at("totals").at("steps"));
  EXPECT_EQ(project.report().at("groups").at(0).at("folder"),
            project.report("whole").at("groups").at(0).at("folder"));

  project.write("test_a.py", std::string(case_that_fires) + silent_case);
  sweep("2/2", "two");
  EXPECT_THAT(project.run({"merge", "one", "two"}).err, HasSubstr("they differ in the list of seeds"));
}

TEST(JavaCase, KeepsItsMethodWhenThisIsInParentheses) {
  Project project;
  project.write("A.java", "class A { void f() { this.g(); } private void g() { } }\n");
  const ProcessResult result = project.run({"variants", "A.java", "--transform=parenthesize", "--out=out"});
  EXPECT_THAT(result.out, AllOf(HasSubstr("with 1 step"), Not(HasSubstr("stopped"))));
}

}  // namespace
}  // namespace metamorphic::testing::of_silent_rules
