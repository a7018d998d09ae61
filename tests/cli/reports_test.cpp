// tests/page/ gives the same reports to a browser, a Markdown renderer and the schema of SARIF.

#include "cli/reports/reports.hpp"

#include <algorithm>
#include <filesystem>
#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <pugixml.hpp>

#include "cli/reports/formats.hpp"
#include "cli/reports/inert_text.hpp"
#include "core/support/digest.hpp"
#include "drivers/text.hpp"
#include "tests/cli/project.hpp"

namespace metamorphic::testing {
namespace {

using ::testing::Each;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

/// One file, which the analyzer `lint` measured.
SweepRecord record_that_held(const std::string& path = "a.c") {
  const Check check{.analyzer = "lint",
                    .status = Status::measured,
                    .diagnostics = 1,
                    .transforms = {{"reorder", {.steps = 3, .variants = 1}}},
                    .fired = {{"leak", 1}}};
  return {.analyzers = {{.name = "lint", .version = "1.0"}},
          .files = {{.path = path, .checks = {check}}},
          .transforms = {"reorder"}};
}

Finding& add_lost_leak(SweepRecord& record, Place place = {4, 3}, const std::string& text = "it leaks") {
  const Site site{.place = place,
                  .steps = {{.transform = "reorder", .description = text}},
                  .difference = {Kind::lost, {place, "leak", text}},
                  .object = "fill(void)"};
  std::vector<Finding>& findings = record.files.back().checks[0].findings;
  findings.push_back({.transform = "reorder",
                      .sites = {site},
                      .diff = "@@ -4,1 +4,1 @@\n-" + replace_all(text, "\n", "\n-") + "\n+b\n",
                      .confirmation = Confirmation::confirmed});
  record.groups = group_findings(record);
  return findings.back();
}

nlohmann::json sarif_run(const SweepRecord& record, std::size_t allowed = 0) {
  return nlohmann::json::parse(sarif_report({record, allowed})).at("runs").at(0);
}

std::string in_junit(const SweepRecord& record, const char* query, std::size_t allowed = 0) {
  pugi::xml_document document;
  EXPECT_TRUE(document.load_string(junit_report({record, allowed}).c_str()));
  return pugi::xpath_query(query).evaluate_string(document);
}

nlohmann::json data_in_page(const std::string& page) {
  const std::string opening = R"(id="data">)";
  const std::size_t begin = page.find(opening) + opening.size();
  return nlohmann::json::parse(page.substr(begin, page.find('<', begin) - begin));
}

void expect_no_format_passes(const SweepRecord& record, const std::string& reason) {
  const Overview overview(record, 0);
  const nlohmann::json invocation = sarif_run(record).at("invocations").at(0);
  EXPECT_EQ(invocation.at("executionSuccessful"), false);
  EXPECT_THAT(invocation.at("toolExecutionNotifications").dump(), HasSubstr(reason));
  EXPECT_THAT(in_junit(record, "//error/@message"), HasSubstr(reason));
  EXPECT_NE(in_junit(record, "/testsuites/@errors"), "0");
  EXPECT_THAT(github_annotations(overview), AllOf(StartsWith("::error title=No pass::"), HasSubstr(reason)));
  EXPECT_THAT(markdown_summary(overview), AllOf(StartsWith("## metamorphic: NO PASS"), HasSubstr(reason)));
  const nlohmann::json page = data_in_page(html_page(overview));
  EXPECT_EQ(page.at("verdict"), "NO PASS");
  EXPECT_THAT(page.at("obstacles").dump(), HasSubstr(reason));
}

TEST(Reports, ASweepThatHeldPassesInEveryFormat) {
  const SweepRecord record = record_that_held();
  EXPECT_EQ(sarif_run(record).at("invocations").at(0).at("executionSuccessful"), true);
  EXPECT_EQ(in_junit(record, "concat(/*/@tests, /*/@failures, /*/@errors, /*/@skipped)"), "2000");
  EXPECT_EQ(github_annotations({record, 0}), "");
  EXPECT_THAT(markdown_summary({record, 0}), StartsWith("## metamorphic: HELD, no new finding in 3 steps"));
  EXPECT_EQ(data_in_page(html_page({record, 0})).at("verdict"), "HELD");
}

TEST(Reports, NoFormatPassesASweepThatMeasuredNothing) {
  SweepRecord record = record_that_held();
  record.files[0].checks[0] = {.analyzer = "lint", .reason = "no-step"};
  expect_no_format_passes(record, "lint measured nothing");
  EXPECT_THAT(in_junit(record, "//skipped/@message"), HasSubstr("no-step"));
  record.files.clear();
  expect_no_format_passes(record, "lint measured nothing");
  expect_no_format_passes({}, "No analyzer ran");
}

TEST(Reports, NoFormatPassesAStoppedSweep) {
  SweepRecord record = record_that_held();
  record.complete = false;
  expect_no_format_passes(record, "stopped before its end");
}

TEST(Reports, NoFormatPassesABrokenAnalyzer) {
  SweepRecord record = record_that_held();
  record.analyzers[0].problem = "the canary is silent";
  expect_no_format_passes(record, "the canary is silent");
}

TEST(Reports, AnUnverifiableSeedIsAnErrorUnlessTolerated) {
  SweepRecord record = record_that_held();
  record.files.push_back(
      {.path = "b.c", .checks = {{.analyzer = "lint", .status = Status::unverifiable, .reason = "timeout"}}});
  expect_no_format_passes(record, "1 seed could not be checked");
  EXPECT_THAT(in_junit(record, "//testcase[@name='b.c']/error/@message"), HasSubstr("[timeout]"));
  EXPECT_EQ(in_junit(record, "concat(/*/@errors, /*/@skipped)", 1), "01");
  EXPECT_EQ(sarif_run(record, 1).at("invocations").at(0).at("executionSuccessful"), true);
  EXPECT_THAT(github_annotations({record, 1}), HasSubstr("::warning file=b.c,title=Not checked::"));
}

TEST(Reports, ANewFindingFailsAndAnAcceptedOneIsShownAsSuch) {
  SweepRecord record = record_that_held();
  Finding& finding = add_lost_leak(record);
  EXPECT_EQ(sarif_run(record).at("results").at(0).at("level"), "error");
  EXPECT_TRUE(sarif_run(record).at("results").at(0).at("suppressions").empty());
  EXPECT_EQ(in_junit(record, "//failure/@message"), "lint loses leak under reorder");
  EXPECT_THAT(
      github_annotations({record, 0}),
      StartsWith("::error file=a.c,line=4,title=Cause 1%3A Misled by the rewrite reorder::lint loses leak"));
  EXPECT_THAT(markdown_summary({record, 0}),
              StartsWith("## metamorphic: FAILED, 1 cause of 1 new finding\n"));

  finding.accepted = "reported upstream";
  EXPECT_EQ(sarif_run(record).at("results").at(0).at("suppressions").at(0).at("justification"),
            finding.accepted);
  EXPECT_EQ(in_junit(record, "/*/@failures"), "0");
  EXPECT_THAT(in_junit(record, "//system-out"), HasSubstr("accepted: reported upstream"));
  EXPECT_THAT(github_annotations({record, 0}), StartsWith("::notice file=a.c"));
  EXPECT_THAT(markdown_summary({record, 0}),
              AllOf(HasSubstr("HELD"), HasSubstr("because `reported upstream`")));
}

TEST(Reports, ADifferenceThatDidNotConfirmIsNoFinding) {
  SweepRecord record = record_that_held();
  add_lost_leak(record).confirmation = Confirmation::only_in_batch;
  record.groups = group_findings(record);
  EXPECT_TRUE(sarif_run(record).at("results").empty());
  EXPECT_EQ(in_junit(record, "/*/@failures"), "0");
}

TEST(Reports, TheNewHalfOfAnAcceptedMoveIsShown) {
  SweepRecord record = record_that_held();
  Finding& loss = add_lost_leak(record);
  loss.accepted = "known";
  loss.sites[0].difference.counterpart = "unused";
  add_lost_leak(record).sites[0].difference = {Kind::gained, {{4, 3}, "unused"}, "leak"};
  record.groups = group_findings(record);
  ASSERT_EQ(record.groups.size(), 1U);
  EXPECT_THAT(github_annotations({record, 0}),
              AllOf(StartsWith("::error file=a.c,line=4,"), HasSubstr("::lint gains unused")));
  EXPECT_THAT(markdown_summary({record, 0}), HasSubstr("In the smallest, `lint gains unused under reorder`"));
}

TEST(Reports, AFingerprintSurvivesALineMoveAndTellsFunctionsApart) {
  const auto fingerprint = [](Place place, const std::string& object) {
    SweepRecord record = record_that_held();
    add_lost_leak(record, place, "at line " + std::to_string(place.line)).sites[0].object = object;
    return sarif_run(record).at("results").at(0).at("partialFingerprints");
  };
  EXPECT_EQ(fingerprint({4, 3}, "f(int)"), fingerprint({90, 7}, "f(int)"));
  EXPECT_NE(fingerprint({4, 3}, "f(int)"), fingerprint({4, 3}, "f(long)"));
}

TEST(Reports, SarifEncodesPaths) {
  const auto uri = [](const std::string& path) {
    SweepRecord record = record_that_held(path);
    add_lost_leak(record);
    return sarif_run(record).at("/results/0/locations/0/physicalLocation/artifactLocation/uri"_json_pointer);
  };
  EXPECT_EQ(uri("./c:d/é #1?%\n\xff.c"), "c%3Ad/%C3%A9%20%231%3F%25%0A%FF.c");
  EXPECT_EQ(uri("/src/a b.c"), "file:///src/a%20b.c");
}

TEST(Reports, ColumnsAreConvertedFromBytesOrLeftOut) {
  TestFolder folder;
  const std::string text = "\xEF\xBB\xBF/*é😀*/ x;\r\n";
  SweepRecord record = record_that_held(folder.write("a.c", text));
  record.files[0].bytes = text.size();
  record.files[0].sha256 = sha256(text);
  add_lost_leak(record, {1, static_cast<std::uint32_t>(text.find('x') + 1)});
  const auto region = "/results/0/locations/0/physicalLocation/region"_json_pointer;
  EXPECT_EQ(sarif_run(record).at(region), R"({"startLine": 1, "startColumn": 9})"_json);
  EXPECT_THAT(github_annotations({record, 0}), HasSubstr(",line=1,col=9,"));
  folder.write("a.c", "x;\n");
  EXPECT_EQ(sarif_run(record).at(region), R"({"startLine": 1})"_json);
}

TEST(Reports, TheSummaryStaysWithinWhatGitHubTakes) {
  SweepRecord record = record_that_held();
  for (int index = 0; index < 40; ++index)
    add_lost_leak(record, {4, 3}, std::string(30000, '`')).transform = std::to_string(index);
  record.groups = group_findings(record);
  const std::string summary = markdown_summary({record, 0});
  EXPECT_LT(summary.size(), 64U * 1024U);
  EXPECT_THAT(summary, HasSubstr("- and 27 more\n"));
}

TEST(InertText, SpellsOutWhatWouldActAndKeepsTheRest) {
  using namespace std::string_view_literals;
  EXPECT_EQ(inert_line("a\0\x1b[2J\r\n\x7f\té😀"sv), "a\\x00\\x1b[2J\\x0d\\x0a\\x7f\té😀");
  EXPECT_EQ(inert_line("\xC2\x9B\xE2\x80\xA8\xEF\xBF\xBF"), "\\u009b\\u2028\\uffff");
  EXPECT_EQ(inert_line("\xFF.\xC0\xAF.\xED\xA0\x80.\xC3"), "\uFFFD.\uFFFD\uFFFD.\uFFFD\uFFFD\uFFFD.\uFFFD");
  EXPECT_EQ(inert_lines("a\r\nb\rc\n"), "a\nb\\x0dc\n");
  EXPECT_EQ(clipped("aé", 2), "a…");
}

/// The same bytes as the file's name, the message, the step, a line of the diff, a reason and a problem.
class AwkwardText : public ::testing::Test {
 protected:
  AwkwardText() {
    add_lost_leak(record, {4, 3}, raw);
    add_lost_leak(record, {5, 3}, raw).accepted = raw;
    record.analyzers[0].problem = raw;
    record.groups[0].seed = record.groups[0].variant = raw;
    record.groups[0].seed_diagnostics = {{{1, 2}, raw, raw}};
  }

  const std::string raw = "\x01\x1b\xff</script><!-- ]]> &\"\n::error::50%,\r```\n# [a](b) {0} {{data}} |";
  const std::string shown =
      "\\x01\\x1b\uFFFD</script><!-- ]]> &\"\\x0a::error::50%,\\x0d```\\x0a# [a](b) {0} {{data}} |";
  SweepRecord record = record_that_held(raw);
};

TEST_F(AwkwardText, LeavesNoControlCharacterOrInvalidByteInAnyFormat) {
  for (const auto render : {sarif_report, junit_report, github_annotations, markdown_summary, html_page}) {
    const std::string text = render({record, 0});
    EXPECT_EQ(text.find_first_of("\x01\x1b\r\xff"), std::string::npos);
    EXPECT_THAT(text, Not(HasSubstr("\\u001b")));
  }
}

TEST_F(AwkwardText, IsNoLinkOrPlaceholderInSarif) {
  EXPECT_THAT(sarif_run(record).at("/results/0/message/text"_json_pointer).get<std::string>(),
              HasSubstr("# \\[a\\](b) {{0}} {{{{data}}}} |"));
}

TEST_F(AwkwardText, IsTextInJUnit) {
  EXPECT_THAT(junit_report({record, 0}), AllOf(Not(HasSubstr("<!--")), Not(HasSubstr("]]> &amp;\""))));
  EXPECT_EQ(in_junit(record, "//testcase[failure]/@name"), shown);
  EXPECT_THAT(in_junit(record, "//failure"), HasSubstr("message: " + shown + "\n"));
}

TEST_F(AwkwardText, IsNoWorkflowCommand) {
  const std::string commands = github_annotations({record, 0});
  EXPECT_EQ(std::ranges::count(commands, '\n'), 3);
  EXPECT_THAT(split(commands, '\n'), Each(AllOf(StartsWith("::"), HasSubstr("::error::50%25,"))));
  EXPECT_THAT(commands, HasSubstr("%3A%3Aerror%3A%3A50%25%2C\\x0d```\\x0a# [a](b) {0} {{data}} |,line=4,"));
}

TEST_F(AwkwardText, IsCodeInMarkdown) {
  const std::string summary = markdown_summary({record, 0});
  EXPECT_THAT(summary, HasSubstr("- ```` " + shown + ":4 ```` ```` " + shown + " ````\n"));
  EXPECT_THAT(summary, AllOf(HasSubstr("\n````diff\n@@"), HasSubstr("\n+b\n````\n"), Not(HasSubstr("\n# "))));
}

TEST_F(AwkwardText, IsDataInThePage) {
  const nlohmann::json finding = data_in_page(html_page({record, 0})).at("/groups/0/findings/0"_json_pointer);
  EXPECT_EQ(finding.at("file"), shown);
  EXPECT_EQ(finding.at("message"), shown);
}

class ReportCommand : public ::testing::Test {
 protected:
  ReportCommand() {
    project.add_fake_analyzer(R"(grep -q '= (' "$file" && continue)");
    project.write("a.c", "int f(int a) {\n  int b = a + 1; /*!*/\n  return b;\n}\n");
  }

  int sweep(std::vector<std::string> options) {
    options.insert(options.begin(),
                   {"a.c", "--analyzer", "fake", "--transform", "parenthesize", "--no-reduce"});
    return project.run(options).status;
  }

  [[nodiscard]] std::vector<std::string> written(const std::string& folder = "metamorphic.out") const {
    std::vector<std::string> names = report_file_names();
    std::erase_if(names, [&](const std::string& name) {
      return !std::filesystem::exists(project.path(folder + "/" + name));
    });
    return names;
  }

  Project project;
};

TEST_F(ReportCommand, WritesThePageBesideTheRecordUnlessToldOtherwise) {
  ASSERT_EQ(sweep({}), 1);
  EXPECT_EQ(project.run({"report"}).status, 0);
  EXPECT_THAT(written(), ::testing::ElementsAre("report.html"));
  EXPECT_EQ(
      project.run({"report", "metamorphic.out/report.json", "--format", "junit", "--out", "to here"}).status,
      0);
  EXPECT_THAT(written("to here"), ::testing::ElementsAre("junit.xml"));
}

TEST_F(ReportCommand, AnnotatesAndAppendsToTheSummaryOfTheStep) {
  ASSERT_EQ(sweep({}), 1);
  const std::string step = project.write("step.md", "earlier\n");
  const ProcessResult result =
      run_process({.arguments = {METAMORPHIC_PROGRAM, "report", "--format", "github"},
                   .folder = project.path(),
                   .environment = {{"GITHUB_STEP_SUMMARY", step}}});
  EXPECT_THAT(result.out, StartsWith("::error file=a.c,line=2,"));
  EXPECT_EQ(file_text(step), "earlier\n\n" + file_text(project.path("metamorphic.out/summary.md")));
}

TEST_F(ReportCommand, SaysWhatIsWrongWithItsInput) {
  const auto complaint = [&](const std::vector<std::string>& arguments) {
    const ProcessResult result = project.run(arguments);
    EXPECT_EQ(result.status, 2);
    return result.err;
  };
  EXPECT_THAT(complaint({"report", "--format", "sarfi"}), HasSubstr("did you mean 'sarif'"));
  EXPECT_THAT(complaint({"report"}), HasSubstr("cannot read the record"));
  ASSERT_EQ(sweep({}), 1);
  EXPECT_THAT(complaint({"report", "--teeth", "a.c"}), HasSubstr("cannot use a.c as the results of 'teeth'"));
  EXPECT_THAT(complaint({"report", "--out", "a.c"}), HasSubstr("cannot write"));
  project.write("cut.json", file_text(project.path("metamorphic.out/report.json")).substr(0, 200));
  EXPECT_THAT(complaint({"report", "cut.json"}), HasSubstr("cannot read the record cut.json"));
  EXPECT_THAT(written(), ::testing::IsEmpty());
}

}  // namespace
}  // namespace metamorphic::testing
