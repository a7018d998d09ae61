#include <gmock/gmock.h>

#include "drivers/files.hpp"
#include "drivers/process.hpp"
#include "languages/python/library_names.hpp"
#include "languages/python/signatures.hpp"
#include "tests/support/environment.hpp"
#include "tests/transforms/harness.hpp"

namespace metamorphic::testing::python_rewrites {
namespace {

struct Row {
  std::string_view text;
  /// The lines of the variant, in which the numbers of new names are left out, or a guard.
  std::string_view expected;
  std::string_view argument = {};
};

std::string without_serial_numbers(std::string text) {
  for (const std::string_view stem : {"tmp", "spare", "round", "once", "sys"}) {
    for (std::size_t at = text.find(stem); at != std::string::npos; at = text.find(stem, at + 1)) {
      const std::size_t end = at + stem.size();
      text.erase(end, text.find_first_not_of("0123456789", end) - end);
    }
  }
  return text;
}

void expect_in(std::string_view before, std::string_view after, std::string_view transform,
               std::initializer_list<Row> rows, bool closed_world = false) {
  for (const Row& row : rows) {
    const std::string text = std::string(before) + "▼" + std::string(row.text) + "▲" + std::string(after);
    EXPECT_EQ(without_serial_numbers(try_rewrite(transform, "seed.py", text, row.argument, closed_world)),
              row.expected)
        << row.text;
  }
}

/// Each row is the rest of a function with unknown `a` and `b`, an integer `n`, a float `r` and a string `s`.
void expect(std::string_view transform, std::initializer_list<Row> rows) {
  expect_in("import os, yaml\ndef f(a, b):\n n = len(a); r = float(b); s = 'x'\n ", "\n", transform, rows);
}

void expect_in_module(std::string_view transform, std::initializer_list<Row> rows,
                      bool closed_world = false) {
  expect_in("", "\n", transform, rows, closed_world);
}

TEST(PythonRewrites, Parenthesize) {
  expect("parenthesize", {{"return «a» + b", "return (a) + b"},
                          {"return«(a)»", "return a"},
                          {"return «(1)».real", "no-site"},
                          {"return «(a < b)» < n", "no-site"},
                          {"return a & «(b ^ n)»", "no-site"},
                          {"return «a» & b ^ n", "not-understood"},
                          {"return (c := «a» if b else n)", "not-understood"},
                          {"return «a and b» and n", "fixed-form"},
                          {"if «a and b» and n: pass", "if (a and b) and n: pass"},
                          {"return sum«(c for c in a)»", "fixed-form"},
                          {"«a».x: int = 1", "no-site"},
                          {"with «a»: pass", "fixed-form"},
                          {"return f'{«a»=}'", "no-site"},
                          {"match a:\n  case «1»: pass", "no-site"},
                          {"import inspect; return «a», inspect.getsource(f)", "no-site"}});
}

TEST(PythonRewrites, SwapOperands) {
  expect("swap-operands", {{"return «n + r»", "return r + n"},
                           {"return «a == 'key'»", "return 'key' == a"},
                           {"return «a() is not None»", "return None is not a()"},
                           {"return «a < 0»", "return 0 > a"},
                           {"try: return «a < 0»\n except TypeError as e: print(e)", "unknown-type"},
                           {"return «a == 1.0»", "unknown-type"},
                           {"return «a == True»", "unknown-type"},
                           {"return «a == b»", "unknown-type"},
                           {"return «a + 1»", "unknown-type"},
                           {"return «s + 'y'»", "unknown-type"},
                           {"return «n or 1»", "unknown-type"},
                           {"return «a() is b()»", "evaluation-order"},
                           {"return «n is (n := 2)»", "evaluation-order"}});
}

TEST(PythonRewrites, NegateBranch) {
  expect("negate-branch", {{"«if a:\n  b()\n else:\n  pass»", "if not a:\n  pass\n else:\n  b()"},
                           {"return «a if n < 1 else b»", "return b if n >= 1 else a", "opposite"},
                           {"return «a if r < 1 else b»", "no-site", "opposite"},
                           {"return «1 if a == b else 2»", "no-site", "opposite"},
                           {"«if a:\n  b()\n elif b:\n  pass»", "no-site"},
                           {"«if a:\n  global g\n else:\n  g = 1»", "fixed-position"},
                           {"«if a:\n  c = 1\n else:\n  d = 2»\n c = d = 3\n print(locals())", "no-site"}});
}

TEST(PythonRewrites, DeMorgan) {
  expect("de-morgan", {{"if «not (a and b)»: pass", "if not a or not b: pass"},
                       {"return «a or b»", "context"},
                       {"return not («a and b»)", "context"}});
}

TEST(PythonRewrites, ExplicitCondition) {
  expect("explicit-condition", {{"if «n»: pass", "if n != 0: pass"},
                                {"if «s == \"\"»: pass", "if not s: pass"},
                                {"if «a»: pass", "unknown-type"}});
}

TEST(PythonRewrites, SplitCondition) {
  expect("split-condition", {{"«if a and b:\n  pass»", "if a:\n  if b:\n   pass"},
                             {"«if a or b:\n  if c := n:\n   pass»", "if (a or b) and (c := n):\n  pass"},
                             {"«if a and b:\n  pass\n elif n:\n  pass»", "no-site"}});
}

TEST(PythonRewrites, TernaryToIf) {
  expect("ternary-to-if", {{"«c = a if n else b»", "if n:\n  c = a\n else:\n  c = b"},
                           {"«if n:\n  return a\n else:\n  return b»", "return a if n else b"},
                           {"«if n:\n  return a, b\n else:\n  return b»", "fixed-form"},
                           {"«c = c if n else b»", "no-site"},
                           {"«c = a if n else (c)»", "no-site"},
                           {"«a.x = 1 if b else 2»", "no-site"}});
}

TEST(PythonRewrites, ExtractTemporary) {
  expect("extract-temporary",
         {{"print(«n + 1»)", "tmp = n + 1\n print(tmp)"},
          {"return «open(a)»", "tmp = open(a)\n return tmp"},
          {"yaml.load(a, Loader=«yaml.SafeLoader»)", "tmp = yaml.SafeLoader\n yaml.load(a, Loader=tmp)"},
          {"«open(a, 'w')».write(b)", "unknown-type"},
          {"with a:\n  return «b()»", "unknown-type"},
          {"if «not (a and b)»: pass", "unknown-type"},
          {"a.m(«len(b)»)", "evaluation-order"},
          {"undefined(«len(b)»)", "evaluation-order"},
          {"print(n < 0 < «len(b)»)", "evaluation-order"},
          {"print(sep=«len(a)», *b)", "evaluation-order"},
          {"a[«len(b)»] = b()", "evaluation-order"},
          {"assert «len(a)»", "evaluation-order"},
          {"return {«8», 0}", "evaluation-order"},
          {"print(«n + 1», locals())", "no-room"}});
  expect_in_module("extract-temporary", {{"print(«1»)", "no-room"}});
  expect_in_module("extract-temporary",
                   {{"print(«1»)", "tmp = 1\nprint(tmp)"}, {"class C:\n x = «1»", "no-room"}}, true);
}

TEST(PythonRewrites, InlineTemporary) {
  expect("inline-temporary", {{"«c = n + 1»\n print(c * 2)", "print((n + 1) * 2)"},
                              {"«c = 5»\n print(c.real)", "print((5).real)"},
                              {"«c = a()»\n return c", "return a()"},
                              {"«c = a()»\n print(c)", "unknown-type"},
                              {"«c: set['T'] = set()»\n return c", "unknown-type"},
                              {"«c = not (a and b)»\n if c: pass", "unknown-type"},
                              {"«c = len(b)»\n a.m(c)", "evaluation-order"},
                              {"«c = 1000»\n return c is a", "context"}});
}

TEST(PythonRewrites, ExpandCompoundAssignment) {
  expect("expand-compound-assignment", {{"«n -= 1 + 2»", "n = n - (1 + 2)"},
                                        {"«s = s + 'y'»", "s += 'y'"},
                                        {"«a += [1]»", "unknown-type"},
                                        {"«n += a»", "unknown-type"}});
}

TEST(PythonRewrites, SplitDeclaration) {
  expect("split-declaration", {{"«c: int = a»", "c: int\n c = a"},
                               {"«c: int»\n c = a", "c: int = a"},
                               {"«c: Final = a»", "inseparable"},
                               {"«c = a»", "inseparable"}});
}

TEST(PythonRewrites, KeywordArgument) {
  expect("keyword-argument", {{"os.chmod(a, «0o777»)", "os.chmod(a, mode=0o777)"},
                              {"open(«a», b)", "open(file=a, mode=b)"},
                              {"f(«a=1», b=2)", "f(1, b=2)"},
                              {"f(«b=1», a=2)", "unknown-parameter"},
                              {"f(«1»)", "unknown-parameter"},
                              {"f(«1», a=2)", "unknown-parameter"},
                              {"f(«1», *b)", "unknown-parameter"},
                              {"sum(«a»)", "unknown-parameter"},
                              {"os.system = b; os.system(«a»)", "unknown-parameter"},
                              {"open = b; open(«a»)", "unknown-parameter"},
                              {"global f; f = b; f(1, «2»)", "unknown-parameter"}});
  expect_in_module(
      "keyword-argument",
      {{"def g(x, /): g(«1»)", "unknown-parameter"},
       {"def g(x, *y): g(«1», 2)", "unknown-parameter"},
       {"@cache\ndef g(x): g(«1»)", "unknown-parameter"},
       {"from os import system as run\nrun(«a»)", "from os import system as run\nrun(command=a)"},
       {"import os.path\nimport os\nos.system(«a»)", "import os.path\nimport os\nos.system(command=a)"},
       {"from . import os\nos.system(«a»)", "unknown-parameter"}});
}

TEST(PythonRewrites, ImportAlias) {
  expect_in_module("import-alias",
                   {{"import «sys»\nsys.exit()", "import sys as sys\nsys.exit()"},
                    {"import «json as j»\nj.loads", "import json\njson.loads"},
                    {"import «os.path»\nos.sep", "fixed-form"},
                    {"import «os.path as p»\np.sep", "import os.path\nos.path.sep"},
                    {"import «sys»\nprint(f'{sys=}')", "spelling-observed"},
                    {"import «sys»\n__all__ = ['sys']", "hidden-use"},
                    {"import «sys»\nsys = None", "ambiguous-binding"},
                    {"class C:\n import «sys»", "outward-name"}},
                   true);
  expect_in_module("import-alias", {{"import «sys»", "outward-name"}});
}

TEST(PythonRewrites, ReorderMembers) {
  expect_in_module("reorder-members",
                   {{"class C:\n «def f(self, x: int = 0): 'Doc.'»\n @staticmethod\n def g(): pass",
                     "class C:\n @staticmethod\n def g(): pass\n def f(self, x: int = 0): 'Doc.'"},
                    {"«import os»\nimport sys", "import sys\nimport os"},
                    {"«import os»\nimport plugin", "active-member"},
                    {"«def f(): pass»\ndef f(): pass", "declaration"},
                    {"«def f(): pass»\ndef g(x=f): pass", "active-member"},
                    {"«def f(): pass»\n@register\ndef g(): pass", "active-member"},
                    {"class C:\n «def list(self): pass»\n def g(self) -> list: pass", "active-member"},
                    {"«from typing import Any»\ndef g(x: Any): pass", "declaration"},
                    {"class C:\n «def f(self): pass»\n def g(self): pass\nprint(vars(C))", "no-site"}});
}

TEST(PythonRewrites, InsertedCode) {
  expect("insert-dead-store", {{"«c = int(a)»\n return c", "c = int(a)\n spare = c\n return c"},
                               {"«c = a()»\n c = None", "c = a()\n spare = 0\n c = None"}});
  expect("insert-dead-branch", {{"«a(b)»", "if False:\n  a(b)\n a(b)"}, {"«global g»", "no-room"}});
  expect("insert-unrelated-code",
         {{"«a()»", "spare = 0\n for round in (0, 1, 2):\n  spare += round\n a()", "loop"},
          {"«a(locals())»", "no-room"}});
  expect_in_module("insert-dead-branch",
                   {{"«'Doc.'»", "no-room"}, {"«from __future__ import annotations»", "no-room"}}, true);
}

TEST(PythonRewrites, LeaveAStubAsItIs) {
  for (const char* transform : {"insert-dead-branch", "wrap-statement"}) {
    expect_in_module(transform, {{"def g(a):\n «pass»", "no-room"},
                                 {"def g(a):\n 'Doc.'\n «...»", "no-room"},
                                 {"def g(a):\n # To do.\n «raise NotImplementedError»", "no-room"},
                                 {"def g(a):\n «raise NotImplementedError('g')»", "no-room"}});
  }
  expect("wrap-statement", {{"«pass»\n a()", "if True:\n  pass\n a()", "branch"}});
}

TEST(PythonRewrites, WrapStatement) {
  expect("wrap-statement", {{"«a('''\n''')»", "if True:\n  a('''\n''')", "branch"},
                            {"«a()»", "for once in (0,):\n  a()", "loop"},
                            {"while a:\n  «if b: break»", "captured-jump", "loop"},
                            {"if a: \\\n  «b()»", "no-room"}});
}

TEST(PythonRewrites, Layout) {
  expect("join-lines",
         {{"«a()»\n b()", "a(); b()"}, {"«a()»; b()", "a()\n b()"}, {"if n: «a()»; b()", "layout"}});
  expect("relayout", {{"a(n, «b»)", "a(n,\n   b)"}, {"return n + «b»", "layout"}});
  expect("respell-literal",
         {{"a(«16»)", "a(0x10)"}, {"a(«'ab'»)", "a('\\141b')", "escape"}, {"a(«r'ab'»)", "no-site"}});
}

TEST(PythonRewrites, TheTableOfFunctionsAgreesWithTheInterpreter) {
  REQUIRE_PROGRAM("python3");
  // The functions of `subprocess` hand their positional arguments on to `Popen`.
  std::string script = R"(
import importlib, importlib.util, inspect, subprocess
def check(name, listed):
    module, _, member = name.rpartition(".")
    if module == "yaml" and not importlib.util.find_spec(module):
        return
    parameters = inspect.signature(getattr(importlib.import_module(module), member)).parameters
    if "popenargs" in parameters:
        parameters = inspect.signature(subprocess.Popen).parameters
    names = [p.name if p.kind is p.POSITIONAL_OR_KEYWORD else "_" for p in parameters.values()]
    print("agrees" if names[: len(listed.split())] == listed.split() else f"{name} takes {names}")
)";
  for (const python::LibraryFunction& function : python::library_functions())
    script.append("check('").append(function.name).append("', '").append(function.parameters).append("')\n");
  const ProcessResult result = run_process({.arguments = {"python3", "-c", script}});
  EXPECT_EQ(result.err, "");
  EXPECT_THAT(result.out, ::testing::MatchesRegex("(agrees\n)+"));
}

TEST(PythonRewrites, TheTableOfModulesAgreesWithTheInterpreter) {
  REQUIRE_PROGRAM("python3");
  std::string script = R"(
import importlib, sys
def check(module, member):
    if module.partition(".")[0] in sys.stdlib_module_names:
        print("agrees" if hasattr(importlib.import_module(module), member) else f"{module} lacks {member}")
)";
  for (const python::LibraryModule& module : python::library_modules()) {
    for (const std::string_view member : words_in(module.members)) {
      if (!python::is_recent_member(member))
        script.append("check('").append(module.name).append("', '").append(member).append("')\n");
    }
  }
  const ProcessResult result = run_process({.arguments = {"python3", "-c", script}});
  EXPECT_EQ(result.err, "");
  EXPECT_THAT(result.out, ::testing::MatchesRegex("(agrees\n)+"));
}

TEST(PythonTypes, GetNoBarInAProjectThatSupportsOlderVersions) {
  REQUIRE_PROGRAM("python3");
  const auto respelled_for = [](const std::string& version) {
    const ScratchFolder folder;
    create_file(folder.path() + "/pyproject.toml", "[project]\nrequires-python = \">=" + version + "\"\n");
    return try_rewrite("respell-type", folder.path() + "/seed.py",
                       "import typing\na: «typing.Optional[int]»\n", "bar");
  };
  EXPECT_EQ(respelled_for("3.10"), "a: int | None\n");
  EXPECT_EQ(respelled_for("3.9"), "language-version");
}

}  // namespace
}  // namespace metamorphic::testing::python_rewrites
