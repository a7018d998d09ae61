#include <gmock/gmock.h>

#include "tests/transforms/harness.hpp"

namespace metamorphic::testing::in_javascript {
namespace {

struct Case {
  std::string text;
  std::string_view result;
  std::string_view name = "zed";
};

void check_renames(std::string_view file, const std::vector<Case>& cases, bool closed_world = false) {
  for (const Case& one : cases)
    EXPECT_EQ(try_rename(file, one.text, one.name, closed_world), one.result) << one.text;
}

/// Each text is the body of a function with an unknown `x` and the numbers `n` and `m`.
void check_swaps(std::string_view file, const std::vector<Case>& cases) {
  for (const Case& one : cases) {
    EXPECT_EQ(try_swap(file, "async function f(x) {\nlet n = 0, m = 1;\n" + one.text + "\n}\n"), one.result)
        << one.text;
  }
}

TEST(JavaScriptRename, AllowsEveryKindOfBinding) {
  check_renames("seed.mjs", {
                                {"export function f(§a, b = a) { return () => `${a}`; }", "allowed"},
                                {"function f({ key: [§a = 1] }) { return a; }", "allowed"},
                                {"function f() { a = 1; { var §a; } return a; }", "allowed"},
                                {"function §g() {} g();", "allowed"},
                                {"const §g = () => 1; g();", "allowed"},
                                {"§out: for (;;) { for (;;) continue out; }", "allowed"},
                                {"try { f(); } catch (§e) { g(e); }", "allowed"},
                                {"for (const §k in o) f(k);", "allowed"},
                                {"import §fs from 'fs'; fs.read();", "allowed"},
                                {"import { a as §b } from 'm'; export { b as c };", "allowed"},
                                {"function f(§größe, $) { return größe + $; }", "allowed"},
                                {"function f(§type, get) { return type + get; }", "allowed"},
                            });
  check_renames("seed.js", {{"const §fs = require('fs'); fs.read();", "allowed"}});
  check_renames("seed.js", {{"var §a = 1; f(a);", "allowed"}}, true);
}

TEST(JavaScriptRename, AllowsHarmlessCollisions) {
  check_renames("seed.mjs", {
                                {"export function f(§Math) { return Math.min(1, 2); }", "allowed"},
                                {"function f(§a) { return a.min(1); } Math.abs(1);", "allowed", "Math"},
                                {"function f(§a) { return a.size; }", "allowed", "size"},
                                {"function f(b) { { let §a; } }", "allowed", "b"},
                                {"function f(c = b) { let §a; }", "allowed", "b"},
                                {"function f(b) { §a: for (;;) break a; }", "allowed", "b"},
                                {"function f(§a) { return <div>{a}</div>; }", "allowed", "div"},
                            });
}

TEST(JavaScriptRename, RefusesCapture) {
  check_renames("seed.mjs",
                {
                    {"function f(b) { let §a; }", "name-taken", "b"},
                    {"try {} catch (b) { let §a; }", "name-taken", "b"},
                    {"function f() { g(b); var §a; }", "captures-use", "b"},
                    {"function f() { { let §a; var b; } }", "captures-use", "b"},
                    {"for (const §a of b) ;", "captures-use", "b"},
                    {"function f(§a) { return { b }; }", "captures-use", "b"},
                    {"function f() { { let b; var §a; } }", "captured-by-inner", "b"},
                    {"function f(§a) { return function b() { return a; }; }", "captured-by-inner", "b"},
                    {"§a: { b: ; }", "reserved-name", "b"},
                    {"b: { §a: ; }", "reserved-name", "b"},
                    {"let §a;", "reserved-name", "await"},
                    {"function f(§A) { return <A />; }", "reserved-name"},
                });
}

TEST(JavaScriptRename, RefusesNamesThatOthersSee) {
  check_renames("seed.js", {
                               {"var §a;", "outward-name"},
                               {"var §a; if (typeof module) module.exports = a;", "outward-name"},
                               {"export const { k: §a } = o;", "outward-name"},
                               {"let §a; export { a };", "outward-name"},
                               {"import { §a } from 'm';", "fixed-name"},
                               {"/** @param {number} a */ function f(§a) {}", "hidden-use"},
                               {"function f(§a) { /** @type {typeof a} */ let b; }", "hidden-use"},
                               {"/* global b */ function f(§a) {}", "hidden-use", "b"},
                               {"import §React from 'react'; f(<p />);", "hidden-use"},
                               {"function f(§a) { { function a() {} } }", "ambiguous-binding"},
                               {"function f() { try {} catch (§e) { var e = 1; } }", "ambiguous-binding"},
                               {"function f(§a) { return \\u0061; }", "not-understood"},
                               {"function g() {} function f(§a) { a +; }", "not-understood"},
                               {"function g(§a) {} function f(a) { a +; }", "allowed"},
                           });
}

TEST(JavaScriptRename, RefusesSpellingsThatShow) {
  check_renames("seed.js",
                {
                    {"function f(§a) { return { a }; }", "spelling-observed"},
                    {"function f({ §a = 1 }) {}", "spelling-observed"},
                    {"function f() { function §g() {} return g; }", "spelling-observed"},
                    {"function f(§g = (() => 1)) { return g; }", "spelling-observed"},
                    {"function f(§g) { return (g ||= () => 1); }", "spelling-observed"},
                    {"function f() { const §C = class {}; }", "spelling-observed"},
                    {"function f(§g) { try { g(); } catch (e) { return e.message; } }", "spelling-observed"},
                    {"function f(§g) { try { g(); } catch (e) { return e.name; } }", "allowed"},
                    {"function f(§a) { return () => eval(s); }", "reflection"},
                    {"function f(§a) { with (o) a; }", "reflection"},
                    {"function f(§a) {} const show = (g) => `${g}`; show(f);", "reflection"},
                    {"const o = { m(§a) {} }; o.m.toString();", "reflection"},
                });
  check_renames("seed.js", {{"var §a; globalThis[k] = 1;", "reflection"}, {"var §a; f(this);", "reflection"}},
                true);
}

TEST(JavaScriptRename, FollowsFunctionsToWhereTheyShow) {
  const std::string g = "function g(§a) {} ";
  check_renames("seed.mjs",
                {
                    {g + "const text = Function.prototype.toString; text.call(g);", "reflection"},
                    {g + "const { toString } = Function.prototype; toString.call(g);", "reflection"},
                    {g + "const tag = Object.prototype.toString; tag.call(g);", "allowed"},
                    {g + "g['toString']();", "reflection"},
                    {g + "((h) => `${h}`)(g);", "reflection"},
                    {g + "const { k: h } = { k: g }; `${h}`;", "reflection"},
                    {g + "const o = { get k() { return g; } }; `${o.k}`;", "reflection"},
                    {g + "class C { constructor(h) { `${h}`; } } new C(g);", "reflection"},
                    {"function §g() { const { stack } = new Error(); } g();", "spelling-observed"},
                    {"function §g() { return new Error()['stack']; } g();", "spelling-observed"},
                });
}

TEST(JavaScriptRename, LeavesAloneWhatTheGrammarMisreads) {
  check_renames("seed.mjs", {
                                {"function f(§a) { { let\na = 1; } return a; }", "not-understood"},
                                {"function f() { const §g = () => {}\n[g].map(show); }", "not-understood"},
                            });
  check_renames("seed.mts", {
                                {"function f(a, §b, c) { g(a < b, c > -1); }", "not-understood"},
                                {"function f(a, §b) { return a + b!++; }", "not-understood"},
                                {"function f(§a) { return [a<T>, new a<T>(), a + a!, a!++]; }", "allowed"},
                            });
}

TEST(TypeScriptRename, FollowsNamesIntoTypes) {
  check_renames("seed.mts",
                {
                    {"function f(§a: unknown): a is string { let b: typeof a; return true; }", "allowed"},
                    {"function f(§a: Size): Size { return a; }", "allowed", "Size"},
                    {"function f(§a: (b: number) => [b: number]) { return a; }", "allowed", "b"},
                    {"function §f(a: 1): 1; function f(a: any) { return a; } f(1);", "allowed"},
                    {"class C { constructor(readonly §a: number) {} }", "spelling-observed"},
                    {"import §A from 'm'; let b: A.B;", "hidden-use"},
                    {"declare const §a: number;", "outward-name"},
                    {"namespace N { export let §a = 1; }", "outward-name"},
                    {"function §f() {} namespace f { export const a = 1; }", "ambiguous-binding"},
                    {"const §A = 1; enum E { A, B = A }", "ambiguous-binding"},
                    {"class C { p = b; constructor(§a: number) {} }", "reserved-name", "b"},
                    {"function f(c = b) { let §a; }", "reserved-name", "b"},
                    {"b: { class C { static { §a: for (;;) break a; } } }", "reserved-name", "b"},
                    {"function f(§a: number) {}", "reserved-name", "exports"},
                });
  check_renames("seed.tsx", {{"function f(§A: any) { return <A></A>; }", "allowed", "Zed"}});
}

TEST(JavaScriptSwap, CarriesQuietCodePastEffects) {
  check_swaps("seed.js",
              {
                  {"x.y();\n§for (let i = 0; i < 9; i++) { if (i % 2) continue; n += i; }", "allowed"},
                  {"g();\n§switch (x) { case 1: n = 2; break; default: m--; }", "allowed"},
                  {"g();\n§out: while (n < 9) { while (m) break out; n++; }", "allowed"},
                  {"g();\n§if (x == null || typeof x === 'string') n = `${m}`;", "allowed"},
                  {"g();\n§const o = { k: [x] };", "allowed"},
                  {"g()\n§n = 1", "allowed"},
                  {"g();\n§const r = /a/g;", "allowed"},
                  {"g();\n§const self = this;", "allowed"},
                  {"try {\ng();\n§let k = 1;\n} finally { h(n); }", "allowed"},
                  {"try { h(); } catch {\ng();\n§n = 1;\n}", "allowed"},
                  {"const k = x.y * 2;\ng();\n§n = k - 1;", "allowed"},
              });
}

TEST(JavaScriptSwap, RefusesDependences) {
  check_swaps("seed.js",
              {
                  {"n = 1;\n§m = n;", "data-dependence"},
                  {"g();\n§n = x + 1;", "two-effects"},
                  {"g();\n§n = x.y;", "two-effects"},
                  {"g();\n§n = `${x}`;", "two-effects"},
                  {"let b = 1n;\ng();\n§n = b + m;", "two-effects"},
                  {"g();\n§n = late;\nlet late = 1;", "two-effects"},
                  {"const c = 1;\ng();\n§c = 2;", "two-effects"},
                  {"switch (x) { case 0: let k = 0; case 1:\ng();\n§k = 1;\n}", "two-effects"},
                  {"const h = () => n;\nh();\n§n = 1;", "shared-state"},
                  {"g(arguments);\n§x = 1;", "shared-state"},
                  {"try {\ng();\n§n = 1;\n} finally { h(n); }", "handler"},
                  {"try { h(); } catch {\ng();\n§n = 1;\n} finally { h(n); }", "handler"},
                  {"g();\n§NaN = 1;", "two-effects"},
                  {"class A extends x { constructor() {\ng();\n§const k = this;\n} }", "two-effects"},
                  {"class A extends x { \\u0063onstructor() {\ng();\n§const k = this;\n} }", "two-effects"},
                  {"class A extends x { constructor() {\ng();\n§const k = { [this === x]() {} };\n} }",
                   "two-effects"},
                  {"await x;\n§n = 1;", "jump"},
                  {"if (x) throw x;\n§n = 1;", "jump"},
                  {"for (;;) {}\n§n = 1;", "jump"},
                  {"const on = true;\ng();\n§while (on) {}", "jump"},
                  {"const React = {};\n§g(<p />);", "shared-state"},
                  {"while (x) {\nif (m) break;\n§n = 1;\n}", "jump"},
                  {"function h() {}\n§h();", "data-dependence"},
                  {"eval(x);\nm = 2;\n§n = 1;", "reflection"},
              });
}

TEST(JavaScriptSwap, RefusesSpecialPositions) {
  check_swaps("seed.js", {
                             {"n = 1;\n§'use strict';", "fixed-position"},
                             {"(g)();\n§n = 1", "fixed-position"},
                             {"n = 1\n§m = 2;\n[x] = g();", "fixed-position"},
                             {"{ n = 1; §m = 2 }", "fixed-position"},
                             {"/** @type {number} */\nlet a = 1;\n§n = 1;", "fixed-position"},
                             {"function h() { return 1; }\n§function h() {}", "fixed-position"},
                         });
}

TEST(TypeScriptSwap, DistrustsTheGroupingAroundAssertions) {
  check_swaps("seed.ts", {
                             {"g();\n§n === x! + 1;", "two-effects"},
                             {"const k = x || m! + 1;\ng();\n§n = k * 2;", "two-effects"},
                             {"const k = x || m as number > 1;\ng();\n§n = k * 2;", "two-effects"},
                             {"g();\n§n = m! + n!;", "allowed"},
                         });
}

TEST(TypeScriptSwap, KeepsNarrowing) {
  check_swaps("seed.ts",
              {
                  {"g();\n§for (let i: number = 0; i < 9; i++) n += i as number;", "allowed"},
                  {"const ok = x !== null;\nassert(ok);\n§const s: string = x;", "shared-state"},
                  {"assert(n === 1);\n§const one: 1 = n;", "data-dependence"},
                  {"n = 1;\n§type T = typeof n;", "data-dependence"},
                  {"const k: number = g();\ng();\n§n = k * m;", "two-effects"},
                  {"function fail(): never { throw 1; }\nn = 1;\n§fail();", "jump"},
                  {"const fail: () => never = x;\nn = 1;\n§fail();", "jump"},
                  {"assertReady(this);\n§const self = this;", "two-effects"},
                  {"n = 1;\n§assert(false);", "jump"},
                  {"const k = x ? 1 : null, ok = k !== null;\nassert(ok);\n§n = k;", "data-dependence"},
                  {"g(), assert(n === 1);\n§const one: 1 = n;", "data-dependence"},
                  {"const k = x ? 1 : null;\nwhile (k === null || m < 3) m++;\n§n = k;", "data-dependence"},
                  {"for (; m !== 5; ) {}\n§const five: 5 = m;", "data-dependence"},
                  {"while (x !== 1) m++;\n§const one: 1 = x;", "shared-state"},
                  {"for (let i = 0; i < m; i++) {}\n§n = m;", "allowed"},
              });
}

}  // namespace
}  // namespace metamorphic::testing::in_javascript
