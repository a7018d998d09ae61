// The built-in profiles, against the real analyzers.

#include <algorithm>
#include <filesystem>

#include "core/support/errors.hpp"
#include "drivers/process.hpp"
#include "tests/drivers/rig.hpp"

namespace metamorphic::testing {
namespace {

using ::testing::Contains;
using ::testing::Each;
using ::testing::ElementsAre;
using ::testing::Field;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

struct Case {
  std::string analyzer;
  /// Its finding depends on the neighbour, where the analyzer reads other files at all.
  std::string seed;
  std::string code;
  /// The text at which it is reported, in the last line.
  std::string site;
  std::string rejection_code;
  /// Arguments that switch the finding off.
  std::vector<std::string> narrowing;
};

constexpr const char* c_seed =
    "#include \"../my headers/nothing.h\"\n"
    "int read_it(void) { int *pointer = NOTHING;\n"
    "\t/* é😀 */ return *pointer; }\n";
constexpr const char* python_seed =
    "import helper\n"
    "def run() -> None:\n"
    "\tprint('é😀', eval('1'), helper.absent)\n";

std::vector<Case> cases() {
  return {
      {"cppcheck", c_seed, "nullPointer", "pointer;", "syntaxError", {"--suppress=nullPointer"}},
      {"clang-tidy",
       c_seed,
       "clang-analyzer-core.NullDereference",
       "*pointer",
       "clang-diagnostic-error",
       {"--checks=-*,cert-*"}},
      {"gcc", c_seed, "-Wanalyzer-null-dereference", "*pointer", "error", {"-Wno-analyzer-null-dereference"}},
      {"ruff", python_seed, "S307", "eval", "invalid-syntax", {"--select", "F"}},
      {"pylint", python_seed, "no-member", "helper", "syntax-error", {"--disable=all", "--enable=eval-used"}},
      {"mypy", python_seed, "attr-defined", "helper", "syntax", {"--disable-error-code", "attr-defined"}},
      {"bandit", python_seed, "B307", "eval", "rejected", {"--skip", "B307"}},
  };
}

class BuiltIn : public ::testing::TestWithParam<Case> {
 protected:
  Staging stage_seed() {
    rig.write("my headers/nothing.h", "#define NOTHING 0\n");
    rig.write("my code/helper.py", "PRESENT = 1\n");
    return rig.survey(is_c() ? "my code/the seed.c" : "my code/the seed.py", GetParam().seed).staging;
  }
  static bool is_c() { return GetParam().seed == c_seed; }

  Rig rig;
};

TEST_P(BuiltIn, PlacesAFindingAndTellsARejectionAloneAndInABatch) {
  const Case& given = GetParam();
  REQUIRE_PROGRAM(given.analyzer);
  EXPECT_THAT(rig.start(given.analyzer).version, ::testing::ContainsRegex("[0-9]\\.[0-9]"));
  const Staging staging = stage_seed();
  const std::vector<std::string> before = rig.contents();

  const AnalyzerRun run = rig.analyze(staging, {given.seed});
  const Analysis& alone = run.analyses.at(0);
  ASSERT_EQ(alone.outcome, Outcome::analysed) << alone.failure.message;
  const auto found = std::ranges::find(alone.diagnostics, given.code, &Diagnostic::code);
  ASSERT_NE(found, alone.diagnostics.end()) << run.output;
  const std::size_t tab = given.seed.find('\t');
  EXPECT_EQ(found->place.line, 3);
  EXPECT_EQ(found->place.column, given.seed.find(given.site, tab) - tab + 1);
  EXPECT_THAT(found->message, Not(IsEmpty()));
  EXPECT_THAT(run.output, ::testing::AllOf(HasSubstr(given.code), Not(HasSubstr("v000")),
                                           Not(HasSubstr("metamorphic-"))));

  const std::string broken = is_c() ? "\nint broken(void) { return (1; }\n" : "\ndef broken(:\n";
  const Analysis refused = rig.analyze(staging, {broken}).analyses.at(0);
  EXPECT_EQ(refused.outcome, Outcome::rejected) << refused.failure.message;
  EXPECT_EQ(refused.failure.code, given.rejection_code);
  EXPECT_EQ(refused.failure.place.line, given.analyzer == "bandit" ? 0 : 2);
  EXPECT_THAT(refused.failure.message, Not(IsEmpty()));

  if (given.analyzer != "gcc") {
    std::vector<Analysis> batch = rig.analyze(staging, {given.seed, broken, given.seed}).analyses;
    if (given.analyzer == "mypy") {
      EXPECT_THAT(batch, Each(Field(&Analysis::outcome, Outcome::crashed)));
      batch = rig.analyze(staging, {given.seed, "", given.seed}).analyses;
    } else {
      EXPECT_EQ(batch.at(1).outcome, Outcome::rejected);
    }
    EXPECT_EQ(batch.at(0).diagnostics, alone.diagnostics);
    EXPECT_EQ(batch.at(2).diagnostics, alone.diagnostics);
  }
  EXPECT_EQ(rig.contents(), before);
}

TEST_P(BuiltIn, TakesTheUsersSelectionButNotForItsCanary) {
  const Case& given = GetParam();
  REQUIRE_PROGRAM(given.analyzer);
  rig.start(given.analyzer, {.arguments = given.narrowing});
  const Analysis analysis = rig.analyze(stage_seed(), {given.seed}).analyses.at(0);
  EXPECT_EQ(analysis.outcome, Outcome::analysed) << analysis.failure.message;
  EXPECT_THAT(codes_of(analysis), Not(Contains(given.code)));
}

INSTANTIATE_TEST_SUITE_P(Profiles, BuiltIn, ::testing::ValuesIn(cases()), [](const auto& entry) {
  std::string name = entry.param.analyzer;
  std::ranges::replace(name, '-', '_');
  return name;
});

std::vector<std::string> codes_for(Rig& rig, const std::string& file, const std::string& text) {
  const Analysis analysis = rig.analyze(rig.survey(file, text).staging, {text}).analyses.at(0);
  EXPECT_EQ(analysis.outcome, Outcome::analysed) << analysis.failure.message;
  return codes_of(analysis);
}

TEST(Profiles, AUsersConfigurationReplacesOurs) {
  REQUIRE_PROGRAM("ruff");
  REQUIRE_PROGRAM("clang-tidy");
  Rig rig;
  rig.start("ruff",
            {.arguments = {"--config", rig.write("ruff.toml", "fix = true\nlint.select = ['F401']\n")}});
  EXPECT_THAT(codes_for(rig, "seed.py", "import os\n"), ElementsAre("F401"));

  const std::string tidy = rig.write("tidy.yaml", "Checks: '-*,cert-msc*'\nWarningsAsErrors: '*'\n");
  rig.start("clang-tidy", {.arguments = {"--config-file=" + tidy}});
  EXPECT_THAT(codes_for(rig, "seed.c", "int rand(void);\nint f(void) { return rand(); }\n"),
              ElementsAre("cert-msc30-c"));
}

TEST(Profiles, AWrongArgumentFailsAtTheStart) {
  REQUIRE_PROGRAM("ruff");
  EXPECT_THAT([] { Rig().start("ruff", {.arguments = {"--selcet=F"}}); },
              fails_with<AnalyzerBroken>("unexpected argument"));
}

TEST(Profiles, AByteOrderMarkAndCarriageReturnsKeepThePlace) {
  REQUIRE_PROGRAM("ruff");
  Rig rig;
  rig.start("ruff", {.arguments = {"--select=F821"}});
  const std::string text = "\xEF\xBB\xBFprint('é', one)\r\nprint(two)";
  EXPECT_THAT(rig.analyze(rig.survey("seed.py", text).staging, {text}).analyses.at(0).diagnostics,
              ElementsAre(Field(&Diagnostic::place, Place{1, 16}), Field(&Diagnostic::place, Place{2, 7})));
}

TEST(Profiles, ImportsResolveInAPackageBesideAModuleNamedLikeAStandardOne) {
  REQUIRE_PROGRAM("pylint");
  REQUIRE_PROGRAM("mypy");
  REQUIRE_PROGRAM("python3");
  Rig rig;
  rig.write("typing.py", "raise SystemExit(9)\n");
  rig.write("shop/__init__.py", "");
  rig.write("shop/prices.py", "TAX = 1\n");
  rig.write("shop/till/__init__.py", "");
  const std::string seed =
      "import typing\nimport shop.prices\nfrom .. import prices\n"
      "print(typing.Any, prices.TAX, prices.absent)\nprint(shop.prices.TAX, shop.prices.absent)\n";
  for (const auto& [analyzer, code] : {std::pair{"pylint", "no-member"}, {"mypy", "attr-defined"}}) {
    rig.start(analyzer);
    const std::vector<std::string> codes = codes_for(rig, "shop/till/seed.py", seed);
    EXPECT_THAT(codes, Contains(code).Times(2));
    EXPECT_THAT(codes, Not(Contains(::testing::StartsWith("import-"))));
  }
}

TEST(Profiles, MypyReadsAPackageNamedLikeAStandardOneAndRejectsWithoutACode) {
  REQUIRE_PROGRAM("mypy");
  REQUIRE_PROGRAM("python3");
  Rig rig;
  rig.write("collections/__init__.py", "");
  rig.write("collections/own.py", "");
  rig.start("mypy");
  EXPECT_THAT(codes_for(rig, "collections/seed.py", "from . import own\nprint(own.absent)\n"),
              ElementsAre("attr-defined"));
  const Analysis refused =
      rig.analyze({.language = "python", .staged_path = "seed.py"}, {"\nbreak\n"}).analyses.at(0);
  EXPECT_EQ(refused.outcome, Outcome::rejected);
  EXPECT_EQ(refused.failure.place.line, 2);
}

TEST(Profiles, GccRejectsAFileWithoutItsHeaderAndCppcheckOneWithAnErrorDirective) {
  REQUIRE_PROGRAM("gcc");
  REQUIRE_PROGRAM("cppcheck");
  Rig rig;
  const Staging staging{.language = "c", .staged_path = "seed.c"};
  rig.start("gcc");
  EXPECT_EQ(rig.analyze(staging, {"#include \"absent.h\"\n"}).analyses.at(0).failure.code, "fatal error");
  rig.start("cppcheck");
  EXPECT_EQ(rig.analyze(staging, {"#error no\n"}).analyses.at(0).failure.code, "preprocessorErrorDirective");
}

TEST(Profiles, TheAnalyzersOfCReadCpp) {
  const std::string seed =
      "template <class T> T get(T* from) { return *from; }\nint f() { return get<int>(nullptr); }\n";
  for (const auto& [analyzer, code] : {std::pair{"cppcheck", "nullPointer"},
                                       {"gcc", "-Wanalyzer-null-dereference"},
                                       {"clang-tidy", "clang-analyzer-core.NullDereference"}}) {
    REQUIRE_PROGRAM(analyzer);
    Rig rig;
    rig.start(analyzer, {}, {"cpp"});
    EXPECT_THAT(codes_for(rig, "seed.cpp", seed), Contains(code));
  }
}

// The analyzers below are slow to start, so each run checks several things.

auto finds(const std::string& code, const std::string& seed, const std::string& site) {
  const auto column = static_cast<std::uint32_t>(seed.find(site, seed.find('\t')) - seed.find('\t') + 1);
  return Field(
      &Analysis::diagnostics,
      Contains(::testing::AllOf(Field(&Diagnostic::code, code), Field(&Diagnostic::place, Place{2, column}),
                                Field(&Diagnostic::message, Not(IsEmpty())))));
}

auto is(Outcome outcome) {
  return Field(&Analysis::outcome, outcome);
}

/// The seed on both sides of a text that does not parse.
void expect_batch(Rig& rig, const std::string& file, const std::string& seed, const std::string& code,
                  const std::string& site) {
  const AnalyzerRun run = rig.analyze(rig.survey(file, seed).staging, {seed, "class {{ (", seed});
  ASSERT_THAT(run.analyses,
              ElementsAre(finds(code, seed, site), is(Outcome::rejected), is(Outcome::analysed)))
      << run.output;
  EXPECT_EQ(run.analyses[0].diagnostics, run.analyses[2].diagnostics);
}

constexpr const char* jsx_seed = "export const view = <p />;\n\t/* é😀 */ debugger;\n";
constexpr const char* java_seed = "class Seed {\n\t/* é😀 */ void run() { int idle = 0; } }\n";

TEST(Profiles, EslintReadsJsxAndTakesAUsersPlugIn) {
  REQUIRE_PROGRAM("eslint");
  Rig rig;
  rig.start("eslint", {}, {"javascript"});
  expect_batch(rig, "my code/the seed.jsx", jsx_seed, "no-debugger", "debugger");

  const std::string own = rig.write("own.cjs", R"(
    const always = { create: (context) => ({ Program: (node) => context.report({ node, message: "seen" }) }) };
    module.exports = [{ plugins: { own: { rules: { always } } }, rules: { "own/always": "warn" } }];)");
  rig.start("eslint", {.arguments = {"-c", own}}, {});
  EXPECT_THAT(codes_for(rig, "seed.js", "debugger;\n"), ElementsAre("own/always"));
  EXPECT_THAT(rig.analyze(rig.survey("unmatched.ts", "").staging, {""}).analyses,
              ElementsAre(is(Outcome::rejected)));
}

TEST(Profiles, EslintKnowsTheTypesOfANeighbour) {
  REQUIRE_PROGRAM("eslint");
  Rig rig;
  rig.start("eslint", {}, {});
  rig.write("later.ts", "export async function later() {}\n");
  expect_batch(rig, "seed.ts", "import { later } from './later';\n\t/* é😀 */ later();\n",
               "@typescript-eslint/no-floating-promises", "later");
}

TEST(Profiles, OxlintReadsJsxTakesAUsersRulesAndSkipsNoFileInSilence) {
  REQUIRE_PROGRAM("oxlint");
  Rig rig;
  rig.start("oxlint", {}, {"javascript", "typescript"});
  expect_batch(rig, "my code/the seed.jsx", jsx_seed, "eslint(no-debugger)", "debugger");
  const Staging minified = rig.survey("seed.min.js", "").staging;
  EXPECT_NE(minified.batch_key, rig.survey("seed.js", "").staging.batch_key);
  EXPECT_THAT(rig.analyze(minified, {"debugger;\n"}).analyses, ElementsAre(is(Outcome::crashed)));

  rig.start("oxlint",
            {.arguments = {"-c", rig.write("own.json",
                                           R"({"rules": {"no-debugger": "off", "no-void": "error"}})")}},
            {});
  EXPECT_THAT(codes_for(rig, "seed.js", "debugger;\nexport default void 0;\n"),
              ElementsAre("eslint(no-void)"));
}

TEST(Profiles, TscFailsABatchThatASyntaxErrorHasSilenced) {
  REQUIRE_PROGRAM("tsc");
  Rig rig;
  rig.start("tsc", {.arguments = {"--lib", "es5"}}, {});
  rig.write("my code/near.ts", "export const near = 1;\n");
  const std::string seed = "import { near } from './near';\n\t/* é😀 */ near.absent;\n";
  const Staging staging = rig.survey("my code/the (seed).ts", seed).staging;
  EXPECT_THAT(rig.analyze(staging, {seed, ""}).analyses,
              ElementsAre(finds("TS2339", seed, "absent"), Field(&Analysis::diagnostics, IsEmpty())));
  EXPECT_THAT(rig.analyze(staging, {seed, "let (;"}).analyses, Each(is(Outcome::crashed)));
  EXPECT_THAT(rig.analyze(staging, {"let (;"}).analyses, ElementsAre(is(Outcome::rejected)));
}

TEST(Profiles, TscTakesAUsersProjectAndFailsOnAWrongOption) {
  REQUIRE_PROGRAM("tsc");
  Rig rig;
  rig.write("node_modules/@types/own/index.d.ts", "declare const own: number;\n");
  const std::string project = rig.write("tsconfig.json", R"({"include": ["src"], "compilerOptions":
      {"rootDir": "src", "composite": true, "lib": ["es5"], "types": ["own"], "noImplicitAny": true}})");
  rig.start("tsc", {.arguments = {"-p", project}}, {});
  EXPECT_THAT(codes_for(rig, "src/seed.ts", "function f(unused) { return own; }\n"), ElementsAre("TS7006"));
  EXPECT_THAT([&] { rig.start("tsc", {.arguments = {"--strcit"}}, {"typescript"}); },
              fails_with<AnalyzerBroken>("--strcit"));
}

TEST(Profiles, PmdPlacesAFindingAndTellsARejection) {
  REQUIRE_PROGRAM("pmd");
  Rig rig;
  rig.start("pmd", {}, {});
  expect_batch(rig, "my code/Seed.java", java_seed, "UnusedLocalVariable", "idle");
}

TEST(Profiles, PmdTakesAUsersRulesThroughALauncherWithoutAFirstLine) {
  REQUIRE_PROGRAM("pmd");
  Rig rig;
  const std::string launcher = rig.write("launcher", "exec pmd \"$@\"\n");
  std::filesystem::permissions(launcher, std::filesystem::perms::owner_all);
  rig.configure("analyzers.pmd.version-arguments = []");
  rig.start("pmd", {.program = launcher, .arguments = {"-R", "category/java/codestyle.xml/NoPackage"}}, {});
  EXPECT_THAT(codes_for(rig, "Seed.java", java_seed), ElementsAre("NoPackage"));
}

TEST(Profiles, CheckstyleTellsARejectionWithOurChecksAndWithAUsers) {
  REQUIRE_PROGRAM("checkstyle");
  Rig rig;
  rig.start("checkstyle", {}, {});
  expect_batch(rig, "my code/Seed.java", java_seed, "UnusedLocalVariable", "int");

  const std::string own = rig.write("own.xml", R"(
    <!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN" "configuration_1_3.dtd">
    <module name="Checker"><module name="TreeWalker">
      <module name="MissingCtor"><property name="id" value="own.id"/></module>
    </module></module>)");
  rig.start("checkstyle", {.arguments = {"-c", own}}, {});
  EXPECT_THAT(codes_for(rig, "Seed.java", java_seed), ElementsAre("MissingCtor"));
  EXPECT_THAT(rig.analyze(rig.survey("Seed.java", "").staging, {"class {{ ("}).analyses,
              ElementsAre(is(Outcome::rejected)));
}

TEST(Profiles, TheCommandOfAFindingBringsItsConfiguration) {
  REQUIRE_PROGRAM("eslint");
  Rig rig;
  const Staging staging = rig.survey("seed.js", "debugger;\n").staging;
  const auto analyzer = make_analyzer(find_profile(rig.configure(""), "eslint"));
  EXPECT_THAT(run_process({.arguments = analyzer->command_for(staging, "seed.js"), .folder = rig.path()}).out,
              HasSubstr("no-debugger"));
}

}  // namespace
}  // namespace metamorphic::testing
