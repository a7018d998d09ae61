#include <gmock/gmock.h>

#include "tests/transforms/harness.hpp"

namespace metamorphic::testing::rewriting_javascript {
namespace {

struct Row {
  std::string_view transform;
  std::string text;
  /// The text after the step, or the name of a guard.
  std::string_view result;
  std::string_view argument = {};
};

/// Each text is the body of a function with the unknown `x` and `y`, and the whole numbers `n` and `m`.
void check_bodies(std::string_view file, const std::vector<Row>& rows) {
  for (const Row& row : rows) {
    const std::string text = "async function f(x, y) {\nlet n = 0, m = 1;\n▼" + row.text + "▲\n}\n";
    EXPECT_EQ(try_rewrite(row.transform, file, text, row.argument), row.result) << row.text;
  }
}

void check_files(std::string_view file, const std::vector<Row>& rows) {
  for (const Row& row : rows)
    EXPECT_EQ(try_rewrite(row.transform, file, row.text, row.argument), row.result) << row.text;
}

TEST(JavaScriptRewrites, MakesAStepOfEachTransform) {
  check_bodies("seed.mjs",
               {
                   {"parenthesize", "«Object».prototype.a = eval(x);", "(Object).prototype.a = eval(x);"},
                   {"parenthesize", "switch (x) { case «y» + 1: g(); }", "switch (x) { case (y) + 1: g(); }"},
                   {"swap-operands", "g(«x === y»);", "g(y === x);"},
                   {"swap-operands", "g(«x < 1»);", "g(1 > x);"},
                   {"negate-branch", "g(«n < m ? x : y»);", "g(n >= m ? y : x);", "opposite"},
                   {"expand-compound-assignment", "«x += y + 1»;", "x = x + (y + 1);"},
                   {"expand-compound-assignment", "«x.a *= 2»;", "x.a = x.a * 2;"},
                   {"expand-compound-assignment", "«n++»;", "n += 1;"},
                   {"split-declaration", "«const a = 1, { b } = x;»", "const a = 1;\nconst { b } = x;"},
                   {"split-declaration", "«let a = g();»", "let a;\na = g();"},
                   {"for-to-while", "«for (; n < 3; n++) g();»", "while (n < 3) {\n    g();\n    n++;\n}"},
                   {"join-lines", "«g()»\nh()", "g(); h()"},
                   {"inline-temporary", "«const a = x?.b;»\nreturn a.c;", "return (x?.b).c;"},
                   {"de-morgan", "if («!(x && y)») g();", "if (!x || !y) g();"},
                   {"split-condition", "«if (x) { if (y ?? n) g(); }»", "if (x && (y ?? n)) g();"},
                   {"ternary-to-if", "«if (x) return 1; else return y;»", "return x ? 1 : y;"},
                   {"explicit-condition", "if («n») g();", "if (n !== 0) g();"},
                   {"add-braces", "for (const a of x) «g(a);»", "for (const a of x) { g(a); }"},
                   {"wrap-statement", "«g();»", "do {\n    g();\n} while (false);", "loop"},
                   {"insert-dead-branch", "«g(x);»", "if (false) {\n    g(x);\n}\ng(x);"},
                   {"respell-literal", "g(«'ab'»);", "g('\\x61b');", "escape"},
                   {"respell-access", "«x.a»();", "x[\"a\"]();"},
                   {"relayout", "return x + «y»;", "return x +\n        y;"},
               });
  check_files("seed.mjs",
              {
                  {"reorder-members", "class A {\n«a() {}»\nb() {}\n}", "class A {\nb() {}\na() {}\n}"},
                  {"reorder-members", "«export function a() { b(); }»\nfunction b() { 'use strict'; }\n",
                   "function b() { 'use strict'; }\nexport function a() { b(); }\n"},
                  {"import-alias", "import { «a» } from 'm'; a();", "import { a as a3 } from 'm'; a3();"},
                  {"extract-temporary", "let a = «g()»;", "const tmp3 = g();\nlet a = tmp3;"},
                  {"insert-dead-store", "«let a = 1;»\ng(a);", "let a = 1;\nconst spare1 = a;\ng(a);"},
              });
  EXPECT_THAT(try_rewrite("insert-unrelated-code", "seed.mjs", "g();\n«h();»", "loop"),
              ::testing::HasSubstr("for (let round"));
}

TEST(JavaScriptRewrites, KeepsWhatTheGrammarReads) {
  check_bodies("seed.mjs", {
                               {"parenthesize", "g(«x?.a».b);", "fixed-form"},
                               {"parenthesize", "g(«(x?.a)».b);", "no-site"},
                               {"parenthesize", "g(«(-x)» ** 2);", "no-site"},
                               {"parenthesize", "g(«(x ?? y)» || n);", "no-site"},
                               {"parenthesize", "g(«(x || y)» ?? n);", "no-site"},
                               {"parenthesize", "new «(x())».a();", "no-site"},
                               {"parenthesize", "g(«(1)».a);", "no-site"},
                               {"parenthesize", "g(() => «({})»);", "fixed-form"},
                               {"parenthesize", "«(function () {})»();", "fixed-form"},
                               {"parenthesize", "«('use strict')»;", "fixed-form"},
                               {"parenthesize", "for (let a = «(x in y)»; ; ) g();", "fixed-form"},
                               {"parenthesize", "g()\n«x».a()", "fixed-form"},
                               {"parenthesize", "x«`a`»;", "fixed-form"},
                               {"swap-operands", "g(() => «x === {}»);", "unknown-type"},
                               {"inline-temporary", "«const a = [1]»\na.b()", "unknown-type"},
                               {"parenthesize", "«n++»\n[x].a()", "not-understood"},
                               {"wrap-statement", "if (x) { «y = {}» }", "no-room"},
                               {"respell-access", "g(«x['a-b']»);", "no-site"},
                           });
}

TEST(JavaScriptRewrites, KeepsWhatTheProgramDoes) {
  check_bodies("seed.mjs",
               {
                   {"parenthesize", "«x» = () => {};", "fixed-form"},
                   {"swap-operands", "g(«x < y»);", "unknown-type"},
                   {"swap-operands", "g(«x + 1»);", "unknown-type"},
                   {"negate-branch", "g(«x < 1 ? n : m»);", "no-site", "opposite"},
                   {"explicit-condition", "n /= m; if («n») g();", "unknown-type"},
                   {"explicit-condition", "if («a») g(); var a = 1;", "unknown-type"},
                   {"expand-compound-assignment", "«x++»;", "unknown-type"},
                   {"expand-compound-assignment", "«x[y] += 1»;", "unknown-type"},
                   {"extract-temporary", "x.a += «g()»;", "evaluation-order"},
                   {"extract-temporary", "x?.a(«n»);", "evaluation-order"},
                   {"extract-temporary", "«x.a»();", "no-site"},
                   {"extract-temporary", "return typeof «z»;", "no-site"},
                   {"extract-temporary", "return delete «x.a»;", "no-site"},
                   {"extract-temporary", "return [«() => 1»];", "unknown-type"},
                   {"extract-temporary", "return { «x» };", "no-site"},
                   {"ternary-to-if", "«x = y ? () => 1 : n;»", "unknown-type"},
                   {"split-declaration", "const h = () => a;\n«let a = h();»", "inseparable"},
                   {"split-declaration", "«const a = 1;»", "inseparable"},
                   {"for-to-while", "«for (let i = 0; i < 3; i++) { g(() => i); }»", "lifetime"},
                   {"for-to-while", "«for (; x; n++) { switch (y) { case 1: continue; } }»", "step-skipped"},
                   {"for-to-while", "«for (; x; n++) { using a = g(); }»", "lifetime"},
                   {"insert-dead-store", "«n = 1;»\neval(x);", "no-room"},
                   {"parenthesize", "function h() { return «1»; }\nString(h);", "reflection"},
               });
  check_files("seed.js", {
                             {"extract-temporary", "var a = «g()»;", "no-room"},
                             {"parenthesize", "«exports».a = 1;", "fixed-form"},
                             {"respell-literal", "«'use strict'»;", "fixed-form"},
                             {"import-alias", "import { «a» } from 'm'; g({ a });", "spelling-observed"},
                             {"reorder-members",
                              "class A {\n«a() {}»\nb() {}\n}\nReflect.ownKeys(A.prototype);", "no-site"},
                         });
}

TEST(TypeScriptRewrites, KeepsWhatTheCheckerInfers) {
  check_bodies("seed.mts",
               {
                   {"split-declaration", "«let a: number = 1;»", "let a: number;\na = 1;"},
                   {"expand-compound-assignment", "«n |= 2»;", "n = n | 2;"},
                   {"insert-dead-branch", "«g(x);»", "if (false as boolean) {\n    g(x);\n}\ng(x);"},
                   {"split-declaration", "«let a = 1;»", "inseparable"},
                   {"expand-compound-assignment", "let a: 1 | 3 = 1; «a |= 2»;", "unknown-type"},
                   {"extract-temporary", "return «{ a: 'up' }»;", "unknown-type"},
                   {"extract-temporary", "return «g()»;", "context"},
                   {"extract-temporary", "if («x».kind === 'a') g();", "context"},
                   {"extract-temporary", "while (x) { x = [«x.a + 1»]; }", "unknown-type"},
                   {"parenthesize", "«check(x)»;", "fixed-form"},
                   {"parenthesize", "while («true») g();", "fixed-form"},
                   {"parenthesize", "g(-«1»);", "fixed-form"},
                   {"parenthesize", "g(«Mode».On);", "fixed-form"},
                   {"parenthesize", "const a = «[]»;", "fixed-form"},
                   {"parenthesize", "«this».a = 1;", "fixed-form"},
                   {"parenthesize", "const a = []; «a.push»(1);", "fixed-form"},
                   {"inline-temporary", "«const a = 3;»\nif (a) g();", "context"},
                   {"respell-access", "g(«x['a']»);", "no-site"},
                   {"explicit-condition", "const a = 1; if («a») g();", "unknown-type"},
                   {"wrap-statement", "«type A = 1;»", "no-room"},
                   {"type-alias", "«const a: unique symbol = Symbol();»", "unknown-type"},
               });
  check_files("seed.mts",
              {
                  {"type-alias", "«let a: 1 | 2;»", "type Alias1 = 1 | 2;\nlet a: Alias1;"},
                  {"reorder-members", "class A {\na(): void;\n«a() {}»\nb() {}\n}", "active-member"},
              });
}

}  // namespace
}  // namespace metamorphic::testing::rewriting_javascript
