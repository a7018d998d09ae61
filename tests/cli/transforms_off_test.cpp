// A profile may keep a transform from its analyzer, and the record must say so.

#include <gmock/gmock.h>

#include "tests/cli/project.hpp"

namespace metamorphic::testing::of_transforms_off {
namespace {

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

TEST(TransformsOff, SpareOneAnalyzerUntilTheyAreNamedOrTakenBack) {
  REQUIRE_PROGRAM("ruff");
  using ::testing::ElementsAre, ::testing::Gt;
  Project project;
  project.write("seed.py", "def scale(size):\n    return size * 10\n");

  ProcessResult result =
      project.run({"seed.py", "--analyzer=ruff", "--analyzer=reference", "--depth=2", "--no-reduce"});
  EXPECT_THAT(result.err, HasSubstr("ruff gets no literal-to-constant unless --transform names it: most of"));
  EXPECT_THAT(steps_in(project), ElementsAre(0, Gt(0)));
  EXPECT_THAT(project.report().dump(), HasSubstr("turned-off"));
  EXPECT_EQ(project.run({"verify", "--inputs=."}).status, 0);

  result = project.run({"seed.py", "--analyzer=ruff", "--transform", transform, "--no-reduce"});
  EXPECT_THAT(result.err, Not(HasSubstr("gets no")));
  EXPECT_THAT(steps_in(project), ElementsAre(Gt(0)));

  project.write("metamorphic.toml", "[analyzers.ruff]\ntransforms-off = { literal-to-constant = \"\" }\n");
  EXPECT_THAT(project.run({"seed.py", "--analyzer=ruff", "--no-reduce"}).err, Not(HasSubstr("gets no")));
  EXPECT_THAT(steps_in(project), ElementsAre(Gt(0)));

  project.write("metamorphic.toml", "[analyzers.ruff]\ntransforms-off = { literal = \"why\" }\n");
  EXPECT_THAT(project.run({"seed.py", "--analyzer=ruff"}).err, HasSubstr("unknown transform 'literal'"));
}

}  // namespace
}  // namespace metamorphic::testing::of_transforms_off
