// Sweeps of `.own`. The tests of Own.NET's own checker need METAMORPHIC_OWN_NET, the folder of a checkout.

#include <cstddef>
#include <cstdlib>
#include <filesystem>
#include <string>
#include <utility>
#include <vector>

#include <gmock/gmock.h>

#include "tests/cli/project.hpp"

namespace metamorphic::testing::of_own {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

constexpr const char* leaking = "module M\nresource R { }\nfn f(n: int) {\n  let d = acquire R(n);\n}\n";

void use_checker_in(Project& project, const std::string& folder) {
  std::string configuration;
  for (const std::string name : {"ownlang", "ownlang-cli"}) {
    configuration += "[analyzers." + name +
                     "]\nenvironment = { PYTHONDONTWRITEBYTECODE = '1', PYTHONPATH = '" + folder + "' }\n";
  }
  project.write("metamorphic.toml", configuration);
}

/// A package with the entry points of the real one. It calls every `acquire R(` a leak, and `python` may
/// misbehave for the `line` before that.
void add_stand_in(Project& project, const std::string& python = "pass") {
  project.write("lib/ownlang/__init__.py", "");
  project.write("lib/ownlang/lexer.py", "class LexError(Exception): pass\n");
  project.write("lib/ownlang/parser.py", R"(class ParseError(Exception): line = 1
def parse(text):
    if "Refused" in text: raise ParseError("no")
    return text.splitlines()
)");
  project.write("lib/ownlang/__main__.py", R"(import json, re, sys, types
from . import parser
def check_module(lines):
    found = []
    for number, line in enumerate(lines, 1):
        )" + python + R"(
        if re.search(r"acquire \w+\(", line):
            found.append(types.SimpleNamespace(code="OWN001", message="leak", line=number))
    return found
if __name__ == "__main__":
    try: found = check_module(parser.parse(open(sys.argv[2]).read()))
    except parser.ParseError: found = [types.SimpleNamespace(code="OWN020", message="no", line=1)]
    place = lambda n: {"physicalLocation": {"artifactLocation": {"uri": sys.argv[2]}, "region": {"startLine": n}}}
    results = [{"ruleId": d.code, "message": {"text": d.message}, "locations": [place(d.line)]} for d in found]
    print(json.dumps({"version": "2.1.0", "runs": [{"results": results}]}))
    sys.exit(1 if found else 0)
)");
  use_checker_in(project, project.path("lib"));
}

std::size_t steps_of(const nlohmann::json& report, const char* transform) {
  std::size_t steps = 0;
  for (const auto& file : report.at("files")) {
    if (file.at("language") == "own")
      steps += file.at("checks").at(0).at("transforms").at(transform).at("steps").get<std::size_t>();
  }
  return steps;
}

TEST(OwnSweep, PassesNothingThatItDidNotCheck) {
  Project project;
  project.write("broken/a.own", "module M\nfn fine() { let a = 1; }\nfn f( {\n");
  std::filesystem::create_directory(project.path("empty"));
  for (const char* path : {"broken", "missing.own", "empty"}) {
    const ProcessResult result = project.run({"sweep", path, "--analyzer", "reference"});
    EXPECT_THAT(result.status, ::testing::AnyOf(2, 3)) << path << result.out << result.err;
    EXPECT_THAT(result.out, ::testing::Not(HasSubstr("HELD"))) << path;
  }
}

TEST(OwnSweep, GivesTheSameStepsHoweverTheFileIsSaved) {
  Project project;
  project.write("plain/a.own", leaking);
  project.write("saved so/ä.own",
                "\xEF\xBB\xBFmodule M\r\nresource R { }\r\nfn f(n: int) {\r\n\tlet d = acquire R(n);\r\n}");
  ASSERT_EQ(project.run({"plain", "--analyzer", "reference", "--names", "3"}).status, 0);
  const auto plain = project.report().at("totals");
  ASSERT_EQ(project.run({"saved so", "--analyzer", "reference", "--names", "3"}).status, 0);
  for (const char* key : {"steps", "diagnostics", "failed_check"})
    EXPECT_EQ(project.report().at("totals").at(key), plain.at(key)) << key;
  EXPECT_THAT(project.run({"verify", "--inputs", "."}).out, HasSubstr("L3 complete  PASS"));
}

TEST(OwnProfiles, ReadDiagnosticsAndRejections) {
  REQUIRE_PROGRAM("python3");
  Project project;
  add_stand_in(project);
  project.write("src/a.own", leaking);
  project.write("src/b.own", "module Refused\nfn f(n: int) { }\n");
  for (const char* name : {"ownlang", "ownlang-cli"}) {
    const ProcessResult result =
        project.run({"src", "--analyzer", name, "--transform=alpha-rename", "--names=1"});
    const auto totals = project.report().at("totals");
    EXPECT_EQ(totals.at("diagnostics"), 1) << result.out << result.err;
    EXPECT_EQ(totals.at("files_measured"), 1);
    EXPECT_EQ(totals.at("files_unverifiable"), 1);
    EXPECT_EQ(totals.at("findings"), 0);
  }
  EXPECT_EQ(project.run({"selftest", "--analyzer", "ownlang"}).status, 0);
}

TEST(OwnProfiles, ShowAComplaintAboutARedundantUseAndACrash) {
  REQUIRE_PROGRAM("python3");
  Project project;
  add_stand_in(
      project,
      R"(if "use d;" in line: found.append(types.SimpleNamespace(code="OWN002", message="", line=number))
        if "borrow_mut" in line: raise KeyError("loan"))");
  project.write("a.own", "module M\nresource R { }\nfn f(d: R) {\n  release d;\n}\n");
  EXPECT_EQ(
      project.run({"a.own", "--analyzer=ownlang", "--transform=insert-redundant-use", "--no-reduce"}).status,
      1);
  EXPECT_THAT(project.findings(), ElementsAre(HasSubstr("use crash"), "insert-redundant-use gained OWN002"));
}

TEST(OwnProfiles, SayWhereTheCheckerIsSought) {
  REQUIRE_PROGRAM("python3");
  Project project;
  use_checker_in(project, project.path("nowhere"));
  project.write("a.own", leaking);
  const ProcessResult result = project.run({"a.own", "--analyzer", "ownlang"});
  EXPECT_NE(result.status, 0);
  EXPECT_THAT(result.out + result.err, HasSubstr("PYTHONPATH"));
}

TEST(OwnNet, HoldsOnItsOwnFilesAndOurs) {
  const char* variable = std::getenv("METAMORPHIC_OWN_NET");
  if (variable == nullptr) GTEST_SKIP() << "METAMORPHIC_OWN_NET names no checkout of Own.NET";
  const std::string checkout = std::filesystem::absolute(variable);
  Project project;
  use_checker_in(project, checkout);
  ProcessResult result =
      project.run({checkout + "/examples", checkout + "/corpus", "--analyzer=ownlang", "--names=2"});
  EXPECT_EQ(result.status, 0) << result.out << result.err;
  EXPECT_GT(steps_of(project.report(), "alpha-rename"), 178U);
  EXPECT_GT(steps_of(project.report(), "reorder"), 4U);
  result = project.run(
      {repository_path("selftest/seeds"), repository_path("corpus/own"), "--analyzer=ownlang", "--names=2"});
  EXPECT_EQ(result.status, 0) << result.out << result.err;
  EXPECT_EQ(project.report().at("totals").at("failed_check"), 0);
  EXPECT_EQ(project.run({"selftest", "--analyzer=ownlang", "--analyzer=ownlang-cli"}).status, 0);
}

TEST(OtherProject, AddsALanguage) {
#ifdef __SANITIZE_ADDRESS__
  GTEST_SKIP() << "the example does not link with sanitized libraries";
#endif
  REQUIRE_PROGRAM("awk");
  const Project project;
  const std::string example = repository_path("docs/examples/tally");
  const std::string build = std::filesystem::path(METAMORPHIC_PROGRAM).parent_path();
  const auto run = [&](std::vector<std::string> words) {
    return run_process({.arguments = std::move(words), .folder = project.path(), .limit_seconds = 500});
  };
  const ProcessResult built =
      run({"sh", "-c", R"(cmake -S "$0" -B build -Dmetamorphic_DIR="$1" && cmake --build build)", example,
           build});
  ASSERT_EQ(built.status, 0) << built.out << built.err;
  const ProcessResult result = run({project.path("build/tally"), "sweep", example + "/seed.tally",
                                    "--analyzer=unset", "--config", example + "/metamorphic.toml"});
  EXPECT_EQ(result.status, 1) << result.out << result.err;
  EXPECT_THAT(project.findings(), ::testing::Contains("alpha-rename gained unset"));
  EXPECT_GT(project.report().at("files").at(0).at("checks").at(0).at("transforms").at("reorder").at("steps"),
            0);
}

}  // namespace
}  // namespace metamorphic::testing::of_own
