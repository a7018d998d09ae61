// A linter's configuration names files by their path in the project, and must apply to the staged ones.

#include "core/support/errors.hpp"
#include "tests/drivers/rig.hpp"

namespace metamorphic::testing::of_script_projects {
namespace {

using ::testing::ElementsAre;

constexpr const char* seed = "debugger;\nexport default void 0;\n";

Analysis analysis_at(Rig& rig, const std::string& file) {
  return rig.analyze(rig.survey(file, seed).staging, {seed}).analyses.at(0);
}

TEST(ScriptProjects, ASeedKeepsItsPathFromTheConfigurationOrElseThePackage) {
  Rig rig;
  const auto staged = [&](const std::string& file) { return rig.survey(file, seed).staging.staged_path; };
  EXPECT_EQ(staged("all/one/src/seed.js"), "seed.js");
  rig.write("all/one/package.json", "{}");
  EXPECT_EQ(staged("all/one/src/seed.js"), "src/seed.js");
  rig.write("all/eslint.config.js", "");
  EXPECT_EQ(staged("all/one/src/seed.js"), "one/src/seed.js");
  rig.write("all/node_modules/other/package.json", "{}");
  EXPECT_EQ(staged("all/node_modules/other/lib/seed.js"), "lib/seed.js");
}

TEST(ScriptProjects, EslintAppliesAPatternOfFolders) {
  REQUIRE_PROGRAM("eslint");
  Rig rig;
  const std::string own =
      rig.write("eslint.config.cjs", R"(module.exports = [{ files: ["src/**"], rules: { "no-void": 2 } }];)");
  rig.start("eslint", {.arguments = {"-c", own}}, {});
  EXPECT_THAT(codes_of(analysis_at(rig, "src/seed.js")), ElementsAre("no-void"));
  EXPECT_EQ(analysis_at(rig, "lib/seed.js").outcome, Outcome::rejected);
}

TEST(ScriptProjects, EslintRefusesABasePathThatNoStagedFileCouldMatch) {
  REQUIRE_PROGRAM("eslint");
  Rig rig;
  const std::string own = rig.write(
      "eslint.config.cjs", R"(module.exports = [{ basePath: __dirname, rules: { "no-void": 2 } }];)");
  EXPECT_THAT([&] { rig.start("eslint", {.arguments = {"-c", own}}, {"javascript"}); },
              fails_with<AnalyzerBroken>("make this basePath relative"));
}

TEST(ScriptProjects, OxlintAppliesAnOverrideOfFolders) {
  REQUIRE_PROGRAM("oxlint");
  Rig rig;
  const std::string own = rig.write(".oxlintrc.json", R"({"overrides":
      [{"files": ["src/**"], "rules": {"no-debugger": "off", "no-void": "error"}}]})");
  rig.start("oxlint", {.arguments = {"-c", own}}, {});
  EXPECT_THAT(codes_of(analysis_at(rig, "src/seed.js")), ElementsAre("eslint(no-void)"));
  EXPECT_THAT(codes_of(analysis_at(rig, "lib/seed.js")), ElementsAre("eslint(no-debugger)"));
}

}  // namespace
}  // namespace metamorphic::testing::of_script_projects
