#include "tests/properties/guard_witnesses.hpp"

#include <utility>

namespace metamorphic::testing {
namespace {

using Witnesses = std::vector<GuardWitness>;

/// The lines stand in `main`, which then prints `a` and `b`.
std::string c_main(const std::string& lines, const std::string& above = "") {
  return "int printf(const char *, ...);\n" + above + "\nint main(void) {\nint a = 1, b = 2;\n" + lines +
         "\nprintf(\"%d %d\\n\", a, b);\nreturn 0;\n}\n";
}

std::string cpp_main(const std::string& lines, const std::string& above = "") {
  return "extern \"C\" " + c_main(lines, above);
}

Witnesses witnesses_of_names() {
  const auto rename = [](std::string_view guard, const char* file_name, std::string text,
                         std::string_view name = "other") {
    return GuardWitness{guard, "alpha-rename", file_name, std::move(text), name};
  };
  return {
      rename("name-taken", "seed.c", c_main("int «c» = 3;\nb = c;"), "a"),
      rename("captures-use", "seed.c", c_main("{\nint «c» = 3;\nb = a + c;\n}"), "a"),
      rename("captured-by-inner", "seed.c", c_main("int «c» = 3;\n{\nint d = 4;\nb = c + d;\n}"), "d"),
      rename("reserved-name", "seed.c", c_main("int «c» = 3;\nb = c;"), "while"),
      {"outward-name", "alpha-rename", "seed.py", "«limit» = 3\n", "other",
       "module = {}\nexec(text, module)\nprint(module['limit'])"},
      rename("hidden-use", "seed.c", c_main("int «c» = 3;\nb = TWICE;", "#define TWICE (2 * c)")),
      rename("spelling-observed", "seed.c",
             c_main("greet();", "static void «greet»(void) { printf(\"%s\\n\", __func__); }")),
      rename("fixed-name", "seed.py", "from math import «floor»\nprint(floor(1.5))\n"),
      rename("reflection", "seed.py", "def f():\n    «count» = 1\n    print(locals())\nf()\n"),
      rename("named-by-caller", "seed.py", "def f(«count»):\n    print(count)\nf(count=1)\n"),
      rename("ambiguous-binding", "seed.c",
             c_main("int «c» = 3;\n{\n#ifdef NEVER\nint c = 4;\n#endif\nb = c;\n}")),
  };
}

Witnesses witnesses_of_order() {
  return {
      {"data-dependence", "reorder", "seed.c", c_main("«a = 3;»\nb = a;")},
      {"declaration", "reorder", "seed.c", c_main("{\n«b = a;»\nint a = 7;\n}")},
      {"jump", "reorder", "seed.c", c_main("for (a = 0; a < 3; a++) {\n«if (a == 1) continue;»\nb++;\n}")},
      {"entry-point", "reorder", "seed.c",
       c_main("switch (a) {\ncase 0:\n«a = 3;»\nif (0) {\ncase 1: b = 4;\n}\n}")},
      {"two-effects", "reorder", "seed.c", c_main("«printf(\"one\");»\nprintf(\"two\");")},
      {"shared-state", "reorder", "seed.c",
       c_main("«g = 1;»\nshow();", "int g;\nvoid show(void) { printf(\"%d\\n\", g); }")},
      {"handler", "reorder", "seed.py",
       "def f():\n    stage = 0\n    try:\n        «stage = 1»\n        int('x')\n"
       "    except ValueError:\n        print(stage)\nf()\n"},
      {"fixed-position", "reorder", "seed.c", c_main("«a = 3;»\nb = __LINE__;")},
      {"active-member", "reorder-members", "seed.py",
       "def early():\n    return one()\n«def one():\n    return 1»\ndef two(n=early()):\n    return n + 1\n"
       "print(two())\n"},
  };
}

Witnesses witnesses_in_expressions() {
  return {
      {"unknown-type", "swap-operands", "seed.py", "def f(a, b):\n    return «a + b»\nprint(f('x', 'y'))\n"},
      {"unknown-type", "ternary-to-if", "seed.c", c_main("«a = b ? 16777217 : 1.0f;»")},
      {"unknown-type", "inline-temporary", "seed.c", c_main("«unsigned char c = a + 256;»\nb = c;")},
      {"evaluation-order", "swap-operands", "seed.c", c_main("a = «b == 0 && printf(\"late\") > 0»;")},
      {"evaluation-order", "inline-temporary", "seed.c", c_main("«int c = printf(\"early\");»\na = b || c;")},
      {"context", "inline-temporary", "seed.c", c_main("«int c = a;»\nc++;")},
      {"annotations-read", "quote-annotation", "seed.py",
       "def f(a: «int»): pass\nprint(f.__annotations__)\n"},
      {"other-meaning", "qualify-name", "seed.py",
       "import builtins\ndef f(len):\n    print(«builtins.len»('ab'))\nf(1)\n"},
      {"function-kind", "respell-function", "seed.js",
       "console.log([1].map(«function () { return this.n; }», { n: 2 }));\n", "arrow"},
      {"fixed-form", "parenthesize", "seed.cpp", cpp_main("decltype(auto) copy = «a»;\ncopy++;")},
      {"in-macro", "add-braces", "seed.c", c_main("if (a == 0) «BOTH;»", "#define BOTH a++; b++")},
      // The grammar gives `^` the higher precedence.
      {"not-understood", "parenthesize", "seed.py", "print(«6 ^ 3» & 1)\n"},
      {"layout", "parenthesize", "seed.py", "def f(a, b):\n    return «(a\n    + b)»\nprint(f(1, 2))\n"},
      {"one-token", "separate-tokens", "seed.cpp",
       cpp_main("a = \"abc\"«_size»;",
                "int operator\"\"_size(const char *, decltype(sizeof 0) n) { return n; }")},
      {"line-end", "separate-tokens", "seed.ts",
       "function f(): number {\nreturn «1»;\n}\nconsole.log(f());\n", "break"},
      {"typed-by-spelling", "respell-literal", "seed.c", c_main("a = -1 < «4294967295»;")},
      {"unknown-parameter", "keyword-argument", "seed.py", "def f(a=0, b=0):\n    print(a, b)\nf(«b=1»)\n"},
  };
}

Witnesses witnesses_in_statements() {
  return {
      {"no-room", "insert-dead-store", "seed.py", "def f():\n    «print(1)»\n    print(locals())\nf()\n"},
      {"declaration", "wrap-statement", "seed.c", c_main("«int c = 3;»\nb = c;"), "block"},
      {"declaration", "for-to-while", "seed.c", c_main("«for (a = 0; a < 3; a++, b++) {\nint b = 7;\n}»")},
      {"captured-jump", "wrap-statement", "seed.c",
       c_main("for (a = 0; a < 3; a++) {\n«if (a == 1) break;»\n}"), "loop"},
      {"never-completes", "wrap-statement", "Main.java",
       "public class Main {\nstatic int one() {\n«return 1;»\n}\n"
       "public static void main(String[] args) {\nSystem.out.println(one());\n}\n}\n",
       "branch"},
      {"step-skipped", "for-to-while", "seed.c",
       c_main("«for (a = 0; a < 3; a++) {\nif (b++ == 2) continue;\n}»")},
      {"lifetime", "for-to-while", "seed.cpp",
       cpp_main("«for (g = 0; g < 2; g++) {\nNoisy noisy;\n}»",
                "int g;\nstruct Noisy { ~Noisy() { printf(\"%d\\n\", g); } };")},
      {"inseparable", "split-declaration", "seed.c",
       c_main("for (a = 0; a < 3; a++) {\n«static int calls = 0;»\nb = ++calls;\n}")},
      {"other-uses", "inline-temporary", "seed.c",
       c_main("«int c = 3;»\na = c;\n{\n#ifdef NEVER\nint c = 4;\n#endif\nb = c;\n}")},

      {"directive-comment", "insert-dead-branch", "seed.ts",
       "function f(a: number): void {\n// @ts-expect-error\n«a = 'text';»\nconsole.log(a);\n}\nf(1);\n"},
  };
}

Witnesses witnesses_that_do_not_run() {
  const std::string module = "module M\nresource R { }\nfn f(n: int) {\nlet r = acquire R();\n";
  return {
      {"changes-owner", "wrap-statement", "seed.own", module + "«release r;»\n}\n", "branch"},
      {"not-permitted", "insert-redundant-use", "seed.own", module + "release r;\n«return;»\n}\n",
       "use of r"},
      {"duplicate-key", "reorder-keys", "seed.facts.json", R"({"services": [«{"name": "A", "name": "B"}»]})",
       "", "print(json.loads(text)['services'][0]['name'])"},
      // As OwnIR's checker does, the reader counts equal findings once. Each blames its effect's first
      // dependency.
      {"twin-record", "permute-set", "seed.facts.json",
       R"({"effects": [{"line": 1, "deps": «["a", "b"]»}, {"line": 1, "deps": ["a", "b"]}]})", "",
       "print(len({(effect['line'], effect['deps'][0]) for effect in json.loads(text)['effects']}))"},
  };
}

}  // namespace

std::vector<GuardWitness> guard_witnesses() {
  Witnesses all;
  for (const Witnesses& some : {witnesses_of_names(), witnesses_of_order(), witnesses_in_expressions(),
                                witnesses_in_statements(), witnesses_that_do_not_run()})
    all.insert(all.end(), some.begin(), some.end());
  return all;
}

}  // namespace metamorphic::testing
