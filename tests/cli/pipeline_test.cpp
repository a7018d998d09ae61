#include <gmock/gmock.h>

#include "tests/cli/project.hpp"

namespace metamorphic::testing::of_pipelines {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

constexpr const char* with_a_mark =
    "int f(int a, int b)\n{\n    a = 1; /*!*/\n    b = 2;\n    return a + b;\n}\n";

/// The extractor prints a fact for each mark on an odd line. `sort` writes its output, and `sed` is the
/// checker.
void add_pipeline(Project& project, const std::string& misbehaviour = "") {
  project.write_executable("extract",
                           "#!/bin/sh\n" + misbehaviour +
                               "\necho facts; grep -nF '/*!*/' \"$1\" | grep '^[0-9]*[13579]:'; true\n");
  project.write("metamorphic.toml", R"([analyzers.piped]
languages = ["c"]
command = ["sed", "-n", 's/:.*/ marked/p', "{files}"]
report.format = "lines"
report.pattern = '^(?P<line>\d+) (?P<code>\w+)'
canary.c = { text = "/*!*/\n", code = "marked" }

[[analyzers.piped.stages]]
command = ["./extract", "{files}"]
output = "facts.txt"

[[analyzers.piped.stages]]
command = ["sort", "-o", "{output}", "{files}"]
output = "sorted facts.txt"
)");
}

ProcessResult sweep_piped(const Project& project) {
  return project.run({"a.c", "--analyzer", "piped", "--transform", "reorder", "--no-reduce"});
}

TEST(Pipeline, FindsABreakOfAStageAndShowsACommandThatRunsThemAll) {
  Project project;
  add_pipeline(project);
  project.write("a.c", with_a_mark);
  EXPECT_EQ(sweep_piped(project).status, 1);
  EXPECT_THAT(project.findings(), ElementsAre("reorder lost marked"));
  const std::string folder = project.path("metamorphic.out/findings/piped-marked-lost-reorder");
  const std::string issue = file_text(folder + "/issue.md");
  const std::size_t start = issue.find("sh -c");
  ASSERT_NE(start, std::string::npos) << issue;
  const std::string command = issue.substr(start, issue.find('\n', start) - start);
  EXPECT_EQ(run_process({.arguments = {"sh", "-c", command}, .folder = folder + "/seed"}).out, "3 marked\n")
      << issue;

  // The cache must not answer for a stage that has changed.
  add_pipeline(project, "sed 's/b = 2/&; \\/*!*\\//' \"$1\" | grep -cF '/*!*/' | sed 's/$/:/'; exit");
  EXPECT_EQ(sweep_piped(project).status, 0);
}

TEST(Pipeline, DoesNotTakeAFailedOrEmptyStageForSilence) {
  Project project;
  project.write("a.c", with_a_mark);
  for (const auto& [misbehaviour, words] :
       {std::pair("exit 4", "the stage that makes facts.txt exited with status 4"),
        std::pair("exit 0", "the stage that makes facts.txt made nothing")}) {
    add_pipeline(project, std::string("grep -q return \"$1\" && ") + misbehaviour);
    const ProcessResult result = sweep_piped(project);
    EXPECT_EQ(result.status, 3);
    EXPECT_THAT(result.out, HasSubstr(words));
  }
}

TEST(Pipeline, TrustsSilenceOnlyAboutASeedThatCompiles) {
  Project project;
  add_pipeline(project);
  project.write("a.c", "int f(int a, int b)\n{\n    a = 1;\n    b = 2;\n    return a + b;\n}\n");
  EXPECT_EQ(sweep_piped(project).status, 0);
  project.write("a.c", "int f(int a, int b)\n{\n    a = 1;\n    b = 2;\n    return a.x + b;\n}\n");
  const ProcessResult result = sweep_piped(project);
  EXPECT_EQ(result.status, 3);
  EXPECT_THAT(result.out, HasSubstr("[seed-invalid]"));
}

}  // namespace
}  // namespace metamorphic::testing::of_pipelines
