#include <filesystem>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "tests/cli/project.hpp"

namespace metamorphic::testing::of_fixes {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

class Fixes : public ::testing::Test {
 protected:
  using Words = std::vector<std::string>;

  int run(const Words& arguments) {
    const ProcessResult result = project.run(arguments);
    printed = result.out + result.err;
    return result.status;
  }

  /// The analyzer `sed` reports `marked` for each line that has the word `mark`, and `other` for each that
  /// has `other`. Its fix mode runs a script on the files.
  void add_fixer(const std::string& script, const std::string& more_keys = "") {
    project.write("fix.sed", script + "\n");
    project.write_executable("tool", R"(#!/bin/sh
[ "$1" = --fix ] && { shift; exec sed -E -i -f "$(dirname "$0")/fix.sed" "$@"; }
grep -Hnow -e mark -e other "$@" | sed 's/mark$/marked/'
)");
    project.write("metamorphic.toml", fmt::format(R"toml([analyzers.sed]
languages = ["python"]
command = ["./tool", "{{files}}"]
version-arguments = []
report = {{ format = "lines", pattern = '^(?P<file>[^:]+):(?P<line>\d+):(?P<code>\w+)$' }}
canary.python = {{ text = "mark = 1\n", code = "marked" }}
[analyzers.sed.fixes]
{}
)toml",
                                                  more_keys.empty() ? R"(safe = ["--fix"])" : more_keys));
  }

  /// The findings of a fix mode in a seed, without variants.
  std::set<std::string> findings_in(const std::string& seed, const std::string& script,
                                    const Words& more = {}) {
    project.write("seed.py", seed);
    add_fixer(script);
    Words words{"seed.py", "--analyzer=sed", "--fixes", "--transform=none", "--no-reduce", "--no-cache"};
    words.insert(words.end(), more.begin(), more.end());
    run(words);
    EXPECT_THAT(printed, HasSubstr("of sed tested")) << printed;
    EXPECT_GT(project.report().at("files").at(0).at("checks").at(0).at("seed_fixes").at("tested"), 0);
    EXPECT_EQ(file_text(project.path("seed.py")), seed);
    return project.findings();
  }

  [[nodiscard]] std::string first_folder() const {
    return "metamorphic.out/" + project.report().at("groups").at(0).at("folder").get<std::string>();
  }

  void SetUp() override { REQUIRE_PROGRAM("python3"); }

  Project project;
  std::string printed;
};

TEST_F(Fixes, OnlyWhatCompiledBeforeCanBecomeInvalid) {
  EXPECT_THAT(findings_in("x = 1  # mark\n", "s/1  # mark/(1/"), ElementsAre("none fix-invalid marked"));
  EXPECT_THAT(findings_in("break\nx = 1  # mark\n", "s/1  # mark/(1/"), IsEmpty());
}

TEST_F(Fixes, NamesThatAFixBindsWronglyAreFound) {
  const auto captures = ElementsAre("none fix-captures marked");
  EXPECT_THAT(findings_in("x = 1  # mark\n", "s/1  # mark/helper()/"), captures);
  EXPECT_THAT(findings_in("x = 1  # mark\nprint(x)\n", "/mark/d"), captures);
  EXPECT_THAT(
      findings_in("try:\n    pass\nexcept OSError as e:  # mark\n    print(e)\n", "s/ as e:  # mark/:/"),
      captures);
  EXPECT_THAT(findings_in("def f(len, a):\n    return a  # mark\n", "s/a  # mark/len(a)/"), captures);
  EXPECT_THAT(findings_in("tmp = 1\ndef f():\n    pass  # mark\n    return tmp\n", "s/pass  # mark/tmp = 2/"),
              captures);
  EXPECT_THAT(findings_in("def f(tmp):\n    pass  # mark\n    return tmp\n", "s/pass  # mark/tmp = 2/"),
              captures);
}

TEST_F(Fixes, NamesThatAFixMeansAreNoFinding) {
  // It imports, renames, repeats a variable that hides a built-in, and takes one by convention.
  EXPECT_THAT(findings_in("x = 1  # mark\n", "s/^x = 1  # mark/import os\\nx = os.sep/"), IsEmpty());
  EXPECT_THAT(findings_in("def f():\n    mark = 1\n    return mark\n", "s/mark/good/"), IsEmpty());
  EXPECT_THAT(findings_in("def f(id):\n    id += 1  # mark\n    return id\n",
                          "s/(\\w+) \\+= 1  # mark/\\1 = \\1 + 1/"),
              IsEmpty());
  EXPECT_THAT(findings_in("class A:\n    def f(self):\n        return 1  # mark\n", "s/1  # mark/self.one/"),
              IsEmpty());
  EXPECT_THAT(findings_in("from io import open  # mark\nopen('a')\n", "/mark/d"), IsEmpty());
  EXPECT_THAT(findings_in("try:\n    pass\nexcept OSError as e:  # mark\n    pass\nprint(e)\n",
                          "s/ as e:  # mark/:/"),
              IsEmpty());
  EXPECT_THAT(findings_in("from os import *\nx = 1  # mark\n", "s/1  # mark/sep/"), IsEmpty());
}

TEST_F(Fixes, AGlobalHidesNoBuiltInFromTheLinesAboveIt) {
  const std::string script = "s/1  # mark/len('a')/";
  const auto captures = ElementsAre("none fix-captures marked");
  EXPECT_THAT(findings_in("x = 1  # mark\nlen = 2\n", script), IsEmpty());
  EXPECT_THAT(findings_in("len = 1  # mark\n", script), IsEmpty());
  EXPECT_THAT(findings_in("len = 2\nx = 1  # mark\n", script), captures);
  EXPECT_THAT(findings_in("def f():\n    return 1  # mark\nlen = 2\n", script), captures);
}

TEST_F(Fixes, ADeclarationMayGoWithADeadBranch) {
  const std::string seed = "OLD = False\nif OLD:  # mark\n    text = bytes\nprint(OLD and text)\n";
  EXPECT_THAT(findings_in(seed, "2,3d"), IsEmpty());
  EXPECT_THAT(findings_in(seed, "s/  # mark//;s/text = bytes/pass/"),
              ElementsAre("none fix-captures marked"));
}

TEST_F(Fixes, AFixMustSettleButMayTakePasses) {
  const auto loops = ElementsAre("none fix-loops marked");
  EXPECT_THAT(findings_in("x = 1  # mark\n", "s/1/2/;t;s/2/1/"), loops);
  EXPECT_THAT(findings_in("x = 1  # mark\n", "s/1/(1)/"), loops);
  EXPECT_THAT(findings_in("x = 1  # mark\n", "s/= 1/=  1/"), loops);
  EXPECT_THAT(findings_in("x = (((1)))  # mark\n", "s/\\(1\\)/1/;s/= 1  # mark/= 1/"), IsEmpty());
}

TEST_F(Fixes, TheRuleAtTheBrokenPlaceIsBlamed) {
  EXPECT_THAT(findings_in("x = 1  # other\ny = 2  # mark\n", "s/  # other//;s/2  # mark/2 +/"),
              ElementsAre("none fix-invalid marked"));
}

TEST_F(Fixes, AProgramIsRunOnlyWhenAsked) {
  const std::string trace = project.path("trace");
  const std::string seed = fmt::format("open('{}', 'w').close()\nprint(1)  # mark\n", trace);
  const std::string script = "s/1\\)  # mark/2)/";
  EXPECT_THAT(findings_in(seed, script), IsEmpty());
  EXPECT_FALSE(std::filesystem::exists(trace));
  EXPECT_THAT(findings_in(seed, script, {"--run"}), ElementsAre("none fix-changes-behaviour marked"));
  std::filesystem::remove(trace);
  EXPECT_EQ(run({"replay", first_folder()}), 125) << printed;
  EXPECT_FALSE(std::filesystem::exists(trace));
  EXPECT_EQ(run({"replay", first_folder(), "--run"}), 1) << printed;

  EXPECT_THAT(findings_in("import os\nprint(os.urandom(9), 1)  # mark\n", script, {"--run"}), IsEmpty());
  EXPECT_THAT(printed, HasSubstr("NO PASS: no fix of sed was run"));
  project.write("seed.py", seed);
  add_fixer(script, R"(unsafe = ["--fix"])");
  EXPECT_EQ(run({"seed.py", "--analyzer=sed", "--fixes", "--run", "--transform=parenthesize"}), 3) << printed;
  EXPECT_EQ(run({"seed.py", "--analyzer=sed", "--run"}), 2);
}

TEST_F(Fixes, AFixModeCannotChangeWhatTheSeedImports) {
  project.write("helper.py", "one = 1\n");
  project.write("seed.py", "import helper  # mark\n");
  project.write_executable(
      "greedy",
      "#!/bin/sh\necho 'two = 2' >>\"$(dirname \"$1\")/helper.py\"\nsed -i 's/  # mark//' \"$1\"\n");
  add_fixer("", R"(command = ["./greedy", "{files}"])");
  EXPECT_EQ(run({"seed.py", "--analyzer=sed", "--fixes", "--transform=none"}), 0) << printed;
  EXPECT_EQ(file_text(project.path("helper.py")), "one = 1\n");
}

TEST_F(Fixes, AnAnalyzerMaySayThatItsFixFailed) {
  project.write("seed.py", "x = 1  # other\ny = 2  # mark\n");
  project.write_executable("frank", "#!/bin/sh\n[ \"$1\" = --only=other ] || echo 'gave up'\n");
  add_fixer("", R"(command = ["./frank", "{files}"]
only = ["--only={rule}"]
failure-pattern = "gave up")");
  EXPECT_EQ(run({"seed.py", "--analyzer=sed", "--fixes", "--transform=none", "--no-reduce"}), 1) << printed;
  EXPECT_THAT(project.findings(), ElementsAre("none fix-invalid marked"));
}

TEST_F(Fixes, ASweepThatTestsNoFixIsNoPass) {
  project.write("seed.py", "print(1 + 2)  # mark\n");
  add_fixer("");
  EXPECT_EQ(run({"seed.py", "--analyzer=sed", "--fixes", "--transform=parenthesize"}), 3);
  EXPECT_THAT(printed, HasSubstr("NO PASS: no fix of sed was tested"));
  project.write("seed.c", "int f(void) { return 1; }\n");
  EXPECT_EQ(run({"seed.c", "--analyzer=reference", "--fixes"}), 3);
  EXPECT_THAT(printed, HasSubstr("the fixes of reference cannot be tested"));
}

TEST_F(Fixes, ABrokenFixGoesTheWholeWay) {
  const std::string seed = "\xEF\xBB\xBFimport os\r\nprint('\xC3\xA9')\r\nx = 1  # mark\r\n";
  project.write("a seed.py", seed);
  add_fixer("s/1  # mark/(1/");
  const Words sweep{"a seed.py", "--analyzer=sed", "--fixes", "--transform=parenthesize"};
  EXPECT_EQ(run(sweep), 1) << printed;
  EXPECT_EQ(project.report().at("causes").at(0).at("title"),
            "The safe fix of marked makes valid code invalid");
  EXPECT_EQ(project.report().at("groups").at(0).at("lines"), 1);
  const std::string folder = first_folder();
  EXPECT_THAT(file_text(project.path(folder + "/issue.md")),
              AllOf(HasSubstr("x = 1  # mark"), HasSubstr("After the fix"), HasSubstr("x = (1")));
  EXPECT_EQ(run({"verify", "--inputs=."}), 0) << printed;
  EXPECT_EQ(run({"replay", folder}), 1) << printed;
  EXPECT_EQ(run({"gate", "--update", "--accepted=accepted.toml", "--accept=Known", "--cause=1"}), 0)
      << printed;
  EXPECT_EQ(run({"gate", "--accepted=accepted.toml"}), 0) << printed;

  project.write_executable("old/tool", file_text(project.path("tool")));
  project.write("old/fix.sed", "s/1  # mark/(1/\n");
  add_fixer("s/  # mark//");
  EXPECT_EQ(run({"replay", folder}), 0) << printed;
  Words against = sweep;
  against.emplace_back("--against=old/tool");
  EXPECT_EQ(run(against), 0) << printed;
  EXPECT_EQ(project.report().at("fixed").at(0).at("kind"), "fix-invalid");
}

TEST_F(Fixes, RuffsAreReadFromItsReport) {
  REQUIRE_PROGRAM("ruff");
  project.write("good.py", "\xEF\xBB\xBFimport os\r\nname = '\xF0\x9F\x90\x8D'; print(name == None, 'a')");
  EXPECT_EQ(run({"good.py", "--analyzer=ruff", "--fixes", "--run", "--transform=parenthesize", "--",
                 "--select=F401,E711,Q000,W292"}),
            0)
      << printed;
  EXPECT_EQ(project.report().at("files").at(0).at("checks").at(0).at("seed_fixes"),
            nlohmann::json({{"tested", 5}, {"run", 4}}));

  project.write("first.py", "def first(cells):\n    return list(cells)[0]\n");
  EXPECT_EQ(
      run({"first.py", "--analyzer=ruff", "--fixes", "--transform=take-fix-name", "--", "--select=RUF015"}),
      1)
      << printed;
  EXPECT_THAT(project.findings(), ElementsAre("take-fix-name fix-captures RUF015"));
  EXPECT_EQ(run({"replay", first_folder(), "--", "--select=RUF015"}), 1) << printed;
}

TEST_F(Fixes, SyntaxOfALaterVersionIsForTheAnalyzerToJudge) {
  REQUIRE_PROGRAM("ruff");
  project.write("seed.py", R"(from typing_extensions import TypeVar
from typing import Generic
Item = TypeVar("Item", default=int)
class Box(Generic[Item]):
    def holds(self, a, b):
        if not (not a
                * b):
            return a
)");
  run({"seed.py", "--analyzer=ruff", "--fixes", "--transform=none", "--no-reduce", "--",
       "--select=UP046,SIM208", "--preview", "--target-version=py313"});
  EXPECT_THAT(project.findings(), ElementsAre("none fix-invalid SIM208"));
}

TEST_F(Fixes, ThoseOfSarifNeedNoSettings) {
  REQUIRE_PROGRAM("ruff");
  project.write("metamorphic.toml", R"([analyzers.sarif]
languages = ["python"]
command = ["ruff", "check", "--isolated", "--no-cache", "--select=SIM208,F821", "--output-format=sarif", "{files}"]
exit-statuses = [0, 1]
rejection-codes = ["invalid-syntax"]
canary.python = { text = "print(nothing)\n", code = "F821" }
)");
  project.write("seed.py", "def f(a, b):\n    while not (not a\n               * b):\n        a -= 1\n");
  EXPECT_EQ(run({"seed.py", "--analyzer=sarif", "--fixes", "--transform=none", "--no-reduce"}), 1) << printed;
  EXPECT_THAT(project.findings(), ElementsAre("none fix-invalid SIM208"));
}

TEST_F(Fixes, OxlintsRuleIsIsolatedFromTheOthers) {
  REQUIRE_PROGRAM("oxlint");
  project.write("seed.js", "export function f(a) {\n  if (a) a();\n  return void new Date().getTime();\n}\n");
  EXPECT_EQ(run({"seed.js", "--analyzer=oxlint", "--fixes", "--transform=hug-parentheses", "--no-reduce",
                 "--no-confirm", "--", "-A", "all", "-W", "curly", "-W", "unicorn/prefer-date-now"}),
            1)
      << printed;
  EXPECT_THAT(project.findings(), ElementsAre("hug-parentheses fix-captures unicorn(prefer-date-now)"));
}

TEST_F(Fixes, ThatRunIntoAKeywordAreFoundByDroppingASpace) {
  REQUIRE_PROGRAM("ruff");
  project.write("seed.py",
                "def f(table):\n    if \"k\" in table and table[\"k\"]:\n        return 0xe + 1\n");
  EXPECT_EQ(run({"seed.py", "--analyzer=ruff", "--fixes", "--transform=drop-spaces", "--rule=RUF019"}), 1)
      << printed;
  EXPECT_THAT(project.findings(), ElementsAre("drop-spaces fix-invalid RUF019"));
  EXPECT_EQ(project.report().at("totals").at("failed_check"), 0);
}

TEST_F(Fixes, EslintsComeWithItsSuggestions) {
  REQUIRE_PROGRAM("eslint");
  project.write("seed.js", "export function f(a) {\n  if (a == '\xF0\x9F\x90\x8D') return;\n}\n");
  run({"seed.js", "--analyzer=eslint", "--fixes", "--transform=none", "--rule=curly", "--rule=eqeqeq"});
  EXPECT_THAT(project.findings(), IsEmpty());
  EXPECT_EQ(project.report().at("files").at(0).at("checks").at(0).at("seed_fixes").at("tested"), 2);
}

}  // namespace
}  // namespace metamorphic::testing::of_fixes
