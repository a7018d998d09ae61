#include <algorithm>
#include <filesystem>

#include <gmock/gmock.h>

#include "tests/cli/project.hpp"

namespace metamorphic::testing {
namespace {

using ::testing::HasSubstr;

/// Three seeds and an analyzer that loses its diagnostic when `b = 2` comes first.
void set_up(Project& project, const std::string& shell_code = "") {
  for (const std::string name : {"a", "bb", "ccc"}) {
    project.write("src/" + name + ".c",
                  "#include \"limit.h\"\nint " + name +
                      "(int a, int b)\n{\n    a = 1; /*!*/\n    b = 2;\n    return a + b;\n}\n");
  }
  project.write("src/limit.h", "#define LIMIT 1\n");
  project.add_fake_analyzer(shell_code + "\n" + R"(grep -A1 'b = 2' "$file" | grep -q 'a = 1' && continue)");
}

std::vector<std::string> sweep_with(const std::vector<std::string>& more) {
  std::vector<std::string> arguments{"src",
                                     "--analyzer=fake",
                                     "--names=4",
                                     "--transform=alpha-rename",
                                     "--transform=reorder",
                                     "--transform=insert-dead-store"};
  arguments.insert(arguments.end(), more.begin(), more.end());
  return arguments;
}

int runs_of(const Project& project, const std::vector<std::string>& more = {}) {
  EXPECT_EQ(project.run(sweep_with(more)).status, 1);
  return project.report().at("totals").at("analyzer_runs");
}

TEST(Groups, ShowTheSmallestAndListTheOthers) {
  Project project;
  set_up(project);
  const ProcessResult result = project.run(sweep_with({}));
  EXPECT_THAT(result.out, HasSubstr("FAILED: 1 cause, with 3 findings in 1 group"));
  const auto group = project.report().at("groups").at(0);
  EXPECT_EQ(group.at("files"), nlohmann::json::array({"src/a.c", "src/bb.c", "src/ccc.c"}));
  EXPECT_EQ(group.at("lines"), 5);
}

TEST(Groups, ShowAChangeOfCodeAsOneMove) {
  Project project;
  set_up(
      project,
      R"(grep -A1 'b = 2' "$file" | grep -q 'a = 1' && grep -n 'a = 1' "$file" | sed "s|:.*| sibling $file|")");
  EXPECT_THAT(project.run(sweep_with({"--no-reduce"})).out, HasSubstr("fake changes marker to sibling"));
  EXPECT_EQ(project.report().at("groups").size(), 1U);
  EXPECT_EQ(project.findings().size(), 2U);
}

TEST(Cache, ForgetsWhenAnythingThatMattersChanges) {
  Project project;
  set_up(project);
  EXPECT_GT(runs_of(project), 0);
  EXPECT_EQ(runs_of(project), 0);
  project.write("src/limit.h", "#define LIMIT 2\n");
  EXPECT_GT(runs_of(project), 0);
  project.write_executable("fake", file_text(project.path("fake")) + "# rebuilt\n");
  EXPECT_GT(runs_of(project), 0);
  EXPECT_GT(runs_of(project, {"--no-cache"}), 0);
  EXPECT_EQ(runs_of(project), 0);
}

TEST(Cache, OutlivesANewExpectationThatShardsMustAgreeOn) {
  Project project;
  set_up(project);
  EXPECT_GT(runs_of(project), 0);
  const std::string before = project.report().at("analyzers").at(0).at("digest");
  project.write("metamorphic.toml", file_text(project.path("metamorphic.toml")) +
                                        "\n[[analyzers.fake.expected]]\nrules = ['other']\n"
                                        "aspect = 'names'\nreason = 'It is about names.'\n");
  EXPECT_EQ(runs_of(project), 0);
  EXPECT_NE(project.report().at("analyzers").at(0).at("digest"), before);
}

TEST(Cache, IsSetAsideWhenDamaged) {
  Project project;
  set_up(project);
  project.write("shared.sqlite", std::string(5000, 'x'));
  const ProcessResult result = project.run(sweep_with({"--cache=shared.sqlite"}));
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.err, HasSubstr("shared.sqlite"));
  EXPECT_EQ(runs_of(project, {"--cache=shared.sqlite"}), 0);
}

TEST(Cache, LetsAStoppedSweepGoOn) {
  for (const std::string signal : {"INT", "KILL"}) {
    Project project;
    const TestFolder elsewhere;
    // Only the first to make the folder succeeds.
    set_up(project, R"(grep -q spare "$file" && mkdir ')" + elsewhere.path("stopped") +
                        "' 2>/dev/null && kill -" + signal + " $PPID && sleep 1");
    const ProcessResult stopped = project.run(sweep_with({"--batch=1", "--jobs=1"}));
    EXPECT_EQ(stopped.status, signal == "INT" ? 130 : 9);
    EXPECT_TRUE(signal == "KILL" || project.report().at("complete") == false);
    const int resumed = runs_of(project, {"--batch=1"});
    const auto findings = project.report().at("findings");
    EXPECT_LT(resumed, runs_of(project, {"--batch=1", "--cache=new.sqlite"}));
    EXPECT_EQ(project.report().at("findings"), findings);
  }
}

TEST(Shards, MergeIntoTheReportOfOneSweep) {
  Project project;
  set_up(project);
  ASSERT_EQ(project.run(sweep_with({"--out=whole"})).status, 1);
  std::vector<int> variants;
  for (const std::string shard : {"1", "2", "3"}) {
    EXPECT_LE(project.run(sweep_with({"--shard=" + shard + "/3", "--out=s" + shard})).status, 1);
    variants.push_back(project.report("s" + shard).at("totals").at("variants"));
  }
  EXPECT_LE(std::ranges::max(variants) - std::ranges::min(variants), 2);
  EXPECT_EQ(project.run({"merge", "s3", "s1/report.json", "s2", "--out=merged"}).status, 1);

  auto whole = project.report("whole");
  auto merged = project.report("merged");
  for (nlohmann::json* report : {&whole, &merged}) {
    report->erase("timing");
    report->at("totals").erase("analyzer_runs");
    report->at("analyzers").at(0).erase("runs");
  }
  EXPECT_EQ(merged, whole) << nlohmann::json::diff(whole, merged).dump(1);
  EXPECT_EQ(
      project.run({"replay", "merged/" + merged.at("groups").at(0).at("folder").get<std::string>()}).status,
      1);
}

TEST(Shards, AreRefusedWhenMissingDoubledOrMismatched) {
  Project project;
  set_up(project);
  const auto shard = [&](const std::string& which, const std::string& out, const std::string& option) {
    EXPECT_LE(project.run(sweep_with({"--shard=" + which, "--out=" + out, "--no-reduce", option})).status, 1);
  };
  const auto complaint = [&](const std::string& second) {
    const ProcessResult result = project.run({"merge", "first", second});
    EXPECT_EQ(result.status, 2);
    return result.err;
  };
  shard("1/2", "first", "--jobs=1");
  shard("2/2", "other-names", "--random-seed=5");
  project.write("src/a.c", file_text(project.path("src/a.c")) + "\n");
  shard("2/2", "other-seed", "--jobs=1");
  project.write("cut.json", file_text(project.path("first/report.json")).substr(0, 300));

  EXPECT_THAT(complaint("--out=merged"), HasSubstr("shard 2/2 is missing"));
  EXPECT_THAT(complaint("first"), HasSubstr("are both shard 1"));
  EXPECT_THAT(complaint("other-names"), HasSubstr("the options"));
  EXPECT_THAT(complaint("other-seed"), HasSubstr("the content of src/a.c"));
  EXPECT_THAT(complaint("cut.json"), HasSubstr("it is no report"));
}

TEST(Budget, ThatSufficesChangesNothingAndOneThatDoesNotIsNoPass) {
  Project project;
  set_up(project);
  EXPECT_EQ(project.run(sweep_with({"--out=free"})).status, 1);
  EXPECT_EQ(project.run(sweep_with({"--time=1h"})).status, 1);
  EXPECT_EQ(project.report().at("files"), project.report("free").at("files"));
  EXPECT_EQ(project.report().at("findings"), project.report("free").at("findings"));

  const ProcessResult hurried = project.run(sweep_with({"--time=0.000001s"}));
  EXPECT_EQ(hurried.status, 3);
  EXPECT_THAT(hurried.out, HasSubstr("4 files not measured"));
}

TEST(Budget, StopsAConfirmationKeepsTheDifferenceAndGoesOnFromThere) {
  Project project;
  const TestFolder elsewhere;
  // Only a run that confirms has a single file. That of a.c hangs until the folder `quick` exists.
  set_up(project, "[ $# = 1 ] && grep -q 'int a(' \"$file\" && [ -e '" + elsewhere.path("seen") +
                      "' ] && ! mkdir '" + elsewhere.path("quick/x") +
                      "'$$ 2>/dev/null && sleep 500\n"
                      "[ $# = 1 ] || touch '" +
                      elsewhere.path("seen") + "'");
  const std::vector<std::string> sweep{"src", "--analyzer=fake", "--transform=reorder", "--no-reduce"};
  std::vector<std::string> hurried = sweep;
  hurried.emplace_back("--time=3s");
  const ProcessResult result = project.run(hurried);
  EXPECT_NE(result.status, 0);
  EXPECT_THAT(result.out, HasSubstr("seen, and not confirmed"));
  EXPECT_EQ(project.report().at("discarded").at(0).at("confirmation"), "out-of-time");

  std::filesystem::create_directory(elsewhere.path("quick"));
  EXPECT_EQ(project.run(sweep).status, 1);
  EXPECT_EQ(project.report().at("findings").size(), 3U);
}

TEST(ChangedSince, LimitsTheSweepToChangedSeeds) {
  REQUIRE_PROGRAM("git");
  Project project;
  set_up(project);
  for (const std::vector<std::string>& command :
       {std::vector<std::string>{"git", "init", "-q"},
        {"git", "add", "src"},
        {"git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", "commit", "-qm", "Seeds"}}) {
    ASSERT_TRUE(run_process({.arguments = command, .folder = project.path()}).succeeded());
  }
  EXPECT_EQ(project.run(sweep_with({"--changed-since=HEAD"})).status, 0);
  project.write("src/bb.c", file_text(project.path("src/bb.c")) + "\n");
  EXPECT_EQ(project.run(sweep_with({"--changed-since=HEAD"})).status, 1);
  EXPECT_EQ(project.report().at("totals").at("files"), 1);
  EXPECT_EQ(project.run(sweep_with({"--changed-since=no-such-revision"})).status, 2);
}

}  // namespace
}  // namespace metamorphic::testing
