#include <string>
#include <string_view>

#include <gmock/gmock.h>

#include "core/support/errors.hpp"
#include "tests/transforms/harness.hpp"

namespace metamorphic::testing::of_own {
namespace {

using ::testing::Contains;
using ::testing::HasSubstr;

std::string module(const std::string& rest) {
  return "module M\nresource R { acquire open release shut }\nextern fn Look(borrow R);\n"
         "extern fn W(borrow_mut R);\nextern fn Take(consume R);\nextern fn Count(int);\n" +
         rest + "\n";
}

/// `x` is an owner, `p` a view, and `n` a number.
std::string function(const std::string& body) {
  return module("fn f(n: int, p: &mut R) {\nlet x = acquire R();\n" + body + "\n}");
}

std::string renamed(const std::string& marked, std::string_view name) {
  return try_rename("seed.own", module(marked), name);
}

std::string swapped(const std::string& body) {
  return try_swap("seed.own", function(body));
}

std::string rewritten(std::string_view transform, const std::string& body, std::string_view argument = "") {
  return try_rewrite(transform, "seed.own", function(body), argument);
}

/// The definitions, once the variable that is declared after the `§` has become `z`.
std::string with_z(std::string marked) {
  const std::string head = module("");
  const auto at = static_cast<Offset>(head.size() + marked.find("§"));
  marked.erase(at - head.size(), std::string_view("§").size());
  const Seed seed = seed_of("seed.own", head + marked);
  const Transform& rename = transform_named("alpha-rename");
  const Step step = rename.retake(seed.model, {at, at}, "z").value();
  return make_variant(seed, rename, {&step}).value().text.substr(head.size());
}

/// Whether the step goes before the statement between `«` and `»`.
bool inserts(std::string_view argument, const std::string& body) {
  const std::string result = rewritten("insert-redundant-use", body, argument);
  EXPECT_NE(result, "failed-check");
  return result.starts_with("module");
}

TEST(OwnGrammar, ReadsEveryConstruct) {
  const Seed seed = seed_of("seed.own", module(R"(
resource S { kind "a \" b
c" emit_type "T" acquire kind release to }
extern fn G(borrow_mut S, consume S, int) -> &mut S;
policy P { max = 4; fallback = pool; }
lifetime A < B; lifetime B;
fn größe(self: &S lifetime B, to: int) -> S lifetime A {
  let Buffer = Buffer.scratch(policy = P, to, clear = true);
  if (for { (1a) -> ; "x" . <) { overspan Buffer; } else { subscribe self to self; }
  while () { borrow_mut Buffer as kind { G(kind, 1); } }
  let m = move Buffer;
  return m; // last
})"));
  ASSERT_EQ(seed.model.functions.size(), 1U);
  EXPECT_EQ(seed.model.functions[0].name, "größe");
  EXPECT_THAT(seed.origin.language->list_functions("seed.own", seed.text()).functions,
              ::testing::ElementsAre(seed.model.functions[0].span));
}

TEST(OwnGrammar, RefusesAFileWithAnyError) {
  for (const char* body : {"let use = 1;", "let loop = 1;", "if (n > 1) { }", "if (n) { } else if (n) { }",
                           "{ }", ";", "n = 1;", "return 1;", "let k = Count(1);", "Count(1,);",
                           "let b = Buffer.stack(1, 2);", "/* no */", "if ((n) { }"})
    EXPECT_THROW(seed_of("seed.own", function(body) + "fn fine() { }\n"), Unverifiable) << body;
  EXPECT_THROW(seed_of("seed.own", ""), Unverifiable);
}

TEST(OwnRename, LeavesOptionWordsAlone) {
  EXPECT_EQ(with_z("fn f(§pool: int) { let b = Buffer.scratch(pool, fallback = pool, pool = 1); }"),
            "fn f(z: int) { let b = Buffer.scratch(z, fallback = pool, pool = 1); }");
}

TEST(OwnRename, LeavesMembersAndStringsOfAConditionAlone) {
  EXPECT_EQ(with_z(R"(fn f(§n: int) { while (a.n < (n) && Is("n")) { } })"),
            R"(fn f(z: int) { while (a.n < (z) && Is("n")) { } })");
}

TEST(OwnRename, LeavesAFreeNameBeforeItsLetAlone) {
  EXPECT_EQ(with_z("fn f() { use k; let §k = k; use k; }"), "fn f() { use k; let z = k; use z; }");
  EXPECT_EQ(with_z("fn f() { if () { let §k = 1; } use k; }"), "fn f() { if () { let z = 1; } use k; }");
}

TEST(OwnRename, FollowsEveryKindOfReference) {
  EXPECT_EQ(
      with_z("fn R(§R: R) { let a = acquire R(R); borrow R as v { R(R); } subscribe self to R; return R; }"),
      "fn R(z: R) { let a = acquire R(z); borrow z as v { R(z); } subscribe self to z; return z; }");
}

TEST(OwnRename, CapturesNoFreeName) {
  EXPECT_EQ(renamed("fn f(§n: int) { if (n < limit) { } }", "limit"), "captures-use");
  EXPECT_EQ(renamed("fn f(§n: int lifetime A) { subscribe self to bus; }", "bus"), "captures-use");
  EXPECT_EQ(renamed("fn f(§n: int) { if (n < a.limit) { } }", "limit"), "allowed");
}

TEST(OwnRename, NeitherMakesNorMendsASecondDeclaration) {
  EXPECT_EQ(renamed("fn f(n: int) { if () { let §k = 1; } }", "n"), "reserved-name");
  EXPECT_EQ(renamed("fn f(§n: R) { borrow q as v { } }", "v"), "reserved-name");
  EXPECT_EQ(renamed("fn f() { if () { let k = 1; } let §m = 1; }", "k"), "allowed");
  EXPECT_EQ(renamed("fn f() { let §k = 1; let k = 2; }", "z"), "ambiguous-binding");
  EXPECT_EQ(renamed("fn f(k: int) { if () { let §k = 2; } }", "z"), "ambiguous-binding");
  EXPECT_EQ(renamed("fn f(k: int, §k: int) { }", "z"), "ambiguous-binding");
}

TEST(OwnRename, KnowsWhichWordsAreReserved) {
  for (const char* name : {"move", "await"}) EXPECT_EQ(renamed("fn f(§n: int) { }", name), "reserved-name");
  for (const char* name : {"self", "to", "kind", "Buffer", "int", "R", "f"})
    EXPECT_EQ(renamed("fn f(§n: int) { subscribe self to n; let k = n; }", name), "allowed") << name;
}

TEST(OwnRename, RenamesAFunctionOnlyInAClosedWorld) {
  const auto closed = [](const std::string& rest, std::string_view name) {
    return try_rename("seed.own", module(rest), name, true);
  };
  EXPECT_EQ(renamed("fn §f() { }", "g"), "outward-name");
  EXPECT_EQ(closed("fn §f() { f(); }", "g"), "allowed");
  EXPECT_EQ(closed("fn §f() { g(); }", "g"), "captures-use");
  EXPECT_EQ(closed("fn §f() { if (f()) { } }", "g"), "hidden-use");
  EXPECT_EQ(closed("fn §Look(r: &R) { }", "g"), "outward-name");
}

TEST(OwnSwap, KeepsTheOrderOfCalls) {
  EXPECT_EQ(swapped("Lock(); §Unlock();"), "two-effects");
  EXPECT_EQ(swapped("Lock(); §release x;"), "shared-state");
  EXPECT_EQ(swapped("if (Ready()) { } §Unlock();"), "two-effects");
  EXPECT_EQ(swapped("while (n) { } §Unlock();"), "two-effects");
  EXPECT_EQ(swapped("Lock(); §let k = n;"), "allowed");
}

TEST(OwnSwap, SeesThroughAliases) {
  EXPECT_EQ(swapped("let q = p; W(p); §use q;"), "data-dependence");
  EXPECT_EQ(swapped("borrow x as v { release x; §use v; }"), "data-dependence");
  EXPECT_EQ(swapped("let y = acquire R(x); release y; §release x;"), "data-dependence");
  EXPECT_EQ(swapped("let y = acquire R(); Tie(x, y); release y; §release x;"), "data-dependence");
  EXPECT_EQ(try_swap("seed.own", module("fn f(a: &mut R, b: &R) { W(a); §use b; }")), "data-dependence");
}

TEST(OwnSwap, ExchangesIndependentStatementsInNestedBodies) {
  EXPECT_EQ(swapped("let y = acquire R(n); while (n) { if (n) { release y; §release x; } }"), "allowed");
  EXPECT_EQ(swapped("borrow x as v { use v; §if (n < 1) { use x; } }"), "allowed");
  EXPECT_EQ(swapped("borrow_mut x as v { use v; } §borrow x as w { use w; }"), "allowed");
  EXPECT_EQ(swapped("borrow_mut x as v { W(v); } §borrow x as w { use w; }"), "data-dependence");
  EXPECT_EQ(swapped("if (n) { return; } §release x;"), "jump");
  EXPECT_EQ(swapped("if (n) { let k = 1; } §let j = 2;"), "allowed");
  EXPECT_EQ(swapped("use k; §let k = 2;"), "declaration");
}

TEST(OwnRedundantUse, NeedsAVariableThatIsValidOnEveryPath) {
  EXPECT_TRUE(inserts("use of x", "Look(x); «release x;»"));
  EXPECT_TRUE(inserts("use of x", "if (n) { release x; return; } «release x;»"));
  EXPECT_TRUE(inserts("use of x", "if (n) { release x; } else { «release x;» }"));
  EXPECT_TRUE(inserts("use of y", "while (n) { let y = acquire R(); «release y;» }"));
  for (const char* body :
       {"release x; «use x;»", "if (false) { release x; } «use x;»", "if (n) { } else { Take(x); } «use x;»",
        "let y = move x; «use x;»", "Unknown(x); «use x;»", "while (n) { «use x;» release x; }",
        "while (n) { release x; } «use x;»", "return; «use x;»", "let x = 1; «use x;»",
        "borrow x as v { release v; } «use x;»", "let q = x; Take(q); «use x;»"})
    EXPECT_FALSE(inserts("use of x", body)) << body;
}

TEST(OwnRedundantUse, RespectsLoans) {
  EXPECT_TRUE(inserts("mutable borrow of x", "borrow x as v { } «use x;»"));
  EXPECT_TRUE(inserts("borrow of x", "borrow x as v { «use x;» }"));
  EXPECT_FALSE(inserts("mutable borrow of x", "borrow x as v { «use x;» }"));
  EXPECT_FALSE(inserts("use of x", "borrow_mut x as v { «use x;» }"));
  EXPECT_TRUE(inserts("use of v", "borrow_mut x as v { «use v;» }"));
  EXPECT_FALSE(inserts("use of v", "borrow x as v { release x; «use v;» }"));
  EXPECT_FALSE(inserts("use of v", "borrow x as v { use v; } «use x;»"));
  EXPECT_FALSE(inserts("borrow of p", "«use p;»"));
}

TEST(OwnBranches, HoldNothingThatChangesAnOwner) {
  EXPECT_EQ(rewritten("wrap-statement", "▼«Look(x);»▲"), "if (true) {\n    Look(x);\n}");
  for (const char* body : {"«release x;»", "«Take(x);»", "«borrow p as v { Take(x); }»"})
    EXPECT_EQ(rewritten("wrap-statement", body), "changes-owner") << body;
  EXPECT_EQ(rewritten("wrap-statement", "«if (n) { return; }»"), "never-completes");
  EXPECT_THAT(rewritten("insert-dead-branch", "▼«Take(x);»▲"),
              ::testing::StartsWith("if (false) {\n    let spare"));
  EXPECT_THAT(rewritten("insert-dead-branch", "let false = 1;\n▼«Take(x);»▲"), HasSubstr("if (0)"));
}

TEST(OwnTemporaries, HoldOnlyNumbersWhereAnyNumberWillDo) {
  EXPECT_THAT(rewritten("extract-temporary", "Count(«4»);"), HasSubstr(" = 4;\nCount(tmp"));
  EXPECT_EQ(rewritten("extract-temporary", "Look(«x»);"), "unknown-type");
  EXPECT_EQ(rewritten("extract-temporary", "Look(«4»);"), "context");
  EXPECT_EQ(rewritten("inline-temporary", "▼«let k = 4;»\nCount(k);▲"), "Count(4);");
  for (const char* next : {"let b = Buffer.stack(k);", "use k;", "if (k) { }"})
    EXPECT_EQ(rewritten("inline-temporary", std::string("«let k = 4;»\n") + next), "no-site") << next;
  EXPECT_EQ(rewritten("inline-temporary", "«let k = 4;»\nreturn k;"), "context");
}

TEST(OwnDefinitions, CommuteOnlyIfTheirNamesDiffer) {
  const auto exchanged = [](const std::string& rest) {
    return try_rewrite("reorder-members", "seed.own", module(rest));
  };
  EXPECT_EQ(exchanged("▼«fn f() { g(); }»\nfn g() { }▲"), "fn g() { }\nfn f() { g(); }");
  EXPECT_EQ(exchanged("«fn f(r: R) { }»\nfn f(r: &R) { }"), "declaration");
  EXPECT_EQ(exchanged("policy P {\n«max = 1;»\nmax = 2;\n}"), "declaration");
}

TEST(OwnStrings, AreNotIndented) {
  EXPECT_THAT(
      variants_of(seed_of("seed.own", function("if (\"a\nb\") { }")), transform_named("wrap-statement")),
      Contains(HasSubstr("\"a\nb\"")));
}

}  // namespace
}  // namespace metamorphic::testing::of_own
