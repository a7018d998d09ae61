// The causes, as the terminal, their folders and the reports show them.

#include "cli/reports/to_do.hpp"

#include <algorithm>
#include <filesystem>
#include <string>
#include <vector>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "cli/render/screen.hpp"
#include "cli/render/text.hpp"
#include "cli/reports/formats.hpp"
#include "drivers/text.hpp"
#include "tests/cli/project.hpp"

namespace metamorphic::testing {
namespace {

using ::testing::AllOf;
using ::testing::ContainsRegex;
using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

class ShownCauses : public ::testing::Test {
 protected:
  /// Each is in a file of its own.
  Check& add_seed() {
    const Check check{.analyzer = "lint",
                      .status = Status::measured,
                      .diagnostics = 1,
                      .transforms = {{"reorder", {.steps = 3, .variants = 1}}}};
    record.files.push_back({.path = fmt::format("s{}.c", record.files.size()), .checks = {check}});
    return record.files.back().checks[0];
  }

  Finding& add(const std::string& trigger, const std::string& code, Kind kind = Kind::lost) {
    const Site site{.place = {4, 3},
                    .steps = {{.transform = "reorder", .description = "swap"}},
                    .difference = {kind, {{4, 3}, code, "it is wrong"}},
                    .trigger = trigger};
    return add_seed().findings.emplace_back(Finding{.transform = "reorder",
                                                    .sites = {site},
                                                    .diff = "@@ -4,1 +4,1 @@\n-a\n+b\n",
                                                    .confirmation = Confirmation::confirmed});
  }

  void add_by_design(const std::string& code, std::size_t count, const std::string& text = "It is short") {
    add_seed().expected.push_back({"alpha-rename", code, Kind::gained, text, count, false, true, text});
  }

  Overview overview() {
    record.groups = group_findings(record);
    return {record, 0};
  }

  std::string printed(bool is_verbose = false) {
    record.groups = group_findings(record);
    const Screen screen = screen_of(Overview(record, 0), {.out = "out", .is_verbose = is_verbose});
    return screen.causes + screen.summary;
  }

  nlohmann::json sarif_results() {
    return nlohmann::json::parse(sarif_report(overview())).at("/runs/0/results"_json_pointer);
  }

  SweepRecord record{.analyzers = {{.name = "lint", .version = "1.0"}}, .transforms = {"reorder"}};
};

TEST_F(ShownCauses, ABigSweepFitsOnAScreenAndSaysWhereTheRestIs) {
  for (int index = 0; index < 200; ++index) {
    Finding& finding = add(fmt::format("trigger {}", index % 40), fmt::format("rule{}", index));
    finding.sites[0].is_contrived = index % 40 >= 30;
    finding.diff += std::string(500, '-') + "\n" + replace_all(std::string(60, '+'), "+", "+x\n");
    record.files.back().not_understood = {{"f", 1, "syntax-error"}};
    record.files.back().functions = 1;
    record.files.back().checks[0].diagnostics = 0;
    record.files.back().checks[0].expected = {
        {"reorder", std::to_string(index), Kind::lost, "Limit", 1, true}};
  }
  for (int index = 0; index < 20; ++index)
    add_seed() = {.analyzer = "lint", .status = Status::unverifiable, .reason = "timeout"};
  const std::string text = printed();
  // Three announcements and the last line make 45.
  EXPECT_LE(rows_of(text), 41U) << text;
  EXPECT_THAT(text, StartsWith("cause 1: Misled by trigger 0\ns0.c:4:3: lint loses rule0 [reorder]\n"));
  EXPECT_THAT(text, ContainsRegex("\n  2-lint-trigger-[0-9]+ +Misled by trigger [0-9]+: 5 in rule"));
  EXPECT_THAT(text, HasSubstr(" more in out/causes/README.md (10 in code that nobody writes)\n"));
  EXPECT_THAT(text, HasSubstr("s200.c: not checked by lint [timeout]:  (and 19 more in the report)"));
  EXPECT_THAT(text, HasSubstr("WARNING: no diagnostic appeared"));
  EXPECT_THAT(printed(true), AllOf(HasSubstr("cause 40: "), HasSubstr("s199.c:4:3: lint loses rule199")));
}

TEST_F(ShownCauses, FewCausesHaveAnExampleEachAndAContrivedOneIsLast) {
  add("a dead branch", "crash", Kind::crash).sites[0].is_contrived = true;
  add("a loop", "leak");
  add("a loop", "null");
  const std::string text = printed();
  EXPECT_THAT(text, StartsWith("cause 1: Misled by a loop\ns1.c:4:3: lint loses leak [reorder]\n"));
  EXPECT_THAT(text, HasSubstr("  also: s2.c:4:3: lint loses null [reorder]\n"));
  EXPECT_THAT(text, HasSubstr("  issue: out/causes/1-lint-loop/issue.md\n"));
  EXPECT_THAT(text, HasSubstr("cause 2: A crash on a dead branch (it needs code that nobody writes)\ns0.c"));
}

TEST_F(ShownCauses, SarifAndAnnotationsFollowTheRank) {
  add("a loop", "noise", Kind::gained);
  add("a block", "leak");
  add("a block", "null");
  const nlohmann::json results = sarif_results();
  ASSERT_EQ(results.size(), 3U);
  EXPECT_EQ(results[0].at("rank"), 100);
  EXPECT_EQ(results[1].at("rank"), 100);
  EXPECT_EQ(results[2].at("rank"), 50);
  EXPECT_EQ(results[2].at("/properties/cause/issue"_json_pointer), "causes/2-lint-loop/issue.md");
  EXPECT_THAT(results[0].at("message").dump(), HasSubstr("Cause 1: Misled by a block\\nlint loses leak"));
  EXPECT_FALSE(results[0].contains("baselineState"));
  const std::string commands = github_annotations(overview());
  EXPECT_THAT(split(commands, '\n'),
              ::testing::ElementsAre(HasSubstr("s1.c"), HasSubstr("s0.c"), HasSubstr("s2.c")));
}

TEST_F(ShownCauses, AnOldFindingIsNeitherNewNorAccepted) {
  record.analyzers[0].against = "0.9";
  add("a loop", "leak").since = "old";
  add("a block", "null").since = "new";
  record.fixed = {{"lint", "gone.c", "reorder", "free", Kind::lost, 7, "it is freed"}};
  const std::string fixed = "lint no longer loses free under reorder";
  EXPECT_THAT(printed(), AllOf(HasSubstr("1.0, against 0.9\n"), HasSubstr("1 new finding, 1 old, 1 fixed\n"),
                               HasSubstr("gone.c:7: fixed: " + fixed), Not(HasSubstr("accepted")),
                               Not(HasSubstr("leak"))));
  const nlohmann::json results = sarif_results();
  ASSERT_EQ(results.size(), 3U);
  EXPECT_EQ(results[0].at("baselineState"), "new");
  EXPECT_EQ(results[1].at("baselineState"), "unchanged");
  EXPECT_TRUE(results[1].at("suppressions").empty());
  EXPECT_EQ(results[2].at("baselineState"), "absent");
  EXPECT_THAT(junit_report(overview()),
              AllOf(HasSubstr("failures=\"1\""), HasSubstr("since: old"), HasSubstr(fixed)));
  EXPECT_THAT(markdown_summary(overview()),
              AllOf(StartsWith("## metamorphic: FAILED, 1 cause of 1 new finding, 1 old, 1 fixed\n"),
                    HasSubstr("### Old findings"), HasSubstr(fixed), Not(HasSubstr("### Accepted"))));
}

TEST_F(ShownCauses, ARuleThatIsByDesignIsNamedOnceAndFailsNothing) {
  add_by_design("rare", 1);
  add_by_design("short-name", 4);
  add_by_design("short-name", 5);
  EXPECT_THAT(printed(), AllOf(HasSubstr("by design  probably 2 rules (short-name 9, rare 1)\n"),
                               HasSubstr("out/by-design.toml\n"), HasSubstr("expected   0 differences\n")));
  EXPECT_THAT(markdown_summary(overview()),
              AllOf(HasSubstr("HELD"), HasSubstr("`lint short-name`, with 9 differences"),
                    HasSubstr("```toml\n[[analyzers.lint.expected]]\nrules = [\"short-name\"]")));
}

TEST_F(ShownCauses, TheEntriesCanBePastedWhateverTheAnalyzerSaid) {
  add_by_design("short-name", 2, "\"a\"\r\n[broken\x1b\xff");
  record.files[0].path = "a\nb = .c";
  record.files[0].checks[0].analyzer = "ruff";
  Project project;
  write_to_do(Overview(record, 0), project.path("out"));
  EXPECT_THAT(
      file_text(project.path("out/by-design.toml")),
      HasSubstr("# In a\\x0ab = .c: \"a\"\\x0d\\x0a[broken\\x1b\uFFFD\n[[analyzers.ruff.expected]]\n"));
  const ProcessResult result = project.run({"list", "transforms", "--config=out/by-design.toml"});
  EXPECT_EQ(result.status, 0) << result.err;
}

TEST_F(ShownCauses, AnIssueNeedsNoFolderAndKeepsTextAsText) {
  add("../<b> [x](y)", "leak");
  add("../<b> [x](y)", "null");
  const Overview shown = overview();
  ASSERT_EQ(shown.causes.size(), 1U);
  EXPECT_EQ(shown.causes[0].folder, "1-lint-b-x-y");
  EXPECT_THAT(cause_issue(shown.causes[0], ""),
              AllOf(StartsWith("# lint: Misled by ../\\<b\\> \\[x\\](y)\n"), HasSubstr("```diff\n@@ -4,1"),
                    EndsWith("- `loses null under reorder`: 1 finding, first at `s1.c:4`\n")));
}

TEST(CauseFolders, AreWrittenMergedGuardedAndReplaced) {
  Project project;
  project.add_fake_analyzer(R"(grep -q '= (' "$file" && echo "2 other $file" && continue)");
  project.write("a.c", "int f(int a) {\n  int b = a + 1; /*!*/\n  return b;\n}\n");
  project.write("b.c", "int g(int a) {\n  int b = a + 1;\n  return b;\n}\n");
  const auto sweep = [&](const std::string& path, const std::string& option) {
    return project.run({"a.c", path, "--analyzer=fake", "--transform=parenthesize", "--no-reduce", option});
  };
  const ProcessResult result = sweep("b.c", "--jobs=1");
  EXPECT_THAT(result.out, EndsWith("FAILED: 1 cause, with 3 findings in 2 groups\n"));
  EXPECT_EQ(std::ranges::count(result.err, '\n'), 1) << result.err;
  const std::string issue_path = "/causes/1-fake-parentheses/issue.md";
  const std::string issue = file_text(project.path("metamorphic.out" + issue_path));
  EXPECT_THAT(issue, AllOf(StartsWith("# fake: Misled by parentheses\n"), HasSubstr("int b = a + 1; /*!*/"),
                           HasSubstr("(../../findings/fake-other-gained-parenthesize/)")));
  EXPECT_THAT(file_text(project.path("metamorphic.out/causes/README.md")),
              HasSubstr("(1-fake-parentheses/issue.md)"));
  EXPECT_THAT(project.run({"merge", "metamorphic.out", "--out=merged", "--verbose"}).out,
              ContainsRegex("\nb.c:2:[0-9]+: fake gains other .parenthesize.\n  message:"));
  EXPECT_EQ(file_text(project.path("merged" + issue_path)), issue);

  EXPECT_EQ(sweep(project.write("metamorphic.out/causes/mine.c", "int x;\n"), "--jobs=1").status, 2);
  project.write("metamorphic.out/by-design.toml", file_text(project.path("metamorphic.toml")));
  EXPECT_THAT(project.run({"a.c", "--analyzer=reference", "--config=metamorphic.out/by-design.toml"}).err,
              HasSubstr("copy its entries"));
  project.add_fake_analyzer("");
  EXPECT_EQ(sweep("b.c", "--jobs=1").status, 0);
  EXPECT_FALSE(std::filesystem::exists(project.path("metamorphic.out/causes")));
  EXPECT_FALSE(std::filesystem::exists(project.path("metamorphic.out/by-design.toml")));
}

}  // namespace
}  // namespace metamorphic::testing
