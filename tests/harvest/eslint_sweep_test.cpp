#include "tests/harvest/eslint_rig.hpp"

namespace metamorphic::testing::of_scripts {
namespace {

using ::testing::IsEmpty;
using ::testing::UnorderedElementsAre;

TEST(RuleTesterSweep, RunsEachCaseWithItsOwnSettingsInOneStart) {
  REQUIRE_PROGRAM("eslint");
  ScriptProject project;
  project.write("eslint.config.js", "throw new Error('not for the cases');");
  project.write("tests/all.js", R"js(
const tester = new RuleTester({ languageOptions: { globals: { known: "readonly" } } });
tester.run("no-undef", rule, {
  valid: ["known(1);", "/* global other */ other(1);"],
  invalid: [{ code: "known(typeof a);", options: [{ typeof: true }] },
            { code: "function f() { known(1); return Promise; }",
              languageOptions: { ecmaVersion: 5, sourceType: "script" } }],
});
tester.run("no-void", rule, { valid: [{ code: "f(1);", options: ["wrong"] }], invalid: [] });
)js");
  const ProcessResult result =
      project.run({"--tests=tests", "--analyzer=eslint", "--transform=respell-literal",
                   "--transform=insert-unrelated-code"});
  // A `let` in the case for ES5 would be rejected.
  EXPECT_THAT(project.findings(), IsEmpty());
  EXPECT_THAT(project.fired(),
              UnorderedElementsAre(IsEmpty(), IsEmpty(), IsEmpty(), once("no-undef"), once("no-undef")));
  EXPECT_THAT(result.out,
              ::testing::ContainsRegex("all.js:9: not checked by eslint .analyzer-rejected.*no-void"));
  EXPECT_LE(project.report().at("totals").at("analyzer_runs"), 3);
}

/// The bug is that it reads the text of the argument, and not its value.
std::string rule_against_zero(const std::string& test) {
  return R"js(export default { rules: { "no-zero": {
  meta: { fixable: "code", schema: [{ type: "string" }], messages: { zero: "Zero.", number: "A number." } },
  create: (context) => ({ Literal(node) {
    if (node.parent.callee?.name !== (context.options[0] ?? "wait")) return;
    context.report({ node, messageId: )js" +
         test + R"js( ? "zero" : "number", fix: (fixer) => fixer.remove(node) });
  } }) } } };)js";
}

TEST(EslintPlugin, IsLoadedFromItsCheckoutAndItsRegressionTestFailsUntilItIsMended) {
  REQUIRE_PROGRAM("eslint");
  ScriptProject project;
  project.write(
      "package.json",
      R"({"name": "eslint-plugin-own", "version": "1.2.3", "type": "module", "main": "dist/index.js"})");
  project.write("tests/no-zero.js", R"js(import plugin from "../dist/index.js";
new RuleTester().run("zeros", plugin.rules["no-zero"], { valid: [],
  invalid: [{ code: "sleep(0); // `${a}` \\\ndebugger;\n", options: ["sleep"], errors: 1 }] });)js");
  EXPECT_THAT(project.run({"--tests=tests", "--analyzer=eslint"}).err,
              ::testing::HasSubstr("run `npm run build` first"));
  project.write("dist/index.js", rule_against_zero("node.raw === '0'"));
  const ProcessResult begun = project.run({"init"});
  ASSERT_THAT(begun.out, ::testing::HasSubstr("metamorphic sweep --tests tests --analyzer eslint"))
      << begun.err;

  const ProcessResult result =
      project.run({"--tests=tests", "--analyzer=eslint", "--transform=respell-literal", "--no-reduce"});
  ASSERT_THAT(result.out,
              ::testing::HasSubstr("tests/no-zero.js:3:1: eslint changes the message id of own/no-zero"))
      << result.err;
  const std::string folder = project.first_finding();
  EXPECT_THAT(file_text(project.path(folder + "/issue.md")), ::testing::HasSubstr("eslint-plugin-own 1.2.3"));

  // The case's own configuration loads the rule with its option, which that of the whole plug-in lacks.
  EXPECT_EQ(project.run({"replay", folder, "--", "--config", "test-cases.cjs", "--inline-config"}).status, 1);

  project.write("own.js", "wait(1);\ndebugger;\n");
  EXPECT_EQ(project.run({"own.js", "--analyzer=eslint", "--transform=respell-literal", "--out=other"}).status,
            0);
  EXPECT_EQ(project.report("other").at("files").at(0).at("checks").at(0).at("fired"), once("own/no-zero"));

  project.link_packages();
  EXPECT_THAT(project.node(folder + "/regression.js").err,
              ::testing::HasSubstr("does not match expected messageId 'zero'"));
  project.write("dist/index.js", rule_against_zero("node.value === 0"));
  const ProcessResult mended = project.node(folder + "/regression.js");
  EXPECT_EQ(mended.status, 0) << mended.err;
}

}  // namespace
}  // namespace metamorphic::testing::of_scripts
