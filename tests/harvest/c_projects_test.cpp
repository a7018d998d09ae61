#include <filesystem>
#include <map>
#include <sstream>

#include <gmock/gmock.h>

#include "tests/cli/project.hpp"

namespace metamorphic::testing::of_c_projects {
namespace {

using nlohmann::json;
using ::testing::Contains;
using ::testing::Each;
using ::testing::HasSubstr;
using ::testing::Not;

json file_in(const Project& project, const std::string& path) {
  const json report = project.report();
  for (const json& file : report.at("files")) {
    if (file.at("path") == path) return file;
  }
  return {};
}

std::vector<std::string> variant_texts(const Project& project, std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), {"variants", "--out=made"});
  const ProcessResult result = project.run(arguments);
  EXPECT_EQ(result.status, 0) << result.err;
  std::vector<std::string> texts;
  const json manifest = json::parse(file_text(project.path("made/manifest.json")));
  for (const json& variant : manifest.at("variants"))
    texts.push_back(file_text(project.path("made/" + variant.at("path").get<std::string>())));
  return texts;
}

TEST(CHeaders, AreToldBetweenCAndCpp) {
  Project project;
  project.write("metamorphic.toml", "");
  project.write("a.c", "#include \"of_c.h\"\n#include \"of_both.h\"\n");
  project.write("b.cpp", "#include \"sub/outer.hh\"\n#include \"of_both.h\"\n");
  project.write("sub/outer.hh", "#include \"of_cpp.h\"\n");
  project.write("sub/of_cpp.h", "int one();\n");
  project.write("of_c.h", "struct pupil { int class; }; /* namespace a { */\n");
  project.write("of_both.h", "#ifdef __cplusplus\nnamespace n {}\n#endif\n");
  project.write("lone_c.h", "int two(void);\n");
  project.write("lone_cpp.h", "template <class T> T three();\n");
  (void)project.run({".", "--analyzer=reference"});
  for (const char* path : {"./of_c.h", "./of_both.h", "./lone_c.h"})
    EXPECT_EQ(file_in(project, path).at("language"), "c") << path;
  for (const char* path : {"./sub/outer.hh", "./sub/of_cpp.h", "./lone_cpp.h"})
    EXPECT_EQ(file_in(project, path).at("language"), "cpp") << path;
}

TEST(CHeaders, KeepTheNamesThatIncludersSee) {
  Project project;
  project.write("a.h", "static int total;\nstatic int twice(int value) { return total + value * 2; }\n");
  project.write("b.hpp", "namespace { int twice(int value) { return value * 2; } }\n");
  const auto texts = variant_texts(project, {"a.h", "b.hpp", "--transform=alpha-rename", "--closed-world"});
  EXPECT_THAT(texts, Each(HasSubstr("int twice(")));
  EXPECT_THAT(texts, Each(Not(HasSubstr("int throw"))));
  EXPECT_THAT(texts, Contains(Not(HasSubstr("value"))));
}

TEST(CHeaders, GetNoLocalThatAJumpOfCppMayNotPass) {
  Project project;
  project.write(
      "a.h",
      "static void f(int a) {\n  switch (a) {\n  case 1: a++; a = a * 2 + 1;\n  default: break;\n  }\n}\n");
  const auto texts =
      variant_texts(project, {"a.h", "--transform=extract-temporary", "--transform=parenthesize"});
  EXPECT_THAT(texts, Contains(HasSubstr("(a * 2)")));
  EXPECT_THAT(texts, Each(Not(HasSubstr("= a * 2;"))));
}

TEST(CHeaders, AreReadAfterWhatPrecedesThemAndAFindingReplaysElsewhere) {
  REQUIRE_PROGRAM("cppcheck");
  Project project;
  project.write("compile_commands.json",
                R"([{"directory": ".", "file": "src/main.c", "command": "cc -Iinc -DSIZE=4"}])");
  project.write("src/own.h", "#include <stdlib.h>\n");
  project.write("src/main.c",
                "#include \"own.h\"\ntypedef int count;\n#define WITH_CODE\n#include <all.h>\n");
  project.write("inc/all.h", "#ifndef ALL\n#define ALL\n#define ROUNDS 8\n#include \"fill.h\"\n#endif\n");
  project.write("inc/fill.h", R"(#pragma once
#ifdef WITH_CODE
static count fill(void) {
  count total = 0;
  char *block = malloc(SIZE);
  block = 0;
  for (int i = 0; i < ROUNDS; i++) { total += i; }
  return total + (block != 0);
}
#endif
)");
  const ProcessResult result = project.run(
      {"inc/fill.h", "--analyzer=cppcheck", "--transform=reorder", "--rule=memleak", "--no-reduce"});
  ASSERT_EQ(result.status, 1) << result.out << result.err;
  EXPECT_EQ(project.report().at("findings").at(0).at("validity"), "valid");
  const std::string folder =
      "metamorphic.out/" + project.report().at("groups").at(0).at("folder").get<std::string>();
  for (const char* gone : {"src", "inc"}) std::filesystem::remove_all(project.path(gone));
  EXPECT_EQ(project.run({"replay", folder}).status, 1);
}

TEST(CHeaders, WithAnErrorLetNoFileOfABatchPass) {
  REQUIRE_PROGRAM("clang-tidy");
  Project project;
  project.write("shared.h", "#ifdef __clang_analyzer__\n#error not for analyzers\n#endif\n");
  for (const char* path : {"a.c", "b.c"})
    project.write(path, "#include \"shared.h\"\nint f(int a) { return a + 1; }\n");
  EXPECT_EQ(project.run({"a.c", "b.c", "--analyzer=clang-tidy", "--transform=parenthesize"}).status, 3);
  for (const char* path : {"a.c", "b.c"})
    EXPECT_EQ(file_in(project, path).at("checks").at(0).at("reason"), "analyzer-rejected") << path;
}

TEST(CHeaders, ThatAreMissingAreToldOfOnce) {
  Project project;
  const std::string body = "int f(int a) { return a + 1; }\n";
  project.write("a.c", body);
  project.write("b.c", "#include <absent/api.h>\n" + body);
  project.write("c.c", "#include \"gone.h\"\n" + body);
  const std::string said = project.run({"a.c", "b.c", "c.c", "--analyzer=reference"}).err;
  EXPECT_THAT(said, HasSubstr("found no absent/api.h for b.c, and a header is missing in 1 other seed. "));
  EXPECT_THAT(said, HasSubstr("[languages.c]"));
  EXPECT_THAT(said, Not(HasSubstr("gone.h")));
  EXPECT_THAT(project.run({"a.c", "--analyzer=reference"}).err, Not(HasSubstr("found no")));
}

TEST(CHeaders, HaveTheCompilersBuiltinsUnderCppcheck) {
  REQUIRE_PROGRAM("cppcheck");
  Project project;
  project.write("a.h", R"(#ifdef __has_builtin
#define HAS(x) __has_builtin(x)
#else
#define HAS(x) 0
#endif
#if HAS(__builtin_of_no_compiler)
static int f(int a) { int idle = 1; return a; }
#elif HAS(__builtin_expect)
static int f(int a) { return a / 0; }
#endif
)");
  (void)project.run({"a.h", "--analyzer=cppcheck", "--transform=parenthesize", "--no-reduce"});
  const json check = file_in(project, "a.h").at("checks").at(0);
  EXPECT_EQ(check.at("status"), "MEASURED") << check;
  EXPECT_EQ(check.at("fired"), json({{"zerodiv", 1}}));
}

class CAnalyzers : public ::testing::TestWithParam<const char*> {};

TEST_P(CAnalyzers, ReadTheHeadersOfALibraryWithNoConfiguration) {
  REQUIRE_PROGRAM(GetParam());
  Project project;
  const std::string body = "inline int ratio(int a) {\n  int b = 0;\n  int idle = 1;\n  return a / b;\n}\n";
  project.write("include/lib/base.h", "#pragma once\nnamespace lib { struct Base {}; }\n");
  project.write("include/lib/once.h",
                "#pragma once\n#include <lib/base.h>\nnamespace lib {\n" + body + "}\n");
  project.write("include/lib/guarded.hpp",
                "#ifndef GUARD\n#define GUARD\n#include \"lib/base.h\"\n" + body + "#endif\n");
  project.write("include/lib/late.hpp", "Late late();\n" + body);
  project.write("test/late.cpp", "struct Late {};\n#include <lib/late.hpp>\n");
  const ProcessResult result =
      project.run({"include", "--analyzer", GetParam(), "--transform=reorder", "--no-reduce"});
  EXPECT_LE(result.status, 1) << result.out << result.err;
  for (const char* path : {"include/lib/once.h", "include/lib/guarded.hpp", "include/lib/late.hpp"}) {
    const json check = file_in(project, path).at("checks").at(0);
    EXPECT_EQ(check.at("status"), "MEASURED") << check;
    EXPECT_FALSE(check.at("fired").empty()) << path;
  }
}

TEST_P(CAnalyzers, PassNoCodeThatAMissingHeaderKeptThemFromReading) {
  REQUIRE_PROGRAM(GetParam());
  Project project;
  const std::string body = "int f(int a) {\n  int b = 1;\n  int c = 2;\n  return a + b + c;\n}\n";
  project.write("own.h", "#include <absent/api.h>\n#include \"../up/absent.h\"\n");
  project.write("plain.c", "#include \"own.h\"\n#ifdef _WIN32\n" + body + "#else\n" + body + "#endif\n");
  project.write("unsure.c",
                "#include \"own.h\"\n#if API_LEVEL > 2 && defined(__GNUC__)\n" + body + "#endif\n");
  EXPECT_EQ(project.run({"plain.c", "unsure.c", "--analyzer", GetParam(), "--transform=reorder"}).status, 3);
  const json plain = file_in(project, "plain.c").at("checks").at(0);
  const json unsure = file_in(project, "unsure.c").at("checks").at(0);
  const bool goes_on = GetParam() == std::string_view("cppcheck");
  EXPECT_EQ(plain.at("status"), goes_on ? "MEASURED" : "UNVERIFIABLE") << plain;
  EXPECT_EQ(unsure.at("reason"), goes_on ? "not-read" : "analyzer-rejected") << unsure;
}

INSTANTIATE_TEST_SUITE_P(BuiltIn, CAnalyzers, ::testing::Values("cppcheck", "clang-tidy", "gcc"));

/// What the snippets below do not declare.
constexpr const char* declarations = R"(#include <stdio.h>
#include <stdlib.h>
#define show(x) printf("%s=%d ", #x, (int)(x))
#define sum 1 + 2
#define twice(x) x + x
#define bump() kept++
#define skip_odd(i) if ((i) % 2) continue
#define leave_if(c) if (c) return 7
#define both(x) (x)++; (x)++
#define grab() (where = &kept)
#define emit
#define halves(x) double x = 0.5
#define call_helper() helper()
int *where, left = 2, right = 3;
typedef double real;
#ifdef __cplusplus
struct Odd { int n; int operator+(int m) const { return n - m; } };
int operator+(int m, Odd odd) { return m * odd.n; }
Odd odd{5};
struct Base { double level = 0.5; };
int tick(int n) { return printf("tick %d ", n); }
#endif
)";

constexpr const char* snippets_of_both[] = {
    "int a = 2, b = 3; show(a < b); show(a); b = sum * a; a = twice(b) * 2; return a + b;",
    "int kept = 1; int other = 2; bump(); other = kept; bump(); return other;",
    "int kept = 1; int *p; grab(); p = where; *p = 5; kept = 2; return kept;",
    "int total = 0; for (int i = 0; i < 4; i++) { skip_odd(i); total += i; } return total;",
    "int total = 0; int i; for (i = 0; i < 4; i++) { if (i) { skip_odd(i); } total++; } return total;",
    "int a = 1; static int calls; leave_if(a); calls++; return calls;",
    "int a = 0, b = 1; if (a) both(b); if (b && a) both(b); return b;",
    "int a = 3, b; { halves(a); b = a * 4 + 1; } return a + b;",
    "int a = 3, b; { real(a); a = 0.5; b = a * 4 + 1; } return a + b;",
    "int a = (real) - 1 * 2; left * right; a += right + 1; return a;",
    "int a = 0, b = 1;\nif (a > 0 && b < 2)\nboth(b);\nif (a == 0) a++;\nelse both(a);\nreturn a + b;",
    "int a = 2;\nint c;\nc = sum;\nreturn a * c;",
    "int a = 1; OWN(a); return a + 1;",
};

/// Each variant is made without the declarations, and run with them.
void expect_sound(const std::string& compiler, const std::string& ending,
                  const std::vector<std::string>& seeds) {
  Project project;
  for (std::size_t index = 0; index < seeds.size(); ++index)
    project.write("seeds/" + std::to_string(index) + ending, seeds[index]);
  ASSERT_EQ(project.run({"variants", "seeds", "--out=made", "--names=1"}).status, 0);
  const json variants = json::parse(file_text(project.path("made/manifest.json"))).at("variants");
  EXPECT_GT(variants.size(), 3 * seeds.size());

  std::string program = declarations;
  std::string calls;
  std::map<std::string, std::size_t> numbers;
  const auto add = [&](const std::string& path) {
    if (!numbers.try_emplace(path, numbers.size()).second) return;
    const std::string number = std::to_string(numbers.at(path));
    std::vector<std::string> names{"run", "helper", "Derived"};
    const std::string text = file_text(project.path(path));
    if (const std::size_t at = text.find("constant"); at != std::string::npos)
      names.push_back(text.substr(at, text.find(" =", at) - at));
    for (const std::string& name : names)
      program += "#undef " + name + "\n#define " + name + " " + name + "_" + number + "\n";
    program += "#include \"" + path + "\"\n";
    calls += "printf(\"%d\\n\", run_" + number + "());\n";
  };
  for (const json& variant : variants) {
    add(variant.at("seed"));
    add("made/" + variant.at("path").get<std::string>());
  }
  project.write("all" + ending, program + "int main(void) {\n" + calls + "}\n");
  const ProcessResult built =
      run_process({.arguments = {compiler, "-w", "all" + ending, "-o", "all"}, .folder = project.path()});
  ASSERT_TRUE(built.succeeded()) << built.err;
  std::istringstream output(run_process({.arguments = {project.path("all")}, .limit_seconds = 20}).out);
  std::vector<std::string> lines;
  for (std::string line; std::getline(output, line);) lines.push_back(line);
  ASSERT_EQ(lines.size(), numbers.size());
  for (const json& variant : variants) {
    const std::string path = "made/" + variant.at("path").get<std::string>();
    EXPECT_EQ(lines[numbers.at(path)], lines[numbers.at(variant.at("seed"))])
        << file_text(project.path(path));
  }
}

std::vector<std::string> shared_seeds() {
  std::vector<std::string> seeds{
      "static int helper(void) { return 4; }\nint run(void) { return call_helper(); }\n"};
  for (const char* body : snippets_of_both)
    seeds.push_back(std::string("#define OWN(x) show(x)\nint run(void) {\n") + body + "\n}\n");
  return seeds;
}

TEST(UndeclaredNames, MayBeAnythingInC) {
  REQUIRE_PROGRAM("cc");
  expect_sound("cc", ".c", shared_seeds());
}

TEST(UndeclaredNames, MayBeAnythingInCpp) {
  REQUIRE_PROGRAM("c++");
  std::vector<std::string> seeds = shared_seeds();
  seeds.emplace_back("int run() { int a = 2; int b = odd + a; emit tick(b); return b + 1; }\n");
  seeds.emplace_back(
      "extern int level;\nstruct Derived : Base { int get() { return level * 4 + 1; } };\n"
      "int run() { return Derived().get(); }\n");
  expect_sound("c++", ".cpp", seeds);
}

}  // namespace
}  // namespace metamorphic::testing::of_c_projects
