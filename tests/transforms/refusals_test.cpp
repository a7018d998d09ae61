// One site that each guard of each rewrite refuses.

#include <algorithm>
#include <set>

#include <gmock/gmock.h>

#include "tests/transforms/harness.hpp"
#include "tests/transforms/tables.hpp"
#include "transforms/registry.hpp"

namespace metamorphic::testing::of_refusals {
namespace {

struct Refusal {
  std::string_view transform;
  std::string_view guard;
  const char* file_name;
  std::string text;
  std::string_view argument;
};

Refusal in_c(std::string_view transform, std::string_view guard, const std::string& lines,
             std::string_view argument = "") {
  return {
      transform, guard, "seed.c",
      "struct s { int x; };\nint g, call(void);\n#define TWO(x) x++; x++\nint f(int a, int b, int *p) {\n" +
          lines + "\nreturn 0;\n}\n",
      argument};
}

Refusal in_cpp(std::string_view transform, std::string_view guard, const std::string& lines) {
  return {
      transform, guard, "seed.cpp",
      "struct T { T(int = 0); ~T(); bool ok() const; int n; };\nint size(const T&);\nvoid f(int a, T t) {\n" +
          lines + "\n}\n"};
}

/// Each of the lines is indented by one level.
Refusal in_python(std::string_view transform, std::string_view guard, const std::string& lines) {
  return {transform, guard, "seed.py", "def f(a, b):\n    " + lines + "\n"};
}

/// `eval` could see any new statement or variable.
Refusal beside_eval(std::string_view transform, const std::string& lines) {
  return {transform, "no-room", "seed.js", "function f(a, b) {\neval(a);\n" + lines + "\n}\n"};
}

const std::vector<Refusal>& refusals() {
  static const std::vector<Refusal> all{
      in_c("wrap-statement", "in-macro", "«TWO(b);»"),
      in_cpp("parenthesize", "fixed-form", "decltype(auto) copy = «a»;"),
      in_python("parenthesize", "layout", "return «(a +\n    b)»"),
      {"reorder-members", "not-understood", "seed.c",
       "«int f(int a) { return a +* ; }»\nint g(void) { return 1; }\n"},
      in_c("join-lines", "directive-comment", "«a = 1;»\nb = 2; // NOLINT"),
      in_c("join-lines", "fixed-position", "«a = 1;»\nb = 2;\ng = __LINE__;"),

      in_python("swap-operands", "unknown-type", "return «a + b»"),
      in_c("swap-operands", "evaluation-order", "a = «g + call()»;"),
      in_cpp("negate-branch", "unknown-type",
             "struct B { operator bool(); int operator!(); } x;\n«if (x) { a = 1; } else { a = 2; }»"),
      in_python("extract-temporary", "no-room", "print(«1», locals())"),
      in_python("extract-temporary", "unknown-type", "print(«a()»)"),
      in_c("extract-temporary", "context", "p = «0»;"),
      in_cpp("extract-temporary", "lifetime", "a = «size(T()) + 1»;"),
      in_c("extract-temporary", "evaluation-order", "a = p && «*p + 1»;"),
      in_c("extract-temporary", "declaration", "int x = 1, y = «(int)sizeof x + 1»;"),
      in_c("inline-temporary", "other-uses", "«static int x = 1;»\na = x;"),
      beside_eval("inline-temporary", "«const x = 1;»\na = x;"),
      in_c("inline-temporary", "unknown-type", "«char x = a;»\nb = x;"),
      in_c("inline-temporary", "context", "«int x = a;»\nx++;"),
      in_cpp("inline-temporary", "lifetime", "«int x = size(T());»\na = x;"),
      in_c("inline-temporary", "evaluation-order", "«int x = call();»\nb = a && x;"),
      in_c("inline-temporary", "declaration", "{\n«int x = a;»\nint a = x;\n}"),
      {"reorder-members", "active-member", "seed.py",
       "class C:\n    «def f(self): pass»\n    @staticmethod\n    def g(n=print()): pass\n"},
      {"reorder-members", "declaration", "seed.c",
       "«long f(void) { return 1; }»\nlong g(void) { return f(); }\n"},
      beside_eval("insert-unrelated-code", "«a = 1;»"),
      in_python("keyword-argument", "unknown-parameter", "a(«b»)"),
      in_python("expand-compound-assignment", "unknown-type", "«a += b»"),
      in_c("expand-compound-assignment", "evaluation-order", "«p[a++] += 1»;"),
      beside_eval("split-declaration", "«let x = 1;»"),
      in_c("split-declaration", "inseparable", "«static int x = 1;»"),
      in_cpp("split-declaration", "inseparable", "«auto *cell = &a;»"),
      in_c("split-declaration", "declaration", "«int x = x;»"),
      beside_eval("for-to-while", "«for (a = 0; a < 3; a++) { b++; }»"),
      in_cpp("for-to-while", "lifetime", "«for (a = 0; a < 3; a++) { T inner; }»"),
      in_c("for-to-while", "step-skipped", "«for (a = 0; a < 3; a++) { if (b) continue; }»"),
      in_c("for-to-while", "declaration", "«for (a = 0; a < 3; a++) { int a = 7; }»"),
      {"import-alias", "outward-name", "seed.py", "import «sys»\n"},
      {"import-alias", "spelling-observed", "seed.js",
       "import { «a» } from 'm';\nexport const all = { a };\n"},
      beside_eval("insert-dead-store", "«a = 1;»"),
      beside_eval("join-lines", "«a = 1;»\nb = 2;"),
      in_cpp("de-morgan", "unknown-type", "if («t && t») a = 1;"),
      {"de-morgan", "context", "seed.js", "function f(a, b) { return «a || b»; }\n"},
      in_cpp("split-condition", "unknown-type", "«if (t && a) { a = 1; }»"),
      in_cpp("split-condition", "lifetime", "«if (size(T()) > 0 && a > 0) { a = 1; }»"),
      beside_eval("ternary-to-if", "«a = b ? 1 : 2;»"),
      in_c("ternary-to-if", "unknown-type", "«a = b ? 16777217 : 1.0f;»"),
      {"ternary-to-if", "context", "seed.java",
       "class C { void f(boolean c, byte b) {\n«if (c) { b = 1; } else { b = 2; }»\n} }\n"},
      in_cpp("ternary-to-if", "lifetime", "«a = size(T()) > 0 ? 1 : 2;»"),
      in_python("explicit-condition", "unknown-type", "if «a»: pass"),
      beside_eval("wrap-statement", "«a = 1;»"),
      in_c("wrap-statement", "declaration", "«int x = 1;»"),
      in_c("wrap-statement", "lifetime", "«p = (int[]){1};»"),
      in_c("wrap-statement", "captured-jump", "while (a) {\n«if (b) break;»\n}", "loop"),
      in_python("wrap-statement", "never-completes", "«try:\n        return 1\n    finally:\n        a()»"),
      in_c("wrap-statement", "never-completes", "«return 1;»", "branch"),
      {"wrap-statement", "changes-owner", "seed.own", "module M resource R { } fn f(r: R) { «release r;» }"},
      {"insert-redundant-use", "not-permitted", "seed.own",
       "module M resource R { } fn f(r: R) { release r; «use r;» }"},
      beside_eval("insert-dead-branch", "«a = 1;»"),
      in_c("respell-literal", "typed-by-spelling", "a = a < «4294967295»;"),
      in_cpp("respell-access", "unknown-type", "a = «t->n»;"),
      in_cpp("type-alias", "no-room", "goto done;\n«int x;»\ndone:;"),
      in_cpp("type-alias", "unknown-type", "«auto x = 1;»"),
      beside_eval("relayout", "«a = 1;»"),
      {"separate-tokens", "one-token", "seed.cpp", "auto text = \"a\"«_s»;\n"},
      {"separate-tokens", "line-end", "seed.js", "function f() { return «1»; }\n", "break"},
      {"separate-tokens", "reflection", "seed.js", "function «f»() {}\nconsole.log(f.toString());\n"},
      {"separate-tokens", "spelling-observed", "C.cs",
       "class C { void F(int a) { Debug.Assert(a > «0»); } }\n"},
      {"permute-set", "duplicate-key", "seed.facts.json",
       R"({"services": «[{"name": "A", "line": 1}, {"name": "A", "line": 2}]»})"},
      {"permute-set", "twin-record", "seed.facts.json",
       R"({"effects": [{"bindings": «[{"name": "a"}, {"name": "b"}]»}, {}]})"},
      {"add-inert-record", "duplicate-key", "seed.facts.json",
       R"({"services": «[{"name": "A", "line": 1}, {"name": "A", "line": 2}]»})"},
      {"add-inert-record", "twin-record", "seed.facts.json",
       R"({"effects": [{"bindings": «[{"name": "a"}, {"name": "b"}]»}, {}]})"},
      {"permute-set", "fixed-position", "seed.facts.json", R"({"components": «[{"name": "A"}, {}]»})"},
      {"reorder-keys", "duplicate-key", "seed.facts.json", R"({"services": [«{"name": "A", "name": "B"}»]})"},
      {"swap-arms", "duplicate-key", "seed.facts.json",
       R"({"functions": [{"body": [«{"op": "if", "then": [], "then": [1]}»]}]})"},
      {"split-record", "duplicate-key", "seed.facts.json",
       R"({"components": [«{"name": "A", "name": "B", "subscriptions": [1, 2]}»]})"},
      {"split-record", "fixed-position", "seed.facts.json",
       R"({"components": [«{"subscriptions": [1, 2]}»]})"},
  };
  return all;
}

TEST(Refusals, AreMadeByTheirGuards) {
  for (const Refusal& refusal : refusals()) {
    EXPECT_EQ(try_rewrite(refusal.transform, refusal.file_name, refusal.text, refusal.argument),
              refusal.guard)
        << refusal.transform << " in\n"
        << refusal.text;
  }
}

/// The transform and the result of each row that boundaries_test.cpp runs.
std::set<std::pair<std::string, std::string>> results_at_boundaries() {
  std::set<std::pair<std::string, std::string>> results;
  for (const std::string& table : tables_in("tests/transforms/boundaries")) {
    for (const auto& [number, line] : rows_of_table("tests/transforms/boundaries/" + table + ".txt")) {
      const std::size_t name = line.find(' ') + 1;
      results.emplace(line.substr(name, line.find_first_of(" /", name) - name),
                      line.substr(line.rfind(table_bar) + table_bar.size()));
    }
  }
  return results;
}

TEST(Refusals, CoverEveryGuardOfEveryRewrite) {
  auto at_boundaries = results_at_boundaries();
  // These need the options of a project, so csharp_synonyms_test.cpp has them.
  for (const char* transform : {"inert-cast", "respell-initializer", "respell-using"})
    at_boundaries.emplace(transform, "language-version");
  // All rewrites have these through the same code, so one refusal shows each.
  const std::set<std::string_view> common{"not-understood", "in-macro", "fixed-form",
                                          "fixed-position", "layout",   "directive-comment"};
  for (const auto& transform : built_in_transforms()) {
    const std::string& name = transform->info().name;
    if (name == "alpha-rename" || name == "reorder") continue;
    for (const Guard* guard : transform->info().guards) {
      const auto shows_it = [&](const Refusal& refusal) {
        return refusal.guard == guard->name && (refusal.transform == name || common.contains(guard->name));
      };
      EXPECT_TRUE(std::ranges::any_of(refusals(), shows_it) ||
                  at_boundaries.contains({name, std::string(guard->name)}))
          << name << ": " << guard->name;
    }
  }
}

}  // namespace
}  // namespace metamorphic::testing::of_refusals
