// The configuration file, and the readers that it sets up.

#include <algorithm>

#include <fmt/core.h>

#include "core/support/errors.hpp"
#include "drivers/readers/report.hpp"
#include "drivers/run/path_arguments.hpp"
#include "tests/drivers/rig.hpp"

namespace metamorphic::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

constexpr const char* new_analyzer = R"([analyzers.mine]
languages = ["c"]
command = ["mine", "{files}"]
canary.c = { text = "int x;", code = "X1" }
)";

TEST(Configuration, NamesThePlaceAndTheNearestValidName) {
  const std::string mine = new_analyzer;
  const std::string expected = "[[analyzers.ruff.expected]]\nrules = ['A']\nreason = 'why'\n";
  const std::vector<std::pair<std::string, std::string>> mistakes = {
      {"\n[analysers.ruff]", "2: unknown key 'analysers'; did you mean 'analyzers'?"},
      {"[analyzers.rufff]\nbatch-files = 1", "1: unknown analyzer 'rufff'; did you mean 'ruff'?"},
      {"[analyzers.ruff]\nbatch_files = 1", "2: unknown key 'batch_files'; did you mean 'batch-files'?"},
      {"[analyzers.ruff]\nbatch-files = 0", "2: 'batch-files' must be a whole number from 1"},
      {"[analyzers.ruff]\ncommand = 'ruff {files}'", "2: 'command' must be a list of strings"},
      {"[analyzers.ruff]\ncommand = ['ruff']", "2: 'command' must be a list with the program first"},
      {"[analyzers.ruff]\ncommand = ['ruff', '{file}']",
       "2: unknown placeholder '{file}'; did you mean '{files}'?"},
      {"[analyzers.ruff]\ncommand = ['ruff', '-f={files}']", "2: {files} must be a whole word"},
      {"[analyzers.ruff]\nfiles.'../x' = ''", "2: '../x' must be a file name"},
      {"[analyzers.ruff]\nlanguages = ['python', 'c']", "2: 'canary.c' is missing"},
      {"[analyzers.ruff]\noptions = [{ arguments = [], since = 'new' }]", "2: 'since' must be a version"},
      {mine + "report.format = 'jsno'", "5: unknown format 'jsno'; did you mean 'json'?"},
      {mine + "report.pattern = 'x'", "5: 'pattern' does not go with this 'format'"},
      {mine + "report = { format = 'lines', pattern = '(' }", "5: bad pattern"},
      {mine + "report = { format = 'lines', pattern = '(?P<col>.)' }", "5: unknown group 'col'"},
      {mine + "report = { format = 'json' }", "5: the report needs a 'code'"},
      {mine + "report = { format = 'xml', records = '//[' }", "5: bad XPath"},
      {expected + "aspect = 'name'", "4: unknown kind of change 'name'; did you mean 'names'?"},
      {expected, "1: an expected entry needs 'aspect' or 'transform'"},
      {expected + "aspect = 'names'\nnames = '['", "5: bad pattern"},
      {"[languages.pyhton]", "1: unknown key 'pyhton'; did you mean 'python'?"},
      {"[languages.c]\nflags = ['-fplugin=p.so']", "2: '-fplugin=p.so' is not one of the flags"},
      {"[languages.c]\ncompile-commands = 'none'", "2: '"},
      {"\n\n[broken", "3: "},
  };
  Rig rig;
  for (const auto& mistake : mistakes) {
    EXPECT_THAT([&] { rig.configure(mistake.first); },
                fails_with<UsageError>("metamorphic.toml:" + mistake.second));
  }
  EXPECT_THAT([&] { load_configuration(rig.path("none.toml")); }, fails_with<UsageError>("none.toml"));
  EXPECT_THAT([&] { find_profile(rig.configure(""), "clangtidy"); },
              fails_with<UsageError>("did you mean 'clang-tidy'?"));
}

TEST(Configuration, OverridesSingleKeysAndAppendsExpectations) {
  Rig rig;
  const Profile before = find_profile(rig.configure(""), "ruff");
  const Profile after =
      find_profile(rig.configure("\xEF\xBB\xBF[analyzers.ruff]\r\nbatch-files = 3\r\nreport.code = 'name'\r\n"
                                 "[[analyzers.ruff.expected]]\r\nrules = ['X*']\r\ntransform = 'reorder'\r\n"
                                 "direction = 'gained'\r\nreason = 'why'"),
                   "ruff");
  EXPECT_EQ(after.info.batch_files, 3);
  EXPECT_EQ(after.command, before.command);
  EXPECT_EQ(after.report.fields.at("code"), "name");
  EXPECT_EQ(after.report.fields.at("line"), before.report.fields.at("line"));
  ASSERT_EQ(after.info.expectations.size(), before.info.expectations.size() + 1);
  EXPECT_EQ(after.info.expectations.back().direction, Direction::gained);
}

TEST(Configuration, PathsStartFromTheFile) {
  Rig rig;
  const std::string script = rig.write("lint.py", "");
  const std::string database = rig.write("json/compile_commands.json", "[]");
  const Configuration configuration = rig.configure(R"(
languages.c = { compiler = "bin/cc", flags = ["-I", "inc", "-Wall", "-DX=a/b"], compile-commands = "json" }
analyzers.ruff.command = ["python3", "lint.py", "--format=json", "{files}"])");
  EXPECT_EQ(configuration.c.compiler, rig.path("bin/cc"));
  EXPECT_THAT(configuration.c.flags, ElementsAre("-I" + rig.path("inc"), "-DX=a/b"));
  EXPECT_EQ(configuration.c.compile_commands, database);
  EXPECT_THAT(find_profile(configuration, "ruff").command,
              ElementsAre("python3", script, "--format=json", "{files}"));
  EXPECT_THAT(with_absolute_paths({"-Ijson", "-I", "json", "json", "json/"}, rig.path()),
              ElementsAre("-I" + rig.path("json"), "-I", rig.path("json"), "json", rig.path("json/")));
}

TEST(Configuration, TheExampleOfTheManualWorks) {
  REQUIRE_PROGRAM("ruff");
  const std::string manual = file_text(repository_path("docs/analyzers.md"));
  const std::size_t begin = manual.find("[analyzers.my-lint]");
  Rig rig;
  rig.configure(manual.substr(begin, manual.find("```", begin) - begin));
  rig.start("my-lint");
  const auto run = rig.analyze({.language = "python", .staged_path = "seed.py"}, {"", "import sys\n"});
  EXPECT_THAT(codes_of(run.analyses.at(1)), ElementsAre("F401"));
}

bool is_expected(const Profile& profile, const std::string& aspect, const std::string& code,
                 const std::string& name) {
  return std::ranges::any_of(profile.info.expectations, [&](const Expectation& entry) {
    return std::ranges::count(entry.aspects, aspect) > 0 && (!entry.names || entry.names->found_in(name)) &&
           std::ranges::any_of(entry.rules,
                               [&](const std::string& rule) { return matches_glob(rule, code); });
  });
}

TEST(Expectations, AreNarrow) {
  const Configuration configuration = Rig().configure("");
  const Profile& ruff = find_profile(configuration, "ruff");
  const Profile& pylint = find_profile(configuration, "pylint");
  EXPECT_TRUE(is_expected(ruff, "names", "S105", "db_Password"));
  EXPECT_FALSE(is_expected(ruff, "names", "S105", "compass"));
  EXPECT_TRUE(is_expected(ruff, "names", "G004", "app_logger"));
  EXPECT_FALSE(is_expected(ruff, "names", "G004", "catalog"));
  EXPECT_FALSE(is_expected(ruff, "names", "PLR1733", "_key"));
  EXPECT_TRUE(is_expected(pylint, "names", "unused-variable", "_total"));
  EXPECT_FALSE(is_expected(pylint, "names", "unused-variable", "total"));
  EXPECT_FALSE(is_expected(pylint, "names", "unused-private-member", "__ceiling"));
  EXPECT_FALSE(is_expected(pylint, "order", "possibly-used-before-assignment", ""));
}

Reading read(const std::string& report_keys, std::string_view text) {
  const Configuration configuration =
      Rig().configure(new_analyzer + ("[analyzers.mine.report]\n" + report_keys));
  return read_report(find_profile(configuration, "mine").report, text);
}

std::vector<std::string> shown(const Reading& reading) {
  EXPECT_THAT(reading.fault, IsEmpty());
  std::vector<std::string> lines(reading.records.size());
  std::ranges::transform(reading.records, lines.begin(), [](const Record& record) {
    return fmt::format("{}:{}:{} {} {}", record.file, record.place.line, record.place.column, record.code,
                       record.message);
  });
  return lines;
}

TEST(Readers, SarifFollowsUrisAndIndices) {
  const Reading reading = read("", R"({"runs": [{"columnKind": "unicodeCodePoints",
    "tool": {"driver": {"rules": [{"id": "R0"}, {"id": "R1"}]}}, "artifacts": [{"location": {"uri": "b.c"}}],
    "results": [
      {"ruleId": "A", "message": {"text": "one"}, "locations": [{"physicalLocation": {
        "artifactLocation": {"uri": "file:///a%20b/%C3%A9%.c"}, "region": {"startLine": 2, "startColumn": 3}}}]},
      {"ruleIndex": 1, "message": {"text": "two"}, "locations": [{"physicalLocation": {"artifactLocation": {"index": 0}}}]},
      {"ruleId": "B", "kind": "pass"}]}]})");
  EXPECT_THAT(shown(reading), ElementsAre("/a b/é%.c:2:3 A one", "b.c:0:0 R1 two"));
  EXPECT_EQ(reading.records.at(0).unit, ColumnUnit::code_points);
  EXPECT_THAT(shown(read("", R"({"runs": [{"results": []}]})")), IsEmpty());
  for (const char* failed :
       {"", "{}", R"({"runs": []})", R"({"runs": [{}]})",
        R"({"runs": [{"results": [], "invocations": [{"executionSuccessful": false}]}]})"}) {
    EXPECT_THAT(read("", failed).fault, Not(IsEmpty())) << failed;
  }
}

TEST(Readers, JsonReachesEnclosingRecordsAndAlternatives) {
  const std::string keys = R"(format = "json"
records = "*/messages/*"
file = "../path"
code = "rule|kind"
line = "at/0"
column = "at/1"
column-base = 0
skip.kind = "note")";
  EXPECT_THAT(shown(read(keys, R"([{"path": "a", "messages": []}, {"path": "b", "messages": [
    {"rule": 7, "at": [4, 0]}, {"rule": null, "kind": "odd", "at": [-1, -1]}, {"kind": "note"}]}])")),
              ElementsAre("b:4:1 7 ", "b:0:0 odd "));
  for (const char* failed : {"\n", "[", "7", "[{}]", R"([{"messages": [1]}])", "[] crashed"}) {
    EXPECT_THAT(read(keys, failed).fault, Not(IsEmpty())) << failed;
  }
}

TEST(Readers, XmlTakesXPaths) {
  const std::string keys =
      "format = 'xml'\nrecords = '//error'\nfile = '../@name'\nline = '@line'\ncode = '@id'\nmessage = '.'";
  const std::string report = "<all><file name='a&amp;b'><error id='X' line='3'>bad</error></file></all>";
  EXPECT_THAT(shown(read(keys, report)), ElementsAre("a&b:3:0 X bad"));
  EXPECT_THAT(read(keys, report.substr(0, report.size() - 6)).fault, HasSubstr("not XML"));
  EXPECT_THAT(read(keys, "").fault, HasSubstr("not XML"));
}

TEST(Readers, LinesSkipOtherTextAndTakeAnyBytes) {
  const std::string keys = R"(format = "lines"
pattern = '^(?P<file>.+):(?P<line>\d+): (?P<code>\w+) (?P<message>.*)$')";
  EXPECT_THAT(shown(read(keys, "Checking\r\na.c:2: X1 caf\xE9\r\n")), ElementsAre("a.c:2:0 X1 caf\xE9"));
  EXPECT_THAT(read(keys, "a.c:2: X1 one\na.c:").fault, HasSubstr("middle of a line"));
}

TEST(Readers, ColumnsBecomeBytes) {
  const std::string line = "\té😀x\n";
  EXPECT_EQ(byte_column(line, 8, ColumnUnit::bytes), 8);
  EXPECT_EQ(byte_column(line, 4, ColumnUnit::code_points), 8);
  EXPECT_EQ(byte_column(line, 5, ColumnUnit::utf16), 8);
  EXPECT_EQ(byte_column(line, 0, ColumnUnit::utf16), 0);
  EXPECT_EQ(byte_column(line, 99, ColumnUnit::code_points), 10);
}

}  // namespace
}  // namespace metamorphic::testing
