#include <filesystem>

#include <fmt/core.h>

#include "tests/cli/fault_project.hpp"

namespace metamorphic::testing::of_previous_builds {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

/// The analyzer `fake` loses its diagnostic when `a = 1` and `b = 2` change places.
class Against : public FaultProject {
 protected:
  static std::string loses_if(const std::string& condition) { return condition + " && continue"; }

  /// A build at `path` that runs `shell_code` for each file. That of the project is left as it was.
  void add_build(const std::string& path, const std::string& shell_code) {
    const std::string own = file_text(project.path("fake"));
    project.add_fake_analyzer(shell_code);
    project.write_executable(path, file_text(project.path("fake")));
    project.write_executable("fake", own);
  }

  /// Each finding as "file since".
  [[nodiscard]] Words ages(const std::string& out = "metamorphic.out") const {
    Words all;
    const nlohmann::json report = project.report(out);
    for (const nlohmann::json& finding : report.at("findings"))
      all.push_back(finding.at("file").get<std::string>() + " " + finding.value("since", "undated"));
    return all;
  }

  [[nodiscard]] nlohmann::json fixed(const std::string& out = "metamorphic.out") const {
    return project.report(out).at("fixed");
  }

  /// Too much for the previous build to sweep it unasked.
  void add_long_seed() { project.write("src/long.c", "/* " + std::string(3000, 'x') + " */\n" + seed); }
};

TEST_F(Against, OnlyANewFindingFails) {
  add_build("sound", "");
  EXPECT_EQ(run(sweep({"--against=sound"})), 1) << printed;
  EXPECT_THAT(ages(), ElementsAre("src/a.c new"));
  EXPECT_THAT(printed, AllOf(HasSubstr("found: "), Not(HasSubstr("seems to be the same"))));
  EXPECT_THAT(fixed(), IsEmpty());

  add_build("faulty", ": another build\n" + loses_if(is_swapped));
  EXPECT_EQ(run(sweep({"--against=faulty"})), 0) << printed;
  EXPECT_THAT(ages(), ElementsAre("src/a.c old"));
  EXPECT_THAT(printed, Not(HasSubstr("found: ")));
  EXPECT_EQ(project.report().at("totals").at("old"), 1);
  EXPECT_EQ(project.report().at("totals").at("accepted"), 0);
  EXPECT_EQ(run({"verify", "--inputs=."}), 0) << printed;
  EXPECT_EQ(run({"gate", "--update", "--accepted=accepted.toml", "--accept=Known"}), 0) << printed;
  EXPECT_THAT(printed, AllOf(HasSubstr("added 0 findings"), HasSubstr("1 old")));
}

TEST_F(Against, TheSameBuildIsPointedOut) {
  add_build("copy", std::string("\n") + loses_if(is_swapped));
  EXPECT_EQ(run(sweep({"--against=copy"})), 0) << printed;
  EXPECT_THAT(printed, HasSubstr("seems to be the same"));
}

TEST_F(Against, APreviousBuildThatDoesNotWorkIsNoPass) {
  add_build("mute", "continue");
  EXPECT_EQ(run(sweep({"--against=mute"})), 3);
  EXPECT_THAT(printed, AllOf(HasSubstr("the previous build cannot be used"), HasSubstr("start-up check")));
  EXPECT_EQ(run(sweep({"--against=./absent"})), 2);
  EXPECT_EQ(run(sweep({"--against=src"})), 2);
  EXPECT_THAT(printed, HasSubstr("holds no build of fake"));
  EXPECT_EQ(run(sweep({"--against=mute", "--analyzer=reference"})), 2);
}

TEST_F(Against, WhatThePreviousBuildCouldNotSeeIsNew) {
  for (const std::string fate : {"continue", "exit 9"}) {
    add_build("blind", R"(grep -q 'int f' "$file" && )" + fate);
    EXPECT_EQ(run(sweep({"--against=blind"})), 1) << printed;
    EXPECT_THAT(ages(), ElementsAre("src/a.c new"));
  }
}

TEST_F(Against, AnOldSiteDoesNotHideANewOne) {
  project.write(
      "src/b.c",
      std::string(seed) + "int g(int c, int d)\n{\n    c = 3; /*!*/\n    d = 4;\n    return c + d;\n}\n");
  // It reports the marker of each assignment that does not follow one of these.
  const auto blind_after = [](const char* pattern) {
    return fmt::format(
        R"(awk '/\*!\*/ && !after {{ print FNR, "marker", FILENAME }} {{ after = /{}/ }}' "$file"
continue)",
        pattern);
  };
  project.add_fake_analyzer(blind_after("b = 2|d = 4"));
  add_build("before", blind_after("b = 2"));
  EXPECT_EQ(run(sweep({"--against=before"})), 1) << printed;
  EXPECT_THAT(ages(), ElementsAre("src/a.c old", "src/b.c new"));
  const nlohmann::json finding = project.report().at("findings").at(1);
  EXPECT_EQ(finding.at("line"), 9);
  EXPECT_EQ(finding.at("confirmation"), "confirmed");
}

TEST_F(Against, NoAgeRestsOnABatch) {
  project.write("src/b.c", std::string(seed) + "\n");
  add_build("only-alone", "[ $# = 1 ] && " + loses_if(is_swapped));
  EXPECT_EQ(run(sweep({"--against=only-alone"})), 0) << printed;
  EXPECT_THAT(ages(), ElementsAre("src/a.c old", "src/b.c old"));
  add_build("only-in-batch", "[ $# != 1 ] && " + loses_if(is_swapped));
  EXPECT_EQ(run(sweep({"--against=only-in-batch"})), 1) << printed;
  EXPECT_THAT(ages(), ElementsAre("src/a.c new", "src/b.c new"));
}

TEST_F(Against, APreviousBuildThatWaversIsNoPass) {
  const TestFolder elsewhere;
  const std::string mark = "'" + elsewhere.path("turn") + "'";
  add_build("wavering",
            fmt::format("if {0}; then rmdir {1} 2>/dev/null && continue; mkdir {1}; fi", is_swapped, mark));
  EXPECT_EQ(run(sweep({"--against=wavering", "--no-cache"})), 3) << printed;
  EXPECT_THAT(printed, HasSubstr("two runs of the previous build disagreed"));
}

TEST_F(Against, ThePreviousBuildGetsNoSeedWithoutADifference) {
  add_long_seed();
  project.add_fake_analyzer("");
  add_build("crashing", R"(grep -q 'int f' "$file" && exit 9)");
  ASSERT_EQ(run(sweep({"--no-cache"})), 0);
  const nlohmann::json runs = project.report().at("totals").at("analyzer_runs");
  EXPECT_EQ(run(sweep({"--against=crashing", "--no-cache"})), 0);
  EXPECT_EQ(project.report().at("totals").at("analyzer_runs"), runs);
  EXPECT_THAT(printed, HasSubstr("what is fixed is not known for 2 of 2 seeds"));
}

TEST_F(Against, WhatAnEarlierSweepFoundMayBeFixed) {
  add_long_seed();
  ASSERT_EQ(run(sweep()), 1);
  std::filesystem::rename(project.path("fake"), project.path("moved"));
  project.add_fake_analyzer("");
  for (int time = 0; time < 2; ++time) {
    EXPECT_EQ(run(sweep({"--against=moved"})), 0) << printed;
    EXPECT_THAT(printed, Not(HasSubstr("not known")));
    ASSERT_EQ(fixed().size(), 2U);
    EXPECT_EQ(fixed()[0].at("file"), "src/a.c");
    EXPECT_EQ(fixed()[0].at("line"), 3);
    EXPECT_THAT(fixed()[0].at("message").get<std::string>(), Not(HasSubstr("silent")));
  }
  // It is not fixed by a change that came after the mending.
  add_build("mended", ": another build");
  EXPECT_EQ(run(sweep({"--against=mended"})), 0);
  EXPECT_THAT(fixed(), IsEmpty());
}

TEST_F(Against, AFixThatSilencesTheRuleSaysSo) {
  add_build("faulty", loses_if(is_swapped));
  project.add_fake_analyzer(loses_if(R"(grep -q 'int f' "$file")"));
  run(sweep({"--against=faulty", "--no-cache"}));
  ASSERT_EQ(fixed().size(), 1U) << printed;
  EXPECT_THAT(fixed()[0].at("message").get<std::string>(), HasSubstr("now silent"));
}

TEST_F(Against, ShardsMergeOnlyWithOnePreviousBuild) {
  project.write("src/b.c", std::string(seed) + "/* regressed */\n");
  project.write("src/c.c", std::string(seed) + "/* mended */\n");
  project.add_fake_analyzer(R"(! grep -q mended "$file" && )" + loses_if(is_swapped));
  add_build("before", R"(! grep -q regressed "$file" && )" + loses_if(is_swapped));
  for (const std::string shard : {"1", "2"})
    run(sweep({"--against=before", "--shard=" + shard + "/2", "--out=s" + shard}));
  EXPECT_EQ(run({"merge", "s1", "s2"}), 1) << printed;
  EXPECT_THAT(ages(), ElementsAre("src/a.c old", "src/b.c new"));
  ASSERT_EQ(fixed().size(), 1U);
  EXPECT_EQ(fixed()[0].at("file"), "src/c.c");
  EXPECT_EQ(run({"verify", "--inputs=."}), 0) << printed;
  run(sweep({"--against=fake", "--shard=2/2", "--out=s2"}));
  EXPECT_EQ(run({"merge", "s1", "s2"}), 2);
  EXPECT_THAT(printed, HasSubstr("previous build"));
}

TEST_F(Against, ADifferenceThatThereWasNoTimeToDateIsNoPass) {
  add_build("slow", R"(grep -q 'int f' "$file" && sleep 500)");
  EXPECT_EQ(run(sweep({"--against=slow", "--time=3s"})), 3) << printed;
  EXPECT_THAT(ages(), IsEmpty());
}

TEST_F(Against, AFolderMayHoldTheProjectOrItsPythonPackage) {
  REQUIRE_PROGRAM("python3");
  const std::string launcher = R"(import sys
from marks import rules
for name in sys.argv[1:]:
    for number in rules.lines(open(name).read()):
        print(number, "marker", name)
)";
  const std::string sound = "def lines(text):\n    return [3] if '/*!*/' in text else []\n";
  const std::string faulty =
      "def lines(text):\n    return [] if 0 < text.find('b = 2') < text.find('a = 1') else [3]\n";
  const auto add_package = [&](const std::string& root, const std::string& rules) {
    project.write(root + "lint.py", launcher);
    project.write(root + "marks/__main__.py", launcher);
    project.write(root + "marks/rules.py", rules);
    project.write(root + "marks/__init__.py", "");
  };
  add_package("", faulty);
  add_package("base with space/", sound);
  for (const std::string words : {R"("lint.py")", R"("-m", "marks")"}) {
    project.write("metamorphic.toml", fmt::format(R"([analyzers.fake]
languages = ["c"]
command = ["python3", "-B", "-S", {}, "{{files}}"]
environment.PYTHONPATH = "{}"
version-arguments = []
report.format = "lines"
report.pattern = '^(?P<line>\d+) (?P<code>\S+) (?P<file>.*)'
canary.c = {{ text = "\n\n/*!*/\n", code = "marker" }}
)",
                                                  words, project.path()));
    EXPECT_EQ(run(sweep({"--against=base with space"})), 1) << printed;
    EXPECT_THAT(ages(), ElementsAre("src/a.c new"));
  }
}

TEST_F(Against, EqualLaunchersInTwoFoldersShareNoAnswers) {
  add_build("old/real", "");
  add_build("new/real", loses_if(is_swapped));
  for (const std::string folder : {"old", "new"})
    project.write_executable(folder + "/fake", "#!/bin/sh\nexec \"${0%/*}/real\" \"$@\"\n");
  EXPECT_EQ(run(sweep({"--analyzer-path=old/fake"})), 0) << printed;
  EXPECT_EQ(run(sweep({"--analyzer-path=new/fake", "--against=old"})), 1) << printed;
  EXPECT_THAT(ages(), ElementsAre("src/a.c new"));
}

TEST(AgainstARelease, WhatOneWayRoundIsFixedIsNewTheOtherWay) {
  REQUIRE_PROGRAM("cppcheck");
  const std::string of_debian = "/usr/bin/cppcheck";
  const auto version_of = [](const std::string& program) {
    return run_process({.arguments = {program, "--version"}}).out;
  };
  if (!version_of(of_debian).starts_with("Cppcheck 2.10") ||
      !version_of("cppcheck").starts_with("Cppcheck 2.20"))
    GTEST_SKIP() << "Cppcheck 2.10 and 2.20 are not both installed";
  Project project;
  const auto sweep = [&](const std::string& build, const std::string& previous) {
    return project.run({repository_path("corpus/c/write_after_close.c"), "--analyzer=cppcheck",
                        "--analyzer-path=" + build, "--against=" + previous, "--transform=insert-dead-branch",
                        "--no-reduce"});
  };
  EXPECT_EQ(sweep(of_debian, "cppcheck").status, 1);
  EXPECT_THAT(project.findings(), ::testing::Contains("insert-dead-branch gained doubleFree"));
  EXPECT_EQ(sweep("cppcheck", of_debian).status, 0);
  EXPECT_EQ(project.report().at("fixed").at(0).at("code"), "doubleFree");
}

TEST(AgainstAPlugin, TakesItsOldCheckout) {
  REQUIRE_PROGRAM("eslint");
  Project project;
  const auto add_checkout = [&](const std::string& folder, const char* version, const char* condition) {
    project.write(folder + "/package.json",
                  fmt::format(R"({{"name": "eslint-plugin-nulls", "version": "{}"}})", version));
    project.write(folder + "/index.js", fmt::format(R"(const create = (context) => ({{
  BinaryExpression(node) {{ if ({}) context.report({{ node, message: "compares with null" }}); }},
}});
module.exports = {{ rules: {{ "no-null": {{ create }} }} }};
)",
                                                    condition));
  };
  add_checkout("old", "1.0.0", "node.right.raw === 'null' || node.left.raw === 'null'");
  add_checkout("new", "1.1.0", "node.right.raw === 'null'");
  project.write("a.js", "export function f(a) {\n  return a === null;\n}\n");
  const ProcessResult result = project.run({"a.js", "--analyzer=eslint", "--plugin=new", "--against=old",
                                            "--transform=swap-operands", "--no-reduce", "--no-confirm"});
  EXPECT_EQ(result.status, 1) << result.out << result.err;
  EXPECT_EQ(project.report().at("findings").at(0).at("since"), "new");
  EXPECT_EQ(project.report().at("analyzers").at(0).at("against"), "eslint-plugin-nulls 1.0.0");
}

}  // namespace
}  // namespace metamorphic::testing::of_previous_builds
