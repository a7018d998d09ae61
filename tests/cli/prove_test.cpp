#include <filesystem>

#include <gmock/gmock.h>

#include "drivers/text.hpp"
#include "tests/cli/project.hpp"

namespace metamorphic::testing::of_prove {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

constexpr const char* nameless_at_0 = "assembly at -O0, but for local names and order";

struct Pair {
  const char* name;
  const char* file;
  const char* seed;
  /// The variant has `to` for each `from`.
  const char* from;
  const char* to;
  /// The method, or else the reason.
  const char* expected;
};

void PrintTo(const Pair& pair, std::ostream* out) {
  *out << pair.name;
}

constexpr const char* two_helpers = R"(static const char *add(void) { return "one"; }
static const char *other(void) { return "two"; }
const char *pick(int n)
{
    static int calls;
    calls += 2;
    return n > calls ? add() : other();
}
)";

constexpr const char* null_load = R"(int load(int n)
{
    int *cell = 0;
    return *cell + n;
}
)";

constexpr const char* dead_overflow = R"(int scale(int n)
{
    int seconds = 3600;
    int unused = seconds * 1000000;
    return n;
}
)";

constexpr const char* asserting = R"(#include <assert.h>
int half(int n)
{
    assert(n > 0);
    return n / 2;
}
)";

constexpr const char* uncalled = R"(static const char *one(void) { return "one"; }
static const char *two(void) { return "two"; }
static inline const char *spare(int n)
{
    return n > 1 ? one() : 0;
}
)";

constexpr const char* templates = R"(template <class T> T used(T value)
{
    return value + 1;
}
template <class T> T idle(T value)
{
    return value + 2;
}
int three() { return used(2); }
)";

constexpr const char* branches =
    "int f(int n)\r\n{\r\n#if 0\r\n    n += 1;\r\n#endif\r\n    return n + 2;\r\n}\r\n";

const std::vector<Pair> pairs{
    {"Parentheses", "a.c", two_helpers, "n > calls", "(n > calls)", "assembly at -O0"},
    {"StaticFunctionRenamed", "a.c", two_helpers, "add", "sum", nameless_at_0},
    {"StaticLocalRenamed", "a.c", two_helpers, "calls", "count", nameless_at_0},
    {"FunctionsReordered", "a.c",
     "int f(int n) { return n ? 1 : *\"a\"; }\nconst char *g(void) { return \"b\"; }\n",
     "int f(int n) { return n ? 1 : *\"a\"; }\nconst char *g(void) { return \"b\"; }\n",
     "const char *g(void) { return \"b\"; }\nint f(int n) { return n ? 1 : *\"a\"; }\n", nameless_at_0},
    {"ExportedFunctionRenamed", "a.c", two_helpers, "pick", "take", "code-differs"},
    {"CalleesSwapped", "a.c", two_helpers, "add() : other()", "other() : add()", "code-differs"},
    {"StringChanged", "a.c", two_helpers, "two", "too", "code-differs"},
    {"NameOfFunctionIsRead", "a.c",
     "static const char *f(void) { return __func__; }\nconst char *g(void) { return f(); }\n", " f(", " h(",
     "code-differs"},
    {"LineIsRead", "a.c", "int f(void) { return __LINE__; }\n", "int", "\nint", "code-differs"},
    {"OptimiserIsAsked", "a.c", "int f(void) { int n = 3; return __builtin_constant_p(n); }\n", "p(n)",
     "p(3)", "code-differs"},
    {"EntryAddedToASection", "a.c", "int f(void) { return 1; }\n", "int f",
     "static int entry __attribute__((used, section(\"table\"))) = 1;\nint f", "code-differs"},
    {"TextOfAssertDoesNotCount", "a.c", asserting, "(n > 0)", "(\n(n > 0))", "assembly at -O0"},
    {"ConditionOfAssertCounts", "a.c", asserting, "n > 0", "n > 1", "code-differs"},
    {"CodeBeforeANullLoad", "a.c", null_load, "    return", "    int spare = 1;\n    return",
     "assembly at -O1"},
    {"MutantAfterANullLoad", "a.c", null_load, "+ n", "- n", "code-differs"},
    {"MutantThatMendsANullLoad", "a.c", null_load, "= 0", "= &n", "code-differs"},
    {"MutantInErasedCode", "a.c", dead_overflow, "1000000", "1", "optimised-away"},
    {"InsertionInErasedCode", "a.c", dead_overflow, "    int unused", "    seconds = 0;\n    int unused",
     "optimised-away"},
    {"MutantOfTestThatAMissingReturnErases", "a.c",
     "int f(int n, int most)\n{\n    if (n > most) {\n        return most;\n    }\n}\n", " > ",
     " == ", "optimised-away"},
    {"UncalledInlineFunction", "a.c", uncalled, "n > 1", "(n > 1)", "assembly at -O0"},
    {"MutantInUncalledFunction", "a.c", uncalled, "one() :", "two() :", "code-differs"},
    {"InstantiatedTemplate", "a.cpp", templates, "value + 1", "(value + 1)", "assembly at -O0"},
    {"MutantInIdleTemplate", "a.cpp", templates, "value + 2", "value - 2", "no-code"},
    {"ActiveBranch", "a.c", branches, "n + 2", "2 + n", "assembly at -O0"},
    {"MutantInInactiveBranch", "a.c", branches, "+= 1", "-= 1", "no-code"},
    {"MutantInUnusedMacro", "a.c", "#define LIMIT 1\nint f(void) { return 0; }\n", "1", "2", "no-code"},
    {"MutantInDeclarationOfHeader", "a.h", "struct cell { int n; };\n", "int", "char", "no-code"},
    {"BrokenVariant", "a.c", null_load, "return", "retrun", "does-not-compile"}};

int status_in_shell(const std::string& command, const std::string& folder) {
  const std::string own = std::filesystem::path(METAMORPHIC_PROGRAM).parent_path();
  return run_process({.arguments = {"sh", "-c", "PATH=$0:$PATH; " + command, own}, .folder = folder}).status;
}

class ProvedByGcc : public ::testing::TestWithParam<Pair> {};

TEST_P(ProvedByGcc, OnlyIfTheChangeHasAPartInEqualCode) {
  REQUIRE_PROGRAM("gcc");
  const Pair& pair = GetParam();
  Project project;
  project.write("metamorphic.toml", "[languages.c]\ncompiler = 'gcc'\n[languages.cpp]\ncompiler = 'gcc'\n");
  project.write(pair.file, pair.seed);
  project.write("it's {seed}", replace_all(pair.seed, pair.from, pair.to));
  const ProcessResult result = project.run({"prove", pair.file, "it's {seed}", "--json"});
  const nlohmann::json proof = nlohmann::json::parse(result.out).at(0);
  const std::string expected = pair.expected;
  if (!expected.starts_with("assembly")) {
    EXPECT_EQ(proof.at("proof"), "argued");
    EXPECT_EQ(proof.at("reason"), expected);
    EXPECT_EQ(result.status, expected == "code-differs" ? 1 : 3);
    return;
  }
  EXPECT_EQ(proof.at("proof"), "identical-code") << proof;
  EXPECT_EQ(proof.at("method"), expected);
  EXPECT_EQ(result.status, 0);
  EXPECT_EQ(status_in_shell(proof.at("command"), project.path()), 0);
  project.write("it's {seed}", "int something_else;\n");
  EXPECT_EQ(status_in_shell(proof.at("command"), project.path()), 1);
}

INSTANTIATE_TEST_SUITE_P(Pairs, ProvedByGcc, ::testing::ValuesIn(pairs),
                         [](const auto& one) { return one.param.name; });

TEST(Prove, TakesClangAndFlags) {
  REQUIRE_PROGRAM("clang");
  Project project;
  project.write("metamorphic.toml", "[languages.c]\ncompiler = 'clang'\n");
  project.write("a.c", two_helpers);
  project.write("renamed.c", replace_all(two_helpers, "add", "sum"));
  project.write("step.c", replace_all(two_helpers, "+= 2", "+= STEP"));
  EXPECT_EQ(project.run({"prove", "a.c", "renamed.c", "step.c", "--", "-DSTEP=2"}).status, 0);
  EXPECT_EQ(project.run({"prove", "a.c", "renamed.c", "step.c", "--", "-DSTEP=3"}).status, 1);
  EXPECT_EQ(project.run({"prove", "a.c", "step.c", "--", "-fplugin=x.so"}).status, 2);
  EXPECT_EQ(project.run({"prove", "a.c", "absent.c"}).status, 2);
  EXPECT_EQ(project.run({"prove", "a.c"}).status, 2);
}

/// The analyzer has a diagnostic for a line with two opening parentheses.
class SweptPair : public ::testing::Test {
 protected:
  void sweep(const std::string& settings) {
    project.add_fake_analyzer(R"(grep -n '((' "$file" | sed "s|:.*| twice $file|")");
    project.write("metamorphic.toml", file_text(project.path("metamorphic.toml")) + settings);
    result = project.run({"src", "--analyzer=fake", "--transform=parenthesize", "--no-learning", "--jobs=1"});
    ASSERT_EQ(result.status, 1) << result.out << result.err;
    finding = project.report().at("findings").at(0);
    folder = project.path("metamorphic.out/" +
                          project.report().at("groups").at(0).at("folder").get<std::string>());
  }

  Project project;
  ProcessResult result;
  nlohmann::json finding;
  std::string folder;
};

TEST_F(SweptPair, HasAProofWhoseCommandWorksInItsFolder) {
  project.write("my include/limit.h", "enum { limit = 4 };\n");
  project.write("src/a.c", "#include <limit.h>\nint f(int n)\n{\n    return (n + limit) * 2;\n}\n");
  ASSERT_NO_FATAL_FAILURE(sweep("[languages.c]\nflags = ['-Imy include']\n"));
  EXPECT_EQ(finding.at("proof"), "identical-code");
  EXPECT_THAT(result.out, HasSubstr("proof: the whole seed and its variant have the same assembly at -O0"));
  const std::string command = nlohmann::json::parse(file_text(folder + "/finding.json")).at("proof_command");
  EXPECT_THAT(file_text(folder + "/issue.md"), HasSubstr("`" + command + "`"));
  std::filesystem::remove_all(project.path("my include"));
  EXPECT_EQ(status_in_shell(command, folder), 0) << command;
  ASSERT_EQ(project.run({"merge", "metamorphic.out", "--out=merged"}).status, 1);
  EXPECT_EQ(project.report("merged").at("findings").at(0), finding);
}

TEST_F(SweptPair, StandsIfTheProverCrashes) {
  project.write("src/a.c", "int f(int n)\n{\n    return (n + 4) * 2;\n}\n");
  const std::string compiler =
      project.write_executable("cc", "#!/bin/sh\n[ $1 = -S ] && kill -9 $$\nexec cc \"$@\"\n");
  ASSERT_NO_FATAL_FAILURE(sweep("[languages.c]\ncompiler = '" + compiler + "'\n"));
  EXPECT_EQ(finding.at("proof"), "argued");
  EXPECT_EQ(finding.at("proof_reason"), "prover-failed");
  EXPECT_THAT(file_text(folder + "/issue.md"), Not(HasSubstr("Proof")));
}

}  // namespace
}  // namespace metamorphic::testing::of_prove
