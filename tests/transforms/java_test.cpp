#include <gmock/gmock.h>

#include "tests/transforms/harness.hpp"
#include "transforms/registry.hpp"

namespace metamorphic::testing::in_java {
namespace {

std::string rename_member(const std::string& members, std::string_view name = "zed") {
  return try_rename("Seed.java", "class Seed { " + members + " }\n", name);
}

/// Statements in a method with an object `o` and an integer `n`, in a class with three fields.
std::string method_with(const std::string& statements) {
  return "class Seed { int f, g; volatile int v; void m(Object o, int n) { " + statements + " } }\n";
}

std::string rename(const std::string& statements, std::string_view name = "zed") {
  return try_rename("Seed.java", method_with(statements), name);
}

std::string swapped(const std::string& statements) {
  return try_swap("Seed.java", method_with(statements));
}

/// The members after the rename of the binding that is first called `a`.
std::string renamed(const std::string& members) {
  const std::string text = "class Seed { " + members + " }";
  const Seed seed = seed_of("Seed.java", text);
  const auto transform = make_alpha_rename();
  for (const Binding& binding : seed.model.names.bindings()) {
    if (binding.name != "a" || !binding.holds_value()) continue;
    const Step step =
        transform->retake(seed.model, seed.model.names.uses()[binding.uses[0]].span, "z").value();
    const std::string variant = make_variant(seed, *transform, {&step}).value().text;
    return variant.substr(13, members.size());
  }
  return "no-binding";
}

TEST(JavaRename, AllowsEveryKindOfBinding) {
  EXPECT_EQ(rename("int §a = 1; Runnable r = () -> use(a);"), "allowed");
  EXPECT_EQ(rename("use((§a, b) -> a);"), "allowed");
  EXPECT_EQ(rename("for (int §a : list()) use(a);"), "allowed");
  EXPECT_EQ(rename("try (var §a = make()) { use(a); }"), "allowed");
  EXPECT_EQ(rename("try { m(o, n); } catch (Error §a) { use(a); }"), "allowed");
  EXPECT_EQ(rename("§a: while (n > 0) break a;"), "allowed");
  EXPECT_EQ(rename("if (o instanceof String §a) use(a);"), "allowed");
  EXPECT_EQ(rename("final int §a = 1; switch (n) { case a: }"), "allowed");
  EXPECT_EQ(rename("int §größe = 1; new Runnable() { public void run() { use(größe); } };"), "allowed");
  EXPECT_EQ(rename_member("public void m(int... §a) { use(a); }"), "allowed");
  EXPECT_EQ(rename_member("private void §a() { this.a(); use(this::a); } private void a(int n) { a(); }"),
            "allowed");
}

TEST(JavaRename, RewritesExactlyTheUses) {
  EXPECT_EQ(renamed("/** @param a a size */ void m(int a) { this.a = a(a); }"),
            "/** @param z a size */ void m(int z) { this.a = a(z); }");
  EXPECT_EQ(renamed("int m(int a) { return (a) - (a) + 1; }"), "int m(int z) { return (z) - (z) + 1; }");
  EXPECT_EQ(renamed("void m(a a) { use(a::b, a.c::b, a::new, a.class, a.this, (a) a); }"),
            "void m(a z) { use(z::b, z.c::b, a::new, a.class, a.this, (a) z); }");
  EXPECT_EQ(renamed("void m() { if (!(o instanceof T a) || a.b) return a; use(a); }"),
            "void m() { if (!(o instanceof T z) || z.b) return a; use(z); }");
  EXPECT_EQ(renamed("void m() { if (o instanceof T a && a.b) use(a); else use(a); use(a); }"),
            "void m() { if (o instanceof T z && z.b) use(z); else use(a); use(a); }");
  EXPECT_EQ(renamed("void m(int a) { record R(int... a) { } use(a); }"),
            "void m(int z) { record R(int... a) { } use(z); }");
  EXPECT_EQ(renamed("void m() { for (int a : a) use(a); }"), "void m() { for (int z : a) use(z); }");
  EXPECT_EQ(renamed("void m() { try (T a = b) { use(a); } finally { use(a); } }"),
            "void m() { try (T z = b) { use(z); } finally { use(a); } }");
}

TEST(JavaRename, AllowsHarmlessCollisions) {
  EXPECT_EQ(rename("use(f); int §a = 1; this.f = a;", "f"), "allowed");
  EXPECT_EQ(rename("String §a = null; String b = a;", "String"), "allowed");
  EXPECT_EQ(rename("{ int §a = 1; } int b = 2;", "b"), "allowed");
  EXPECT_EQ(rename("int §a = 1; new Thread() { public void run() { int run; } };", "run"), "allowed");
}

TEST(JavaRename, RefusesCaptureAndShadowing) {
  EXPECT_EQ(rename("int §a, b;", "b"), "name-taken");
  EXPECT_EQ(rename("int §a = f;", "f"), "captures-use");
  EXPECT_EQ(rename("int §a = 1; System.exit(a);", "System"), "captures-use");
  EXPECT_EQ(rename("int §a = 1; java.util.List.of();", "java"), "captures-use");
  EXPECT_EQ(rename("int §a = 1; class L { int b; int m() { return a; } }", "b"), "captured-by-inner");
  EXPECT_EQ(rename("use(§a -> 1);", "n"), "reserved-name");
  EXPECT_EQ(rename("int §a = 1; use(b -> 1);", "b"), "reserved-name");
  EXPECT_EQ(rename("§a: { b: { } }", "b"), "reserved-name");
  EXPECT_EQ(rename("int §a;", "yield"), "reserved-name");
  EXPECT_EQ(rename_member("record R(int b) { R { int §a; } }", "b"), "reserved-name");
  EXPECT_EQ(rename_member("private void §a() {}", "notify"), "reserved-name");
}

TEST(JavaRename, RefusesNamesThatMayMeanSomethingElse) {
  EXPECT_EQ(rename("int §a = 1; new Base() { int m() { return a; } };"), "ambiguous-binding");
  EXPECT_EQ(rename("final int §RED = 1; switch (colour()) { case RED: }"), "ambiguous-binding");
  EXPECT_EQ(rename("while (!(o instanceof String §a)) o = next(); use(a);"), "ambiguous-binding");
  EXPECT_EQ(rename("@Size(MAX) int §a;", "MAX"), "ambiguous-binding");
  EXPECT_EQ(rename("for (@Size(max = MAX) int §a : all) { }", "MAX"), "ambiguous-binding");
  EXPECT_EQ(rename("@Size(max = 1) int §a;", "max"), "allowed");
  EXPECT_EQ(rename_member("class C extends B { private void §a() {} }"), "ambiguous-binding");
  EXPECT_EQ(rename_member("private void §a(Seed s) { s.a(s); }"), "hidden-use");
  EXPECT_EQ(rename_member("/** @param zed gone */ void m(int §a) {}"), "hidden-use");
}

TEST(JavaRename, RefusesNamesThatOthersSee) {
  EXPECT_EQ(rename_member("void §a() {}"), "outward-name");
  EXPECT_EQ(rename_member("private Object §readResolve() { return this; }"), "fixed-name");
  EXPECT_EQ(rename_member("record R(int a) { R(int §a) { this.a = a; } }"), "fixed-name");
  EXPECT_EQ(rename_member("private void §a() { getClass().getDeclaredMethods(); }"), "reflection");
  EXPECT_EQ(rename_member("void m(Method §a) { a.getParameters(); }"), "reflection");
  EXPECT_EQ(rename("int §a = 1; use((Runnable & Serializable) () -> use(a));"), "reflection");
  EXPECT_EQ(rename("T §a = null; try { a.b(); } catch (Exception e) { use(e.getMessage()); }"),
            "spelling-observed");
}

TEST(JavaRename, FollowsMessagesOutOfTheirHandlers) {
  const std::string wraps = "try { a.b(); } catch (Exception e) { throw new Wrapper(e); }";
  for (const std::string& statement :
       std::vector<std::string>{"try { " + wraps + " } catch (Wrapper w) { use(w.getMessage()); }",
                                "try { task.get(); } catch (ExecutionException e) { use(e.getCause()); }",
                                "task.exceptionally(e -> e.getMessage());",
                                "use(assertThrows(NullPointerException.class, () -> a.b()).getMessage());"}) {
    EXPECT_EQ(rename("T §a = null; " + statement), "spelling-observed") << statement;
  }
  EXPECT_EQ(rename("T §a = null; " + wraps), "allowed");
  EXPECT_EQ(rename_member("private void §a() { new Error().printStackTrace(System.out); }"), "reflection");
}

TEST(JavaRename, LeavesAloneWhatItCannotRead) {
  EXPECT_EQ(rename_member("void m(int §a) { use(\\u0061); } void other() {}"), "not-understood");
  EXPECT_EQ(rename("int §a; use(switch (n) { case A -> a -> a; });"), "not-understood");
  EXPECT_EQ(rename("int §a = 1; // \\u000a a++;\n"), "not-understood");
  EXPECT_EQ(rename("int §a = 1; use(\"\\u0022 + a + \\u0022\");"), "not-understood");
  EXPECT_EQ(rename("int §a = 1; // \\\\u000a\r\n use(\"\\u00e9\");"), "allowed");
  EXPECT_EQ(rename_member("void m(int §a) {} void broken() { int b = ; }"), "allowed");
  EXPECT_EQ(try_rename("Seed.java",
                       "\xEF\xBB\xBF"
                       "class Seed { void m(int §a) {} }",
                       "zed"),
            "allowed");
}

TEST(JavaReorder, CarriesCompoundStatementsPastCalls) {
  EXPECT_EQ(swapped("use(o); §for (int i = 0; i < 9; i++) { if (i % 2 == 0) continue; n += i; }"), "allowed");
  EXPECT_EQ(swapped("use(o); §switch (n) { case 1: n = 2; break; default: n--; }"), "allowed");
  EXPECT_EQ(swapped("use(o); §l: while (n > 0) { n >>= 1; if (n == 4) break l; }"), "allowed");
  EXPECT_EQ(swapped("if (o == null) throw new Error(); §n++;"), "allowed");
  EXPECT_EQ(swapped("use(o); §String s = \"n\" + n;"), "allowed");
  EXPECT_EQ(swapped("this.f = n; §g = n;"), "allowed");
  EXPECT_EQ(swapped("try { use(o); §int a = n; } finally { }"), "allowed");
}

TEST(JavaReorder, RefusesDependences) {
  EXPECT_EQ(swapped("this.f = 1; §n = f;"), "data-dependence");
  EXPECT_EQ(swapped("int a = -n++; §int b = n;"), "data-dependence");
  EXPECT_EQ(swapped("int a; a = 1; §Runnable r = () -> use(a);"), "data-dependence");
  EXPECT_EQ(swapped("use(f); §int f;"), "declaration");
  EXPECT_EQ(swapped("for (int i = 0; i < n; i++) { } §int i;"), "declaration");
  EXPECT_EQ(swapped("class L { } §L l = null;"), "declaration");
  EXPECT_EQ(swapped("use(o); §f = 1;"), "shared-state");
  EXPECT_EQ(swapped("try { use(o); §n = 1; } finally { use(n); }"), "handler");
  EXPECT_EQ(swapped("for (int a : all) try { use(o); §a = 1; } finally { use(a); }"), "handler");
  EXPECT_EQ(
      swapped("record R(int a) { R(int a) { new Base() { void m() { use(); §int b = a > 0 ? 1 : 0; } }; } }"),
      "two-effects");
}

TEST(JavaReorder, KnowsWhatMayFaultOrCall) {
  for (const std::string statement :
       {"n = boxed;", "boxed++;", "n = 1 / n;", "n %= 0;", "n = Other.id;", "n = inherited;", "v = 1;",
        "String s = \"\" + o;", "String s = (String) o;", "n = n > 0 ? boxed : 1;", "switch (boxed) { }",
        "synchronized (o) { }", "assert n > 0;", "int[] a = new int[n];", "try (o) { }"}) {
    EXPECT_EQ(swapped("Integer boxed = null; use(); §" + statement), "two-effects") << statement;
  }
  EXPECT_EQ(swapped("o = null; §System.gc();"), "two-effects");
}

TEST(JavaReorder, KeepsReachabilityAndDefiniteAssignment) {
  EXPECT_EQ(swapped("n++; §if (o == null) return;"), "jump");
  EXPECT_EQ(swapped("n++; §throw new Error();"), "jump");
  EXPECT_EQ(swapped("final boolean on = true; n++; §while (on) { }"), "jump");
  EXPECT_EQ(swapped("int a; if (o == null || true) throw new Error(); §n = a;"), "jump");
  EXPECT_EQ(swapped("n++; §switch (f) { default: throw new Error(); }"), "jump");
  EXPECT_EQ(swapped("l: { n++; §if (f > 0) break l; }"), "jump");
  EXPECT_EQ(swapped("use(switch (f) { default -> { n++; §yield (1); } });"), "jump");
  EXPECT_EQ(try_swap("Seed.java", "class Seed { Seed() { super(); §int a; } }"), "fixed-position");
}

}  // namespace
}  // namespace metamorphic::testing::in_java
