#include <filesystem>

#include <gmock/gmock.h>

#include "cli/init/report_guess.hpp"
#include "drivers/configuration.hpp"
#include "tests/cli/project.hpp"

namespace metamorphic::testing::of_init {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

constexpr const char* undefined_name = "def total():\n    a = 1\n    b = 2\n    return a + b + missing\n";

ProcessResult sweep_here(const Project& project, const std::string& analyzer) {
  return project.run({".", "--analyzer", analyzer, "--transform", "reorder", "--no-reduce"});
}

std::vector<std::string> swept_files(const Project& project) {
  std::vector<std::string> paths;
  const nlohmann::json seeds = project.report().at("files");
  for (const nlohmann::json& seed : seeds) paths.push_back(seed.at("path"));
  return paths;
}

bool has_configuration(const Project& project) {
  return std::filesystem::exists(project.path("metamorphic.toml"));
}

TEST(Init, FindsIncludeFoldersAndLeavesOutWhatIsNotTheProjects) {
  REQUIRE_PROGRAM("cppcheck");
  Project project;
  project.write("src/leak.c", std::string("#include <lib/api.h>\n") + leak_beside_a_loop);
  project.write("include/lib/api.h", "#include \"generated.h\"\n");
  project.write("out/generated.h", "typedef int count;\n");
  project.write("src/windows \"only\".c", "#include <no_such_header.h>\n");
  for (const char* file :
       {"out/CMakeCache.txt", "out/probe.c", "env/pyvenv.cfg", "env/a.py", "src/vendor/a.c", "tmp/a.c"})
    project.write(file, "\n");
  project.write(".gitignore", "tmp/\n");
  ASSERT_TRUE(run_process({.arguments = {"git", "init", "-q"}, .folder = project.path()}).succeeded());

  const ProcessResult result = project.run({"init"});
  ASSERT_EQ(result.status, 0) << result.err;
  EXPECT_THAT(result.out, HasSubstr("metamorphic sweep . --analyzer cppcheck\n"));
  EXPECT_THAT(result.out, Not(HasSubstr("ruff")));
  EXPECT_THAT(result.err, HasSubstr("c needs -Iinclude -Iout"));
  EXPECT_THAT(result.err, HasSubstr("no_such_header.h"));
  EXPECT_EQ(sweep_here(project, "cppcheck").status, 1);
  EXPECT_THAT(project.findings(), Contains("reorder lost memleak"));
  EXPECT_THAT(swept_files(project),
              ElementsAre("./include/lib/api.h", "./src/leak.c", "./src/windows \"only\".c"));
}

TEST(Init, UsesADatabaseInAnUnusualFolderAndKeepsAFolderThatIsNamed) {
  REQUIRE_PROGRAM("cppcheck");
  Project project;
  project.write("vendor/a.c", std::string("#ifndef READY\n#error\n#endif\n") + leak_beside_a_loop);
  const nlohmann::json entry{
      {"directory", project.path()}, {"file", "vendor/a.c"}, {"command", "cc -DREADY"}};
  project.write("debug/compile_commands.json", nlohmann::json::array({entry}).dump());
  EXPECT_THAT(project.run({"init", "vendor/", "--analyzer", "cppcheck"}).err,
              HasSubstr("passes its start-up check"));
  EXPECT_EQ(sweep_here(project, "cppcheck").status, 1);
}

TEST(Init, DoesNotChooseBetweenHeadersOfOneNameNorWriteAFileThatChecksNothing) {
  Project project;
  project.write("a.c", "#include <port.h>\n");
  project.write("one/port.h", "\n");
  project.write("two/port.h", "\n");
  const ProcessResult result = project.run({"init"});
  EXPECT_EQ(result.status, 3);
  EXPECT_THAT(result.err, HasSubstr("port.h"));
  EXPECT_FALSE(has_configuration(project));
}

TEST(Init, NeverOverwritesAndPrintsInstead) {
  REQUIRE_PROGRAM("cppcheck");
  Project project;
  project.write("metamorphic.toml", "not even TOML");
  EXPECT_EQ(project.run({"init"}).status, 2);
  EXPECT_THAT(project.run({"init", "--print", "--analyzer", "cppcheck"}).out,
              HasSubstr("#   metamorphic sweep --corpus --analyzer cppcheck\n"));
  EXPECT_EQ(file_text(project.path("metamorphic.toml")), "not even TOML");

  const Project linked;
  std::filesystem::create_symlink("elsewhere", linked.path("metamorphic.toml"));
  EXPECT_EQ(linked.run({"init", "--analyzer", "cppcheck"}).status, 2);
  EXPECT_FALSE(std::filesystem::exists(linked.path("elsewhere")));
}

TEST(Init, ExplainsWrongUsage) {
  const Project project;
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
      {{"init", "--analyzer", "mine"}, "give its command after --"},
      {{"init", "--", "ruff", "check"}, "'ruff' is built in"},
      {{"init", "--analyzer", "a.b", "--", "true"}, "letters, digits and dashes"},
      {{"init", "--language", "pyton", "--", "true"}, "did you mean 'python'"},
      {{"init", "--language", "python"}, "there is none"},
      {{"init", "--", "true", "{file}"}, "did you mean '{files}'"},
      {{"init", "--", "true"}, "give --language"}};
  for (const auto& [words, message] : cases) {
    const ProcessResult result = project.run(words);
    EXPECT_EQ(result.status, 2) << message;
    EXPECT_THAT(result.err, HasSubstr(message));
  }
  EXPECT_FALSE(has_configuration(project));
}

struct RealCommand {
  std::string name;
  std::vector<std::string> command;
  std::string format;
  std::string code;
  /// The status of a sweep of its seed: Cppcheck loses the leak.
  int status = 0;
};

class InitOfANewAnalyzer : public ::testing::TestWithParam<RealCommand> {};

TEST_P(InitOfANewAnalyzer, ShowsWhatItReadAndWritesAProfileThatSweeps) {
  const RealCommand& real = GetParam();
  REQUIRE_PROGRAM(real.command.front());
  Project project;
  real.status == 1 ? project.write("a.c", leak_beside_a_loop) : project.write("a.py", undefined_name);
  std::vector<std::string> words{"init", "--analyzer", "mine", "--"};
  words.insert(words.end(), real.command.begin(), real.command.end());
  const ProcessResult result = project.run(words);
  ASSERT_EQ(result.status, 0) << result.err;
  EXPECT_THAT(result.err, HasSubstr(" as " + real.format + ":"));
  EXPECT_THAT(result.err, HasSubstr("code " + real.code + " | line "));
  const ProcessResult swept = sweep_here(project, "mine");
  EXPECT_EQ(swept.status, real.status) << swept.out << swept.err;
}

INSTANTIATE_TEST_SUITE_P(
    Formats, InitOfANewAnalyzer,
    ::testing::Values(
        RealCommand{"RuffLines", {"ruff", "check", "--output-format=concise"}, "lines", "F821"},
        RealCommand{"RuffJson", {"ruff", "check", "--output-format=json"}, "json", "F821"},
        RealCommand{"RuffJsonLines", {"ruff", "check", "--output-format=json-lines"}, "json-lines", "F821"},
        RealCommand{"RuffSarifInAFile",
                    {"ruff", "check", "--output-format=sarif", "-o", "{report}"},
                    "sarif",
                    "F821"},
        RealCommand{"PylintWithItsStatuses", {"pylint", "-E", "--persistent=n"}, "lines", "E0602"},
        RealCommand{"CppcheckXmlOnStderr", {"cppcheck", "--xml"}, "xml", "memleak", 1},
        RealCommand{"CppcheckLinesOnStderr", {"cppcheck"}, "lines", "memleak", 1}),
    [](const auto& instance) { return instance.param.name; });

TEST(Init, GivesOneFileAtATimeToAnAnalyzerThatTakesNoMore) {
  REQUIRE_PROGRAM("ruff");
  Project project;
  project.write("a.py", undefined_name);
  project.write_executable("single.sh",
                           "#!/bin/sh\n[ $# = 1 ] || exit 2\nexec ruff check --output-format=json \"$1\"\n");
  ASSERT_EQ(project.run({"init", "--", "./single.sh"}).status, 0);
  EXPECT_EQ(sweep_here(project, "single").status, 0);
}

TEST(Init, LearnsASyntaxErrorThatHasAnotherLayoutThanTheDiagnostics) {
  REQUIRE_PROGRAM("ruff");
  Project project;
  project.write("a.py", undefined_name);
  const ProcessResult init = project.run(
      {"init", "--analyzer", "mine", "--", "ruff", "check", "--output-format=concise", "--exit-zero"});
  ASSERT_EQ(init.status, 0) << init.err;
  project.write("twice.py", "def g(a, a):\n    return 1\n");
  const ProcessResult sweep = project.run({"twice.py", "--analyzer", "mine", "--transform", "parenthesize"});
  EXPECT_EQ(sweep.status, 3);
  EXPECT_THAT(sweep.out + sweep.err, HasSubstr("analyzer-rejected"));
}

TEST(Init, WritesNothingForAnAnalyzerThatNamesNoRule) {
  REQUIRE_PROGRAM("cppcheck");
  Project project;
  project.write("a.c", leak_beside_a_loop);
  const ProcessResult result = project.run({"init", "--analyzer", "mine", "--", "cppcheck",
                                            "--template={{file}}:{{line}}: {{severity}}: {{message}}"});
  EXPECT_EQ(result.status, 3);
  EXPECT_THAT(result.err, HasSubstr("a.c:13: error: Memory leak"));
  EXPECT_THAT(project.run({"init", "--", "./absent"}).err, HasSubstr("neither on PATH"));
  EXPECT_FALSE(has_configuration(project));
}

/// An analyzer that reports each `print` and each `=` in a layout of JSON, and `parse` for a brace.
struct JsonLayout {
  std::string name;
  /// In Python, from `path`, `code`, and a `line` and `column` that count from 0.
  std::string entry;
};

class InitOfAJsonLayout : public ::testing::TestWithParam<JsonLayout> {};

TEST_P(InitOfAJsonLayout, ReadsTheRuleAndThePlace) {
  REQUIRE_PROGRAM("python3");
  Project project;
  project.write("a.py", "first = 1\nif first:\n    print(first)\n");
  project.write("lint", R"(import json, re, sys
rules = {"print": r"\bprint", "store": r"\w+ =", "parse": r"\(= {"}
print(json.dumps({"diagnostics": [)" +
                            GetParam().entry + R"(
    for path in sys.argv[1:] if path.endswith(".py") for line, text in enumerate(open(path))
    for code, rule in rules.items() for column in [found.start() for found in re.finditer(rule, text)]]}))
)");
  const ProcessResult result = project.run({"init", "--analyzer", "mine", "--", "python3", "lint"});
  ASSERT_EQ(result.status, 0) << result.err;
  EXPECT_THAT(result.err, HasSubstr("code store | line 1 | column 1 | file a.py"));
  EXPECT_THAT(result.err, HasSubstr("code print | line 3 | column 5 | file a.py"));
  EXPECT_THAT(file_text(project.path("metamorphic.toml")), HasSubstr(R"(rejection-codes = ["parse"])"));
  const Configuration written = load_configuration(project.path("metamorphic.toml"));
  const ProcessResult report =
      run_process({.arguments = {"python3", "lint", "a.py"}, .folder = project.path()});
  EXPECT_EQ(read_report(find_profile(written, "mine").report, report.out).records.at(1).place, (Place{3, 5}));
}

INSTANTIATE_TEST_SUITE_P(
    Layouts, InitOfAJsonLayout,
    ::testing::Values(
        JsonLayout{"OfPyright", R"({"file": path, "severity": "error", "message": "a b", "rule": code,
            "range": {"start": {"line": line, "character": column}, "end": {"line": line, "character": 99}}})"},
        JsonLayout{"OfPyrefly", R"({"line": line + 1, "column": column + 1, "stop_line": 9, "stop_column": 9,
            "path": path, "code": -2, "name": code, "description": "a b", "severity": "error"})"},
        JsonLayout{"OfBiome", R"({"severity": "error", "message": "a b", "category": code, "advices": [],
            "location": {"path": path, "start": {"line": line + 1, "column": column + 1}, "end": {"line": 9}}})"},
        JsonLayout{"WithOneNumberForAllRules",
                   R"({"path": path, "row": line, "col": column + 1, "code": 100, "name": code})"},
        JsonLayout{"WithColumnsFromZero",
                   R"({"path": path, "line": line + 1, "column": column, "rule": code})"}),
    [](const auto& instance) { return instance.param.name; });

TEST(ReportGuess, ReadsEachDiagnosticOnceInCommonLayouts) {
  for (
      const char* text : {
          "a.c(3,1): error R1: one\na.c(4,1): warning R2: two\n",
          "a.c:3:  one  [R1] [4]\na.c:4:  two  [R2] [1]\n",
          "a.c:3:1: warning: [R1] one\na.c:4:1: warning: [R2] two\n",
          "a.c:3: error: one  [R1]\na.c:3: note: why\na.c:3: note: more\na.c:4: error: two  [R2]\n",
          R"({"a.c": [{"path": "a.c", "row": 3, "code": "R1"}, {"path": "a.c", "row": 4, "code": "R2"}]})",
          R"([{"filePath": "a.c", "messages": [{"ruleId": "R1", "endLine": 9, "line": 3}, {"ruleId": "R2", "line": 4}]}])",
          R"(<r><file name="a.c"><e line="3" source="R1"/><e line="4" source="R2"/></file></r>)",
          R"(<r><e id="R1"><at file="a.c" line="3"/><at file="a.c" line="1"/></e><e id="R2"><at file="a.c" line="4"/></e></r>)",
      }) {
    const auto guess = guess_report(text, [](const std::string& path) { return path == "a.c"; });
    ASSERT_TRUE(guess) << text;
    std::string read;
    for (const Record& record : guess->records)
      read += record.code + "@" + std::to_string(record.place.line) + " ";
    EXPECT_EQ(read, "R1@3 R2@4 ") << text;
  }
}

}  // namespace
}  // namespace metamorphic::testing::of_init
