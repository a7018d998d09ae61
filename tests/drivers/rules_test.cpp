// Which rules an analyzer has on, where its diagnostics end, and that it leaves its input alone.

#include <algorithm>
#include <string>
#include <vector>

#include "core/support/errors.hpp"
#include "tests/drivers/rig.hpp"

namespace metamorphic::testing {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

struct Listing {
  std::string analyzer;
  std::string language;
  std::vector<std::string> arguments;
  /// Beside the canary's code.
  std::string on;
  std::vector<std::string> off;
};

std::vector<Listing> listings() {
  return {
      {"cppcheck",
       "c",
       {"--enable=warning", "--suppress=zerodiv"},
       "uninitvar",
       {"zerodiv", "unreadVariable", "syntaxError", "missingInclude"}},
      {"clang-tidy", "c", {"--checks=-misc-*"}, "cert-env33-c", {"misc-no-recursion", "hicpp-use-auto"}},
      {"gcc", "c", {"-Wno-shadow"}, "-Wformat=", {"-Wshadow", "-Wpadded", "-Wreorder"}},
      {"ruff", "python", {"--ignore=S307"}, "E501", {"S307", "E902"}},
      {"pylint",
       "python",
       {"--disable=eval-used"},
       "while-used",
       {"eval-used", "duplicate-code", "syntax-error"}},
      {"bandit", "python", {"--tests", "B307,B101,B102", "-sB101"}, "B102", {"B101", "B301"}},
      {"eslint", "javascript", {"--rule", "curly: off"}, "eqeqeq", {"curly", "semi"}},
      {"eslint", "typescript", {}, "curly", {"no-unused-vars"}},
      {"oxlint",
       "javascript",
       {"-A", "curly"},
       "react-hooks(rules-of-hooks)",
       {"eslint(curly)", "typescript(no-floating-promises)"}},
      {"pmd", "java", {"-R", "category/java/bestpractices.xml"}, "SystemPrintln", {"ShortVariable"}},
      {"checkstyle", "java", {}, "LineLength", {"TreeWalker", "Header"}},
  };
}

class ListedRules : public ::testing::TestWithParam<Listing> {};

TEST_P(ListedRules, AreThoseThatAreOn) {
  const Listing& given = GetParam();
  REQUIRE_PROGRAM(given.analyzer);
  Rig rig;
  rig.start(given.analyzer, {.arguments = given.arguments}, {});
  const std::vector<std::string> rules = rig.rules(given.language);
  EXPECT_TRUE(std::ranges::is_sorted(rules));
  EXPECT_THAT(
      rules,
      Contains(find_profile(rig.configure(""), given.analyzer).canaries.at(given.language).code).Times(1));
  EXPECT_THAT(rules, Contains(given.on));
  for (const std::string& code : given.off) EXPECT_THAT(rules, Not(Contains(code)));
}

INSTANTIATE_TEST_SUITE_P(Profiles, ListedRules, ::testing::ValuesIn(listings()), [](const auto& entry) {
  std::string name = entry.param.analyzer + "_" + entry.param.language;
  std::ranges::replace(name, '-', '_');
  return name;
});

constexpr const char* own_ruff = R"([analyzers.own]
languages = ["python"]
command = ["ruff", "check", "--isolated", "--no-cache", "--output-format=sarif", "{files}"]
exit-statuses = [0, 1]
report.column-unit = "code-points"
ignored-codes = ["X*"]
canary.python = { text = "print(absent)\n", code = "F821" }
)";

TEST(OwnRules, ComeFromAListOrACommand) {
  REQUIRE_PROGRAM("ruff");
  Rig rig;
  const auto rules_with = [&](const std::string& settings, const std::vector<std::string>& arguments = {}) {
    rig.configure(own_ruff + settings);
    rig.start("own", {.arguments = arguments}, {});
    return rig.rules("python");
  };
  EXPECT_THAT(rules_with(""), IsEmpty());
  EXPECT_THAT(rules_with("rules.codes = ['B', 'A', 'X1', 'B']"), ElementsAre("A", "B"));
  EXPECT_THAT(rig.rules("c"), IsEmpty());
  EXPECT_THAT(rules_with("rules = { codes = ['A'], unless = '^--select' }", {"--select=F"}), IsEmpty());
  EXPECT_THAT(rules_with(R"(code-trim = '^my[.]'
rules = { command = ['printf', 'my.B\r\nnot one\nC\n'], codes = ['A'], except = ['C'] })"),
              ElementsAre("A", "B"));
  EXPECT_THAT([&] { rules_with("rules.arguments = ['--lsit']"); },
              fails_with<AnalyzerBroken>("exited with status 2"));
  EXPECT_THAT([&] { rules_with("rules.command = ['true']"); }, fails_with<AnalyzerBroken>("printed no code"));
  EXPECT_THAT([&] { rules_with("rules = { command = ['true'], pattern = 'A' }"); },
              fails_with<UsageError>("exactly one group"));
  EXPECT_THAT([&] { rules_with("rules.except = ['A']"); }, fails_with<UsageError>("'rules' needs"));
}

TEST(Ends, AreExclusiveAndCountBytes) {
  struct Range {
    std::string analyzer;
    std::string file;
    /// The diagnostic is about the text from `first` up to `after`.
    std::string text;
    std::string code;
    std::string first;
    std::string after;
  };
  const std::string call = "\xEF\xBB\xBFprint(eval(\r\n\t'é😀'), 1)\r\n";
  const std::string name = "\xEF\xBB\xBFprint('é😀', absent, 1)\n";
  const std::string script = "if (\n\t'é😀') debugger\n/*é*/;f();\n";
  const std::vector<Range> ranges = {
      {"ruff", "a.py", name, "F821", "absent", ", 1"},
      {"own", "a.py", name, "F821", "absent", ", 1"},
      {"mypy", "a.py", name, "name-defined", "absent", ", 1"},
      {"pylint", "a.py", call, "eval-used", "eval", ", 1"},
      {"bandit", "a.py", call, "B307", "eval", ", 1"},
      {"eslint", "a.js", script, "no-debugger", "debugger", "f();"},
      {"oxlint", "a.js", script, "eslint(no-debugger)", "debugger", "f();"},
      {"gcc", "a.c", "void f(void) { /*é*/ int idle; }\n", "-Wunused-variable", "idle", "; }"},
      {"pmd", "A.java", "class A { void f() { /*é😀*/ int idle; } }\n", "UnusedLocalVariable", "idle", "; }"},
  };
  for (const Range& range : ranges) {
    SCOPED_TRACE(range.analyzer);
    REQUIRE_PROGRAM(range.analyzer == "own" ? "ruff" : range.analyzer);
    Rig rig;
    rig.configure(own_ruff);
    std::vector<std::string> arguments;
    if (range.analyzer == "pmd") arguments = {"-R", "category/java/bestpractices.xml/UnusedLocalVariable"};
    rig.start(range.analyzer, {.arguments = arguments}, {});
    const AnalyzerRun run =
        rig.analyze({.language = language_of(range.file), .staged_path = range.file}, {range.text});
    const std::vector<Diagnostic>& diagnostics = run.analyses.at(0).diagnostics;
    const auto found = std::ranges::find(diagnostics, range.code, &Diagnostic::code);
    ASSERT_NE(found, diagnostics.end()) << run.output;
    const Lines lines(range.text);
    EXPECT_EQ(lines.offset_of(found->place), range.text.find(range.first));
    EXPECT_EQ(lines.offset_of(found->end), range.text.find(range.after));
  }
}

TEST(FixMode, AFileThatWasChangedOrRemovedIsNotAnalysed) {
  Rig rig;
  rig.configure(R"([analyzers.fixer]
languages = ["c"]
command = ["sh", "-c", 'echo "int y;" >"$0"; rm "$1"; echo "$2:1:2-4: rule"', "{files}"]
version-arguments = []
report = { format = "lines", pattern = '(?P<file>.*):(?P<line>\d):(?P<column>\d)-(?P<end_column>\d): (?P<code>.*)' }
canary.c = { text = "int x;", code = "rule" }
)");
  rig.start("fixer", {}, {});
  const std::vector<Analysis> analyses =
      rig.analyze({.language = "c", .staged_path = "a.c"}, {"int x;\n", "int x;\n", "int x;\n"}).analyses;
  for (const Analysis& analysis : {analyses.at(0), analyses.at(1)}) {
    EXPECT_EQ(analysis.outcome, Outcome::crashed);
    EXPECT_THAT(analysis.failure.message, HasSubstr("fixer changed or removed the file"));
  }
  EXPECT_THAT(analyses.at(2).diagnostics,
              ElementsAre(Diagnostic{.place = {1, 2}, .code = "rule", .end = {1, 4}}));
}

TEST(FixMode, ClangTidyLeavesTheUsersHeadersAlone) {
  REQUIRE_PROGRAM("clang-tidy");
  Rig rig;
  rig.write("include/own.h", "static inline int sign(int a) { if (a) return 1; return 0; }\n");
  const std::vector<std::string> before = rig.contents();
  rig.start("clang-tidy", {.arguments = {"--fix", "--fix-errors", "--header-filter=own"}}, {});
  const Staging staging{.language = "c", .staged_path = "a.c", .flags = {"-I" + rig.path("include")}};
  EXPECT_THAT(rig.analyze(staging, {"#include <own.h>\n"}).output,
              ::testing::AnyOf(HasSubstr("readability-braces"), HasSubstr("may only occur")));
  EXPECT_EQ(rig.contents(), before);
}

}  // namespace
}  // namespace metamorphic::testing
