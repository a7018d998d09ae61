#include "tests/harvest/eslint_rig.hpp"

namespace metamorphic::testing::of_scripts {
namespace {

/// Each line of the seed but the last compiles only in its project. The last is an error only there.
void write_typescript_project(ScriptProject& project) {
  project.write("package.json", R"({"type": "module", "imports": {"#inner": "./src/inner.ts"}})");
  project.write("tsconfig.json", R"({"files": [], "references": [{"path": "tsconfig.app.json"}]})");
  project.write("base.json", R"({"compilerOptions": {"strict": true, "lib": ["es5"], "module": "nodenext",
      "types": ["own"], "noUncheckedIndexedAccess": true, /* A comment. */ "paths": {"@/*": ["./src/*"]},}})");
  project.write("tsconfig.app.json",
                R"({"extends": "./base.json", "include": ["src"], "compilerOptions": {"composite": true}})");
  project.write("node_modules/@types/own/index.d.ts", "declare const own: number;\n");
  project.write("node_modules/far/package.json", R"({"types": "index.d.ts"})");
  project.write("node_modules/far/index.d.ts", "export declare function later(): Promise<void>;\n");
  project.write("src/global.d.ts", "declare const everywhere: number[];\n");
  project.write("src/inner.ts", "export const inner = 1;\n");
  project.write("src/box.ts", "export class Box { private own = 1; }\n");
  project.write("src/near.ts", "import { Box } from './box.js';\nexport const box = new Box();\n");
  project.write("src/seed.ts", R"ts(import { later } from "far";
import { inner } from "#inner";
import { Box } from "@/box.js";
import { box } from "./near.js";
export function f(unused: number): number {
  const same: Box = box;
  later();
  return everywhere[own + inner + 1];
}
)ts");
}

TEST(TypeScriptProject, GivesTscItsOptionsAliasesPackagesAndDeclarations) {
  REQUIRE_PROGRAM("tsc");
  ScriptProject project;
  write_typescript_project(project);
  // The two classes would differ, if use.ts got the original and not the variant.
  project.write("src/use.ts", "import { Ring } from './ring.js';\nexport function use(ring: Ring) {}\n");
  project.write("src/ring.ts",
                "import { use } from './use.js';\nexport class Ring { private own; }\nuse(new Ring());\n");
  const ProcessResult result =
      project.run({"src/seed.ts", "src/ring.ts", "--analyzer=tsc", "--transform=respell-literal"});
  EXPECT_EQ(result.status, 0) << result.out << result.err;
  EXPECT_THAT(project.fired(), ::testing::UnorderedElementsAre(once("TS2322"), once("TS7008")));
}

TEST(TypeScriptProject, GivesEslintItsTypesAndATestCaseItsOwn) {
  REQUIRE_PROGRAM("eslint");
  ScriptProject project;
  write_typescript_project(project);
  project.write("tests/tsconfig.json", R"({"compilerOptions": {"strict": true, "lib": ["es5"]}})");
  project.write("tests/delete.test.ts", R"js(import { RuleTester } from "@typescript-eslint/rule-tester";
new RuleTester({ languageOptions: { parserOptions: { projectService: true } } }).run("no-array-delete", rule, {
  valid: [], invalid: [{ code: "declare const all: number[]; delete all[0]; delete everywhere[0];" }] });)js");
  const ProcessResult result =
      project.run({"src/seed.ts", "--tests=tests", "--analyzer=eslint", "--transform=add-braces"});
  std::vector<nlohmann::json> codes = project.fired();
  ASSERT_EQ(std::erase(codes, once("@typescript-eslint/no-array-delete")), 1U) << result.out << result.err;
  EXPECT_TRUE(codes.at(0).contains("@typescript-eslint/no-floating-promises")) << codes[0];
  EXPECT_THAT(codes[0].dump(), ::testing::Not(::testing::HasSubstr("no-unsafe")));
}

TEST(TypeScriptProject, HasStepsForAFileOfTypes) {
  REQUIRE_PROGRAM("oxlint");
  ScriptProject project;
  project.write("types.ts",
                "export type A = B[];\ntype B = 1;\nexport type C = typeof outer;\nexport type D = 2\n");
  const ProcessResult result = project.run({"types.ts", "--analyzer=oxlint", "--no-confirm",
                                            "--transform=relayout", "--transform=reorder-members"});
  EXPECT_THAT(result.out, ::testing::HasSubstr("4 steps (relayout 3, reorder-members 1")) << result.err;
}

}  // namespace
}  // namespace metamorphic::testing::of_scripts
