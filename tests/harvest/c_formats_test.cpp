#include <filesystem>

#include <gmock/gmock.h>

#include "tests/cli/project.hpp"

namespace metamorphic::testing::of_c_formats {
namespace {

using nlohmann::json;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

json harvest(const Project& project, const std::string& path) {
  const ProcessResult result = project.run({"harvest", path, "--out=seeds"});
  EXPECT_EQ(result.status, 0) << result.err;
  return json::parse(file_text(project.path("seeds/harvest.json")));
}

std::string text_beside(const Project& project, const json& seed, const std::string& name = "") {
  std::filesystem::path path = project.path("seeds/" + seed.at("path").get<std::string>());
  return file_text(name.empty() ? path : path.replace_filename(name));
}

std::vector<std::string> reasons_in(const json& index) {
  std::vector<std::string> reasons;
  for (const json& entry : index.at("unread")) reasons.push_back(entry.at("reason"));
  return reasons;
}

std::string first_finding(const Project& project) {
  return "metamorphic.out/" + project.report().at("groups").at(0).at("folder").get<std::string>();
}

constexpr const char* fixture = R"test(class TestThings : public TestFixture {
    const Settings plain = settingsBuilder().library("std.cfg").build();
    struct CheckOptions { bool cpp = true; const Settings* s = nullptr; };
#define check(...) check_(__FILE__, __LINE__, __VA_ARGS__)
    void check_(const char* file, int line, const char code[], const CheckOptions& options = {}) {
        run(code, options.s ? *options.s : plain);
    }
    void inC(const char code[], bool cpp = false) { check(code); }
#define OF_TYPE(type) check("void f(" #type " a) { }")
    void cases() {
        check("int f() {\n"  // a comment
              "  return 1 / 0; /* \"\101\x42\" */\n"
              "}");
        ASSERT_EQUALS("[test.cpp:2:12]: (error) Division by zero. [zerodiv]\n", errout_str());
        const char code[] = R"x(void g() { puts(")"); }
)x";
        check(code, dinit(CheckOptions, $.cpp = false));
        ASSERT_EQUALS("", errout_str());
        {
            const Settings old = settingsBuilder().library("posix.cfg").platform(Platform::Type::Unix32)
                                     .cpp(Standards::CPP03).build();
            check(std::string("void h() {") + "}", dinit(CheckOptions, $.s = &old));
        }
        inC("void i() { return; }");
        OF_TYPE(unsigned long);
        check(generated());
        ASSERT_THROW_INTERNAL(check("void f( {"), SYNTAX);
    }
};
)test";

TEST(CppcheckTests, GiveTheirCodeRuleLanguageAndSettings) {
  Project project;
  project.write("my tests/testthings.cpp", fixture);
  project.write("my tests/source.cpp", "bool check(const char* text);\nbool f() { return check(\"a;\"); }\n");
  const json index = harvest(project, "my tests");
  const json& seeds = index.at("seeds");
  ASSERT_EQ(seeds.size(), 5U);
  EXPECT_EQ(text_beside(project, seeds[0]), "int f() {\n  return 1 / 0; /* \"AB\" */\n}");
  EXPECT_EQ(seeds[0].at("origin"), json({{"file", "my tests/testthings.cpp"}, {"line", 11}}));
  EXPECT_EQ(seeds[0].at("rule"), "zerodiv");
  EXPECT_TRUE(seeds[0].at("keeps_lines"));
  EXPECT_EQ(text_beside(project, seeds[1], "test.c"), "void g() { puts(\")\"); }\n");
  EXPECT_EQ(seeds[1].at("origin").at("line"), 15);
  EXPECT_EQ(seeds[2].at("arguments"), json({"--library=posix", "--platform=unix32"}));
  EXPECT_THAT(text_beside(project, seeds[2], "compile_commands.json"), HasSubstr("-std=c++03"));
  EXPECT_EQ(text_beside(project, seeds[3], "test.c"), "void i() { return; }");
  EXPECT_EQ(text_beside(project, seeds[4], "test.cpp"), "void f(unsigned long a) { }");
  EXPECT_EQ(seeds[4].at("origin").at("line"), 25);
  EXPECT_THAT(reasons_in(index),
              ElementsAre("code that the test computes", "code that Cppcheck is expected to reject"));
}

TEST(CppcheckTests, MacrosThatGrowWithoutMeasureAreCounted) {
  Project project;
  std::string text = "#define M0 x\n";
  for (int level = 1; level < 40; ++level)
    text += "#define M" + std::to_string(level) + " M" + std::to_string(level - 1) + " M" +
            std::to_string(level - 1) + "\n";
  project.write("test.cpp", text + "class T : public TestFixture { M39 };\n");
  EXPECT_THAT(project.run({"harvest", ".", "--out=seeds"}).err, HasSubstr("1 case not read"));
}

TEST(CppcheckTests, AFindingNamesTheTestAndComesBackAsOne) {
  REQUIRE_PROGRAM("cppcheck");
  Project project;
  project.write("test/testleaks.cpp", R"test(void leaks() {
    check("int fill() {\n"
          "    int total = 0;\n"
          "    char *block = malloc(4);\n"
          "    block = 0;\n"
          "    for (int i = 0; i < 8; i++) { total += i; }\n"
          "    return total + (block != 0);\n"
          "}", "test.c");
    ASSERT_EQUALS("[test.c:4:5]: (error) Memory leak: block [memleak]\n", errout_str());
}
)test");
  const ProcessResult result = project.run(
      {"--tests=test", "--analyzer=cppcheck", "--transform=reorder", "--rule=memleak", "--no-reduce"});
  ASSERT_EQ(result.status, 1) << result.out << result.err;
  EXPECT_THAT(result.out, HasSubstr("test/testleaks.cpp:5:"));
  EXPECT_EQ(project.report().at("findings").at(0).at("validity"), "seed-invalid");

  const std::string regression = file_text(project.path(first_finding(project) + "/regression.cpp"));
  EXPECT_THAT(regression, HasSubstr("ASSERT_EQUALS(1, count(errout_str()));"));
  project.write("again/regression.cpp", regression);
  const json seeds = harvest(project, "again").at("seeds");
  ASSERT_EQ(seeds.size(), 2U);
  EXPECT_EQ(text_beside(project, seeds[0], "test.c"),
            file_text(project.path(first_finding(project) + "/seed/test.c")));
  EXPECT_EQ(text_beside(project, seeds[1], "test.c"),
            file_text(project.path(first_finding(project) + "/variant/test.c")));
}

TEST(CppcheckTests, AFindingInAnyOtherSeedBringsItsOwnFixture) {
  REQUIRE_PROGRAM("cppcheck");
  Project project;
  project.write(
      "fill.c",
      "#include <stdlib.h>\nint fill(void) {\n  int total = 0;\n  char *block = malloc(4);\n  block = 0;\n"
      "  for (int i = 0; i < 8; i++) { total += i; }\n  return total + (block != 0);\n}\n");
  const ProcessResult result =
      project.run({"fill.c", "--analyzer=cppcheck", "--transform=reorder", "--rule=memleak", "--no-reduce",
                   "--", "--library=posix", "--platform=unix32"});
  ASSERT_EQ(result.status, 1) << result.out << result.err;
  const std::string regression = file_text(project.path(first_finding(project) + "/regression.cpp"));
  EXPECT_THAT(regression, HasSubstr("REGISTER_TEST(TestLosesMemleakUnderReorder)"));
  project.write("again/regression.cpp", regression);
  const json seeds = harvest(project, "again").at("seeds");
  ASSERT_EQ(seeds.size(), 2U);
  EXPECT_EQ(seeds[0].at("arguments"), json({"--library=posix", "--platform=unix32"}));
  EXPECT_EQ(seeds[0].at("details").at("settings"),
            ".library(\"posix.cfg\").platform(Platform::Type::Unix32)");
}

TEST(CppcheckTests, ATestOfALibraryRunsWithIt) {
  Project project;
  project.write(
      "cfg/bsd.c",
      "\n// Usage:\n// $ ./cppcheck --check-library --library=bsd --addon=x.py cfg/bsd.c\nint a;\n");
  EXPECT_EQ(harvest(project, "cfg").at("seeds").at(0).at("arguments"), json({"--library=bsd"}));
}

TEST(ClangTidyTests, GiveACaseForEachRunWithItsFlagsAndHeaders) {
  Project project;
  project.write("t/Inputs/Headers/mock.h", "#include \"deep/more.h\"\n");
  project.write("t/Inputs/Headers/deep/more.h", "int more;\n");
  project.write("t/Inputs/Headers/unused.h", "\n");
  project.write(
      "t/misc/a.cpp",
      "// RUN: %check_clang_tidy -std=c++20-or-later -check-suffix=A %s misc-one %t -- \\\r\n"
      "// RUN:   -config=\"{CheckOptions: {misc-one.Mode: 'a b'}}\" -- -DA -isystem %clang_tidy_headers "
      "\\\r\n"
      "// RUN:   -fno-delayed-template-parsing\r\n"
      "// RUN: clang-tidy %s -checks='-*,misc-*' -load x.so -- -I%S/../Inputs/Headers | FileCheck %s\r\n"
      "// RUN: not clang-tidy %s -checks=misc-one --\r\n"
      "// RUN: %check_clang_tidy %s misc-one %t -- -- -fplugin=x.so\r\n"
      "// RUN: %check_clang_tidy %s misc-one %t -- -config='{ExtraArgs: [-fplugin=x.so]}'\r\n"
      "#include <mock.h>\r\n");
  project.write("t/misc/other.cpp", "// RUN: %clang_cc1 -verify %s\n");
  const json index = harvest(project, "t");
  const json& seeds = index.at("seeds");
  ASSERT_EQ(seeds.size(), 2U);
  EXPECT_EQ(seeds[0].at("rule"), "misc-one");
  EXPECT_EQ(seeds[0].at("arguments"),
            json({"--config={CheckOptions: {misc-one.Mode: 'a b'}}", "--checks=-*,misc-one",
                  "--extra-arg=-fno-delayed-template-parsing"}));
  EXPECT_EQ(json::parse(text_beside(project, seeds[0], "../compile_commands.json")).at(0).at("arguments"),
            json({"cc", "-DA", "-isystem./Inputs/Headers", "-std=c++20"}));
  EXPECT_EQ(text_beside(project, seeds[0], "../Inputs/Headers/deep/more.h"), "int more;\n");
  EXPECT_EQ(seeds[1].at("arguments"), json({"--config={}", "--checks=-*,misc-*"}));
  EXPECT_THAT(reasons_in(index),
              ElementsAre("a run that is expected to fail", "a compiler flag that cannot be passed on",
                          "a configuration that adds flags"));
}

TEST(ClangTidyTests, RunWithTheirOwnCheckAndAFindingComesBackAsATest) {
  REQUIRE_PROGRAM("clang-tidy");
  Project project;
  project.write("t/Inputs/wide.h", "typedef long wide;\n");
  project.write("t/cast.cpp",
                R"(// RUN: %check_clang_tidy %s bugprone-misplaced-widening-cast %t -- -- -I %S/Inputs
#include <wide.h>
wide area(int a, int b) {
  return (long)(a * b);
  // CHECK-MESSAGES: :[[@LINE-1]]:10: warning: either cast
}
)");
  const ProcessResult result =
      project.run({"--tests=t", "--analyzer=clang-tidy", "--transform=parenthesize", "--no-reduce"});
  ASSERT_EQ(result.status, 1) << result.out << result.err;
  EXPECT_THAT(result.out, HasSubstr("t/cast.cpp:4:"));
  EXPECT_EQ(project.report().at("files").at(0).at("checks").at(0).at("fired"),
            json({{"bugprone-misplaced-widening-cast", 1}}));

  const std::string regression = file_text(project.path(first_finding(project) + "/regression.cpp"));
  EXPECT_THAT(regression, HasSubstr("// CHECK-MESSAGES-VARIANT: :[[@LINE-3]]:{{[0-9]+}}: warning:"));
  EXPECT_THAT(regression,
              HasSubstr("-check-suffix=SEED %s bugprone-misplaced-widening-cast %t -- -- -I%S/Inputs -D"));
  EXPECT_THAT(regression, Not(HasSubstr("CHECK-MESSAGES:")));
  project.write("t/regression.cpp", regression);
  const auto warns = [&](const char* side) {
    return !run_process({.arguments = {"clang-tidy", "--checks=-*,bugprone-misplaced-widening-cast",
                                       "regression.cpp", "--", "-IInputs", side},
                         .folder = project.path("t")})
                .out.empty();
  };
  EXPECT_TRUE(warns("-DREGRESSION_SEED"));
  EXPECT_FALSE(warns("-DREGRESSION_VARIANT"));
}

TEST(ClangTidyTests, DoWithoutTheScriptWhereItWouldFail) {
  REQUIRE_PROGRAM("clang-tidy");
  Project project;
  project.write("lost.cpp", "#include <cstddef>\nlong area(int a, int b) { return (long)(a * b); }\n");
  project.write("gained.cpp", "char *port() { return (char *)4096; }\n");
  const auto regression_of = [&](const std::string& seed) {
    const ProcessResult result =
        project.run({seed, "--analyzer=clang-tidy", "--transform=parenthesize", "--no-reduce", "--",
                     "--checks=-*,bugprone-misplaced-widening-cast,performance-no-int-to-ptr"});
    EXPECT_EQ(result.status, 1) << result.out << result.err;
    return file_text(project.path(first_finding(project) + "/regression.cpp"));
  };
  EXPECT_THAT(regression_of("lost.cpp"),
              HasSubstr("-DREGRESSION_SEED | FileCheck %s -check-prefix=CHECK-MESSAGES-SEED"));
  EXPECT_THAT(regression_of("gained.cpp"), HasSubstr("-DREGRESSION_SEED | count 0"));
}

}  // namespace
}  // namespace metamorphic::testing::of_c_formats
