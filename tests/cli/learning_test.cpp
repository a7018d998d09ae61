// Rules that are meant to react are recognised without a list, and bugs beside them still fail.

#include <gmock/gmock.h>

#include "tests/cli/project.hpp"

namespace metamorphic::testing::of_learning {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

constexpr const char* seed = "int f(int a, int b)\n{\n    a = b + a; /*!*/\n    return a;\n}\n";
/// Q1 fires on each operand that is a name in parentheses.
constexpr const char* style_rule = R"(grep -noE '[=+*] \([a-z]+\)' "$file" | sed "s|:.*| Q1 $file|")";

class Learning : public ::testing::Test {
 protected:
  Learning() { project.write("src/a.c", seed); }

  int sweep(const std::vector<std::string>& more = {}, const std::string& transform = "parenthesize") {
    std::vector<std::string> words{"src", "--analyzer=fake", "--transform=" + transform, "--no-reduce"};
    words.insert(words.end(), more.begin(), more.end());
    return project.run(words).status;
  }

  [[nodiscard]] std::vector<std::string> by_design() const {
    std::vector<std::string> codes;
    const nlohmann::json rules = project.report().value("by_design", nlohmann::json::array());
    for (const nlohmann::json& rule : rules) codes.push_back(rule.at("code"));
    return codes;
  }

  Project project;
};

TEST_F(Learning, ARuleThatFiresOnPlainCodeTooIsNoFinding) {
  project.add_fake_analyzer(style_rule);
  EXPECT_EQ(sweep(), 0);
  EXPECT_THAT(by_design(), ElementsAre("Q1"));
  EXPECT_THAT(project.report().at("by_design").at(0).at("evidence").at(0).get<std::string>(),
              HasSubstr("plain program"));

  EXPECT_EQ(sweep({"--no-learning"}), 1);
  EXPECT_THAT(project.findings(), ElementsAre("parenthesize gained Q1"));
}

TEST_F(Learning, BugsOnTheSameLineStillFail) {
  // One needs a circumstance that plain code lacks. The other is a loss.
  project.add_fake_analyzer(std::string(style_rule) + R"(
grep -nF '(a); /*' "$file" | sed "s|:.*| Q2 $file|"
grep -qF '(b + a)' "$file" && continue)");
  EXPECT_EQ(sweep(), 1);
  EXPECT_THAT(project.findings(), ElementsAre("parenthesize gained Q2", "parenthesize lost marker"));
  EXPECT_THAT(by_design(), ElementsAre("Q1"));
}

TEST_F(Learning, AClaimAboutBehaviourOrACrashIsNeverByDesign) {
  project.add_fake_analyzer(R"(grep -noE '[=+*] \([a-z]+\)' "$file" | sed "s|:.*| uninitialised $file|"
grep -qF 'return (' "$file" && exit 9)");
  EXPECT_EQ(sweep(), 1);
  EXPECT_THAT(project.findings(), Contains("parenthesize gained uninitialised"));
  EXPECT_THAT(project.findings(), Contains(HasSubstr("parenthesize crash")));
  EXPECT_THAT(by_design(), IsEmpty());
}

TEST_F(Learning, TheCategoryOfACodeIsNotItsSubjectButStyleMayReactToNewCode) {
  project.add_fake_analyzer(
      R"(grep -q 'spare\|(a)' "$file" || printf "3 lint/complexity/noQ $file\n3 lint/style/useQ $file\n")");
  EXPECT_EQ(sweep({}, "insert-dead-store"), 1);
  EXPECT_THAT(project.findings(), ElementsAre("insert-dead-store lost lint/complexity/noQ"));
  EXPECT_THAT(by_design(), ElementsAre("lint/style/useQ"));
  EXPECT_EQ(sweep(), 1);
  EXPECT_THAT(by_design(), IsEmpty());
}

TEST_F(Learning, ARuleThatSpeaksOfSomethingElseIsNotExcusedByPlainCode) {
  project.add_fake_analyzer(R"(grep -noE '[=+*] \([a-z]+\)' "$file" | sed "s|:.*| magic-number $file|")");
  EXPECT_EQ(sweep(), 1);
  EXPECT_THAT(project.findings(), ElementsAre("parenthesize gained magic-number"));
}

TEST_F(Learning, ALanguageWithoutAPlainProgramIsProbedOnItsSeed) {
  project.write("own/a.own",
                "module M\nfn f(n: int) {\n  let a = 1;\n  let b = 2;\n  let c = 3;\n  let d = 4;\n}\n");
  project.write_executable("fake", R"(#!/bin/sh
awk '/let a / { print FILENAME ":" FNR " Q0" } /let [^a-d]|let [a-d][^ ]/ { print FILENAME ":" FNR " Q1" }' "$@"
)");
  project.write("metamorphic.toml", R"([analyzers.fake]
languages = ["own"]
command = ["./fake", "{files}"]
report.format = "lines"
report.pattern = '^(?P<file>.*):(?P<line>\d+) (?P<code>\S+)'
canary.own.text = "let a = 1;\n"
canary.own.code = "Q0"
)");
  EXPECT_EQ(project.run({"own", "--analyzer=fake", "--transform=alpha-rename", "--no-reduce"}).status, 1);
  EXPECT_THAT(project.findings(), ElementsAre("alpha-rename lost Q0"));
  EXPECT_THAT(by_design(), ElementsAre("Q1"));
}

TEST_F(Learning, ARuleAboutLongLinesIsKnownUnderAnyTransform) {
  project.write("src/a.c", "int f(int a)\n{\n    return a + " + std::string(80, ' ') + "1000; /*!*/\n}\n");
  project.add_fake_analyzer(R"(grep -nE '.{107}' "$file" | sed "s|:.*| Q3 $file|")");
  EXPECT_EQ(sweep(), 0);
  EXPECT_THAT(by_design(), ElementsAre("Q3"));
}

TEST_F(Learning, ShardsAgreeWithOneSweepAndOnlyWithTheSameOptions) {
  project.write("src/b.c", seed);
  project.add_fake_analyzer(style_rule);
  ASSERT_EQ(sweep({"--jobs=2"}), 0);
  sweep({"--shard=1/2", "--out=one"});
  sweep({"--shard=2/2", "--out=two"});
  ASSERT_EQ(project.run({"merge", "one", "two", "--out=both"}).status, 0);
  EXPECT_EQ(project.report("both").at("by_design"), project.report().at("by_design"));

  sweep({"--shard=2/2", "--out=two", "--no-expected"});
  EXPECT_EQ(project.run({"merge", "one", "two", "--out=both"}).status, 2);
}

TEST_F(Learning, NoExpectedDropsTheUsersEntriesToo) {
  project.add_fake_analyzer(style_rule);
  project.write("metamorphic.toml", file_text(project.path("metamorphic.toml")) + R"(
[[analyzers.fake.expected]]
rules = ["Q1"]
aspect = "parentheses"
reason = "Style."
)");
  EXPECT_EQ(sweep(), 0);
  EXPECT_THAT(by_design(), IsEmpty());
  EXPECT_EQ(sweep({"--no-expected"}), 0);
  EXPECT_THAT(by_design(), ElementsAre("Q1"));
}

TEST_F(Learning, InitWritesTheEntriesAndTheRejectionCodes) {
  project.write_executable("fake", R"(#!/bin/sh
awk '/\/\*!\*\// { print FILENAME ":" FNR ":1: Q0 see the manual" }
     /[=+*] \([a-z]+\)/ { print FILENAME ":" FNR ":1: Q1 see the manual" }
     /^[])]|\(=/ { print FILENAME ":" FNR ":1: Q9 see the manual" }
     /^f\(/ { print FILENAME ":" FNR ":1: Q4 see the manual" }' "$@"
)");
  const ProcessResult result = project.run({"init", "src", "--", "./fake"});
  ASSERT_EQ(result.status, 0) << result.err;
  const std::string written = file_text(project.path("metamorphic.toml"));
  EXPECT_THAT(written, HasSubstr("rejection-codes = [\"Q9\"]\n"));
  EXPECT_THAT(written, HasSubstr("rules = [\"Q1\"]\ntransform = [\"parenthesize\"]\n"));
  EXPECT_THAT(written, Not(HasSubstr("rules = [\"Q0\"]")));
  EXPECT_EQ(sweep({"--no-learning"}), 0);
}

TEST_F(Learning, RuffWithoutItsListsKeepsOnlyItsBug) {
  REQUIRE_PROGRAM("ruff");
  project.write("b.py", "def f(items):\n    first = items[0]\n    pair = first,\n    print(pair)\n");
  const ProcessResult result = project.run({"b.py", "--analyzer=ruff", "--no-expected", "--no-reduce",
                                            "--transform=join-lines", "--transform=alpha-rename"});
  EXPECT_EQ(result.status, 1) << result.out;
  EXPECT_THAT(project.findings(), Contains("join-lines lost COM818"));
  EXPECT_THAT(by_design(), ::testing::IsSupersetOf({"A001", "E702", "N806"}));
}

}  // namespace
}  // namespace metamorphic::testing::of_learning
