// A profile may keep a transform from its analyzer, and the record must say so.

#include <gmock/gmock.h>

#include "tests/cli/project.hpp"

namespace metamorphic::testing::of_transforms_off {
namespace {

using ::testing::ElementsAre;
using ::testing::Gt;
using ::testing::HasSubstr;
using ::testing::Not;

constexpr const char* transform = "literal-to-constant";

/// By analyzer.
std::vector<int> steps_in(const Project& project) {
  const nlohmann::json report = project.report();
  std::vector<int> steps;
  for (const nlohmann::json& check : report["files"][0]["checks"])
    steps.push_back(
        check["transforms"].contains(transform) ? check["transforms"][transform]["steps"].get<int>() : 0);
  return steps;
}

TEST(TransformsOff, SpareOneAnalyzerUntilTheyAreNamed) {
  REQUIRE_PROGRAM("gcc");
  Project project;
  project.write("seed.c", "int scale(int size) {\n  return size * 10;\n}\n");
  project.write("metamorphic.toml", "[analyzers.gcc]\ntransforms-off = { literal-to-constant = \"why\" }\n");

  ProcessResult result = project.run({"seed.c", "--analyzer=gcc", "--analyzer=reference", "--no-reduce"});
  EXPECT_THAT(result.err, HasSubstr("gcc gets no literal-to-constant unless --transform names it: why"));
  EXPECT_THAT(steps_in(project), ElementsAre(0, Gt(0)));
  EXPECT_THAT(project.report().dump(), HasSubstr("turned-off"));
  EXPECT_EQ(project.run({"verify", "--inputs=."}).status, 0);

  result = project.run({"seed.c", "--analyzer=gcc", "--transform", transform, "--no-reduce"});
  EXPECT_THAT(result.err, Not(HasSubstr("gets no")));
  EXPECT_THAT(steps_in(project), ElementsAre(Gt(0)));

  project.write("metamorphic.toml", "[analyzers.gcc]\ntransforms-off = { literal = \"why\" }\n");
  EXPECT_THAT(project.run({"seed.c", "--analyzer=gcc"}).err, HasSubstr("unknown transform 'literal'"));
}

TEST(TransformsOff, HoldInChainsUntilTheUserTakesThemBack) {
  REQUIRE_PROGRAM("ruff");
  Project project;
  project.write("seed.py", "def scale(size):\n    return size * 10\n");
  EXPECT_THAT(project.run({"seed.py", "--analyzer=ruff", "--depth=2", "--no-reduce"}).err,
              HasSubstr("gets no"));
  EXPECT_THAT(steps_in(project), ElementsAre(0));

  project.write("metamorphic.toml", "[analyzers.ruff]\ntransforms-off = { literal-to-constant = \"\" }\n");
  EXPECT_THAT(project.run({"seed.py", "--analyzer=ruff", "--no-reduce"}).err, Not(HasSubstr("gets no")));
  EXPECT_THAT(steps_in(project), ElementsAre(Gt(0)));
}

TEST(IfToSwitch, WritesNoMatchForAProjectThatSupportsOlderVersions) {
  Project project;
  project.write("src/seed.py", "def name(level):\n    if level == 1:\n        return 'low'\n    return ''\n");
  const auto variants_for = [&](const std::string& version) {
    project.write("pyproject.toml", "[project]\nrequires-python = \">=" + version + "\"\n");
    return project.run({"variants", "src", "--transform=if-to-switch", "--out", version}).out;
  };
  EXPECT_THAT(variants_for("3.10"), HasSubstr("wrote 1 variant"));
  EXPECT_THAT(variants_for("3.9"), Not(HasSubstr("wrote 1 variant")));
}

}  // namespace
}  // namespace metamorphic::testing::of_transforms_off
