#include <fmt/core.h>

#include "drivers/process.hpp"
#include "drivers/text.hpp"
#include "tests/drivers/rig.hpp"

namespace metamorphic::testing {
namespace {

/// A variant is the seed with each `from` replaced.
struct ProofCase {
  std::string from;
  std::string to;
  /// The method if it is proved, and else the reason.
  std::string expected = "code-differs";
};

std::vector<Proof> expect_proofs(Rig& rig, const std::string& file, const std::string& seed,
                                 const std::vector<ProofCase>& cases) {
  std::vector<std::string> variants;
  variants.reserve(cases.size());
  for (const ProofCase& one : cases) {
    variants.push_back(replace_all(seed, one.from, one.to));
    EXPECT_NE(variants.back(), seed) << one.from;
  }
  const std::string path = rig.write(file, seed);
  const std::vector<std::string> before = rig.contents();
  const auto workspace = make_disk_workspace(load_configuration(rig.path("metamorphic.toml")));
  std::vector<Proof> proofs =
      workspace->toolchain(language_of(file))
          .prove(path, seed, std::vector<std::string_view>(variants.begin(), variants.end()));
  EXPECT_EQ(proofs.size(), cases.size());
  for (std::size_t index = 0; index < std::min(proofs.size(), cases.size()); ++index) {
    const Proof& proof = proofs[index];
    EXPECT_EQ(proof.is_identical_code ? proof.method : proof.reason, cases[index].expected)
        << cases[index].from << " -> " << cases[index].to;
  }
  EXPECT_EQ(rig.contents(), before);
  return proofs;
}

TEST(ProofsOfPython, LeaveOutLinesAndTheNamesOfLocals) {
  REQUIRE_PROGRAM("python3");
  Rig rig;
  const std::string seed = "\xEF\xBB\xBF" + fmt::format("open(\"{}\", \"w\")", rig.path("ran")) + R"(
LIMIT = 1
def scale(amount, *rest):
    "Scales."
    first = amount + 0.0
    second = max(amount, LIMIT)
    def nested():
        return first - second
    try:
        risky(second)
        safe('é')
    except KeyError as error:
        return error
    if 0: never(2)
    return nested, [item for item in rest]
def one(): pass
def two(): pass
class Last: pass
)";
  expect_proofs(rig, "my é/seed.py", seed,
                {{"first", "zenith", "bytecode"},
                 {"error", "len", "bytecode"},
                 {"item", "other", "bytecode"},
                 {"\n", "\r\n\r\n", "bytecode"},
                 {"= 1", "= (0x1)", "bytecode"},
                 {"LIMIT = 1", "if True:\n    LIMIT = 1", "bytecode"},
                 {"LIMIT = 1", "if False:\n    print(7)\nLIMIT = 1", "bytecode"},
                 {"= 1", "= 1.0"},
                 {"= 1", "= True"},
                 {"0.0", "-0.0"},
                 {"amount, LIMIT", "LIMIT, amount"},
                 {"amount", "size"},
                 {"LIMIT", "BOUND"},
                 {"second", "max"},
                 {"first - second", "second - first"},
                 {"Scales", "Grows"},
                 {"*rest", "**rest"},
                 {"def one(): pass\ndef two(): pass", "def two(): pass\ndef one(): pass"},
                 {"try:\n        risky(second)", "risky(second)\n    try:"},
                 {"never(2)", "never(3)", "optimised-away"},
                 {"def nested", "def", "does-not-compile"}});
}

TEST(ProofsOfPython, KeepTheNamesThatTheSeedCanSee) {
  REQUIRE_PROGRAM("python3");
  Rig rig;
  expect_proofs(rig, "seed.py", "look = locals\ndef f():\n    own = 1\n    return look()\n",
                {{"own", "other"}, {"1", "(1)", "bytecode"}});
  expect_proofs(rig, "seed.py", "def f(vars):\n    own = vars\n", {{"own", "other", "bytecode"}});
  expect_proofs(rig, "seed.py", "def f(g):\n    own = g.gi_code\n", {{"own", "other"}});
  expect_proofs(rig, "seed.py", "def f(g):\n    own = getattr(g, 'f_locals')\n", {{"own", "other"}});
  expect_proofs(rig, "seed.py", "class C:\n    def __del__(self):\n        own = 1\n", {{"own", "other"}});
  expect_proofs(rig, "seed.py", "x = +(1e999 - 1e999)\n", {{"+", "-"}});
  expect_proofs(rig, "seed.py", "def f(:\n", {{"f(", "f()", "does-not-compile"}});
  rig.configure("languages.python.interpreter = 'absent-python'");
  expect_proofs(rig, "seed.py", "x = 1\n", {{"1", "(1)", "no-compiler"}});
}

TEST(ProofsOfJava, LeaveOutLinesSlotsAndTheOrderOfMembers) {
  REQUIRE_PROGRAM("javac");
  Rig rig;
  rig.write("my é/Near.java", "class Near { static void risky() {} }");
  expect_proofs(rig, "my é/Seed.java", R"(
class Seed {
  static final long LIMIT = 7;
  int one() { return "a".length(); } int two() { return "b".hashCode(); }
  @Deprecated(since = "old")
  Object scale(long amount, int left, int right) {
    int first; int second;
    first = Math.max(left, right);
    second = 1;
    try { Near.risky(); one(); } catch (IllegalStateException error) { return error; }
    switch (first) { case 10: second++; case 11: second += 300; case 12: break; }
    if (false) {
      System.exit(2);
    }
    Runnable later = () -> System.out.println("é " + amount);
    return new Object() { double zero() { return 0.0; } }.zero() + first - second;
  }
})",
                {{"first", "zenith", "bytecode"},
                 {"\n", "\r\n\r\n", "bytecode"},
                 {"int first; int second;", "int second; int first;", "bytecode"},
                 {R"(int one() { return "a".length(); } int two() { return "b".hashCode(); })",
                  R"(int two() { return "b".hashCode(); } int one() { return "a".length(); })", "bytecode"},
                 {"(left, right)", "(right, left)"},
                 {"int left, int right", "int right, int left"},
                 {"first - second", "second - first"},
                 {"LIMIT", "BOUND"},
                 {"= 7", "= 8"},
                 {"0.0", "-0.0"},
                 {"é ", "é  "},
                 {"old", "new"},
                 {"300", "301"},
                 {"case 11", "case 13"},
                 {"try { Near.risky();", "Near.risky(); try {"},
                 {"IllegalState", "IllegalArgument"},
                 {"exit(2)", "exit(3)", "optimised-away"},
                 {"second = 1;", "", "does-not-compile"}});
}

TEST(ProofsOfCSharp, LeaveOutLinesLocalsAndTheOrderOfMethods) {
  REQUIRE_PROGRAM("dotnet");
  Rig rig;
  expect_proofs(rig, "my é/Seed.cs", R"(
public class Seed {
  int One() => "a".Length; int Two() => "é".GetHashCode();
  public object Scale(int left, int right) {
    int first = System.Math.Max(left, right);
    if (first > 5) One();
    try { One(); Two(); } catch (System.IO.IOException) { return 1; }
    if (false) System.Environment.Exit(2);
    System.Diagnostics.Debug.Assert(left > 3);
    return new System.Func<int>(() => 8)() + first;
  }
})",
                {{"first", "zenith", "IL without optimisation"},
                 {"\n", "\r\n\r\n", "IL without optimisation"},
                 {R"(int One() => "a".Length; int Two() => "é".GetHashCode();)",
                  R"(int Two() => "é".GetHashCode(); int One() => "a".Length;)", "IL without optimisation"},
                 {"5) One();", "5) { One(); }", "optimised IL"},
                 {"(left, right)", "(right, left)"},
                 {"right", "other"},
                 {"return 1;", "return 1.0;"},
                 {"=> 8", "=> 9"},
                 {"try { One();", "One(); try {"},
                 {"Exit(2)", "Exit(3)", "optimised-away"},
                 {"left > 3", "left > 4", "optimised-away"},
                 {"int first", "first", "does-not-compile"}});
}

TEST(ProofsOfJavaScript, TakeTheMildestSettingThatAgrees) {
  REQUIRE_PROGRAM("terser");
  Rig rig;
  const std::string seed = R"(
function unused() { return 4; }
export function scale(left, right) {
  "use strict";
  let first = Math.max(left, right) + 1, named;
  named = () => first;
  try { risky(); safe("é"); } catch { left.size; }
  if (false) never(2);
  return left < right ? named : { first: 0 };
})";
  const std::vector<Proof> proofs =
      expect_proofs(rig, "my é/seed.js", seed,
                    {{"+ 1", "+ (0x1)", "output of terser"},
                     {"\n", "\r\n// note\r\n", "output of terser"},
                     {"right", "Array", "output of terser, with locals renamed"},
                     {"never(2);", "{ never(2); }", "output of terser"},
                     {"max(left, right)", "max(right, left)"},
                     {"right", "Math"},
                     {"+ 1", "+ 1n"},
                     {"left < right", "right > left"},
                     {"named", "other"},
                     {"first", "other"},
                     {"scale", "grow"},
                     {"risky", "other"},
                     {"left.size;", ""},
                     {R"("use strict")", R"(("use strict"))"},
                     {"try { risky();", "risky(); try {"},
                     {"never(2)", "never(3)"},
                     {"return 4", "return 5"},
                     {"named;", "named, named;", "does-not-compile"}});
  ASSERT_FALSE(proofs.empty());
  const auto agrees = [&](const std::string& variant) {
    rig.write("variant.js", variant);
    const std::string command =
        replace_all(replace_all(proofs[0].command, "{seed}", "'my é/seed.js'"), "{variant}", "variant.js");
    return run_process({.arguments = {"sh", "-c", command}, .folder = rig.path()}).succeeded();
  };
  EXPECT_TRUE(agrees(replace_all(seed, "+ 1", "+ (0x1)")));
  EXPECT_FALSE(agrees(replace_all(seed, "+ 1", "+ 2")));
  // Other scripts see the names of a script.
  expect_proofs(rig, "script.js", "var shared = 1;", {{"shared", "other"}});
  expect_proofs(rig, "own.js", "f = () => ({ __proto__: __proto__ });",
                {{"f =", "(f) =", "no-compiler"}, {": __proto__", "", "no-compiler"}});
  expect_proofs(rig, "view.jsx", "show(<b>{1}</b>);", {{"1", "(1)", "no-compiler"}});
}

TEST(ProofsOfTypeScript, CompareTheOutputUnderTheProjectsOptions) {
  REQUIRE_PROGRAM("tsc");
  REQUIRE_PROGRAM("terser");
  Rig rig;
  rig.write("tsconfig.json", R"({"compilerOptions": {"target": "es2022", "useDefineForClassFields": true}})");
  expect_proofs(rig, "my é/seed.ts", R"(
export enum Level { low = 1 }
export class Box { size?: number; constructor(private depth: number) {} }
export function scale(left: number, right: string) { return left + right; }
)",
                {{"left + right", "left! + (right as string)", "output of tsc"},
                 {"= 1", "= (1)", "output of tsc"},
                 {"return left", "return (left)", "output of terser"},
                 {"right", "other", "output of terser, with locals renamed"},
                 {"left + right", "right + left"},
                 {"size?", "declare size?"},
                 {"private depth", "depth"},
                 {"= 1", "= 2"},
                 {"return", "return )", "does-not-compile"}});
  expect_proofs(rig, "types.ts", "export type Size = number;", {{"number", "string", "optimised-away"}});
}

}  // namespace
}  // namespace metamorphic::testing
