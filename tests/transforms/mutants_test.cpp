#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include <gmock/gmock.h>

#include "tests/transforms/harness.hpp"
#include "transforms/mutants/mutations.hpp"

namespace metamorphic::testing {
namespace {

static_assert(!std::is_constructible_v<Step, Mutant> && !std::is_constructible_v<Mutant, Step>);
static_assert(!std::is_convertible_v<const Mutant*, const Step*>);
static_assert(!std::is_convertible_v<const Mutation*, const Transform*>);

using MutantTexts = std::vector<std::string>;

/// The texts of one mutation's mutants, less the `head` and `tail` that they must keep.
MutantTexts mutate(std::string_view mutation, std::string_view file, const std::string& head,
                   const std::string& body, const std::string& tail) {
  std::vector<Mutation> chosen = built_in_mutations();
  std::erase_if(chosen, [&](const Mutation& one) { return one.name != mutation; });
  EXPECT_EQ(chosen.size(), 1U);
  const Seed seed = seed_of(file, head + body + tail);
  MutantTexts texts;
  for (const Mutant& mutant : mutants_of(seed.model, chosen)) {
    const std::string text = apply_edits(seed.text(), mutant.edits).text;
    const Span site = mutant.site();
    EXPECT_EQ(text,
              std::string(seed.text()).replace(site.begin, site.size(), mutant.replacement(seed.text())));
    EXPECT_TRUE(text.starts_with(head) && text.ends_with(tail)) << text;
    texts.push_back(text.substr(head.size(), text.size() - head.size() - tail.size()));
  }
  return texts;
}

MutantTexts mutate_c(std::string_view mutation, const std::string& body) {
  return mutate(mutation, "seed.c",
                "#include <stdlib.h>\nvoid use(int);\nvoid list_free(int *);\nvoid closest(int *);\n"
                "void f(int *p, int a, int b) {\n",
                body, "}\n");
}

MutantTexts mutate_python(std::string_view mutation, const std::string& body) {
  return mutate(mutation, "seed.py", "def f(p, a, b):\n", body, "");
}

TEST(Mutants, DropARelease) {
  EXPECT_EQ(mutate_c("drop-release", "  use(a);\n  free(p); /* done */\n"), MutantTexts{"  use(a);\n"});
  EXPECT_EQ(mutate_c("drop-release", "  if (a) list_free(p);\n  use(a);\n"),
            MutantTexts{"  if (a) {}\n  use(a);\n"});
  EXPECT_EQ(mutate_c("drop-release", "  (void)free(p);\n  closest(p);\n"), MutantTexts{"  closest(p);\n"});
  EXPECT_EQ(mutate_python("drop-release", "    p.close()\n"), MutantTexts{"    pass\n"});
  EXPECT_EQ(mutate("drop-release", "seed.cpp", "void f(int *p) {\n", "  delete[] p;\n", "}\n"),
            MutantTexts{""});
  EXPECT_EQ(mutate("drop-release", "seed.js", "async function f(p) {\n",
                   "  delete p.a;\n  await p.close();\n", "}\n"),
            MutantTexts{"  delete p.a;\n"});
}

TEST(Mutants, RepeatARelease) {
  EXPECT_EQ(mutate_c("repeat-release", "\tfree(p);\n"), MutantTexts{"\tfree(p);\n\tfree(p);\n"});
  EXPECT_EQ(mutate_c("repeat-release", "  if (a) free(p); else use(a);\n"),
            MutantTexts{"  if (a) { free(p); free(p); } else use(a);\n"});
  EXPECT_EQ(mutate_python("repeat-release", "    if a: p.close()"),
            MutantTexts{"    if a: p.close(); p.close()"});
  EXPECT_EQ(mutate("repeat-release", "seed.py", "def f(p):\r\n", "    p.close()\r\n", ""),
            MutantTexts{"    p.close()\r\n    p.close()\r\n"});
}

TEST(Mutants, DropANullCheck) {
  EXPECT_EQ(mutate_c("drop-null-check", "  if (!p) return;\n  use(*p);\n"), MutantTexts{"  use(*p);\n"});
  EXPECT_EQ(mutate_c("drop-null-check", "  if (p != NULL) {\n    use(*p);\n    use(a);\n  }\n"),
            MutantTexts{"  use(*p);\n  use(a);\n"});
  EXPECT_EQ(mutate_c("drop-null-check", "  if (p == 0) { use(0); } else { int c = *p; }\n"),
            MutantTexts{"  { int c = *p; }\n"});
  EXPECT_EQ(mutate_c("drop-null-check", "  if (p && *p) use(a);\n"), MutantTexts{"  if (*p) use(a);\n"});
  EXPECT_EQ(mutate_c("drop-null-check", "  use(p ? *p : 0);\n"), MutantTexts{"  use(*p);\n"});
  EXPECT_EQ(mutate_python("drop-null-check", "    if p is not None:\n        a = p.x\n        return a\n"),
            MutantTexts{"    a = p.x\n    return a\n"});
  EXPECT_EQ(mutate_python("drop-null-check", "    assert p is not None\n    return p.x\n"),
            MutantTexts{"    return p.x\n"});
}

TEST(Mutants, OtherTestsAreNoNullChecks) {
  EXPECT_EQ(mutate_c("drop-null-check", "  if (a == 0 || !b) return;\n"), MutantTexts{});
  EXPECT_EQ(mutate_c("drop-null-check", "  if ((p = malloc(4)) == NULL) return;\n"), MutantTexts{});
  EXPECT_EQ(mutate_c("drop-null-check", "  while (p) use(a);\n"), MutantTexts{});
}

TEST(Mutants, DropAnInitialisation) {
  EXPECT_EQ(mutate_c("drop-initialisation", "  int c = 1, d[2] = {0};\n"),
            (MutantTexts{"  int c, d[2] = {0};\n", "  int c = 1, d[2];\n"}));
  EXPECT_EQ(mutate_c("drop-initialisation", "  int c;\n  c = 1;\n  c = 2;\n  a = 3;\n"),
            MutantTexts{"  int c;\n  c = 2;\n  a = 3;\n"});
  EXPECT_EQ(mutate_c("drop-initialisation", "  static int c = 0;\n"), MutantTexts{});
  EXPECT_EQ(mutate_python("drop-initialisation", "    c = 0\n    c = c + a\n"),
            MutantTexts{"    c = c + a\n"});
  EXPECT_EQ(mutate_python("drop-initialisation", "    c = 0\n    return c\n"), MutantTexts{"    return c\n"});
}

TEST(Mutants, MoveABound) {
  EXPECT_EQ(mutate_c("move-bound", "  use(a < b);\n  use(a >= b);\n"),
            (MutantTexts{"  use(a <= b);\n  use(a >= b);\n", "  use(a < b);\n  use(a > b);\n"}));
  EXPECT_EQ(mutate_python("move-bound", "    return range(1, a, 2)\n"),
            MutantTexts{"    return range(1, a + 1, 2)\n"});
}

TEST(Mutants, NegateACondition) {
  EXPECT_EQ(mutate_c("negate-condition", "  while (a < b) use(a);\n"),
            MutantTexts{"  while (a >= b) use(a);\n"});
  EXPECT_EQ(mutate_c("negate-condition", "  if (a && b) use(a);\n"),
            MutantTexts{"  if (!(a && b)) use(a);\n"});
  EXPECT_EQ(mutate_c("negate-condition", "  use(!a ? 1 : 2);\n"), MutantTexts{"  use(a ? 1 : 2);\n"});
  EXPECT_EQ(mutate_python("negate-condition", "    if a: b()\n    elif p is not None: b()\n"),
            (MutantTexts{"    if not a: b()\n    elif p is not None: b()\n",
                         "    if a: b()\n    elif p is None: b()\n"}));
}

TEST(Mutants, SwapAnOperator) {
  EXPECT_EQ(mutate_c("swap-operator", "  a += b * 2;\n"),
            (MutantTexts{"  a -= b * 2;\n", "  a += b / 2;\n"}));
  EXPECT_EQ(mutate_c("swap-operator", "  a++;\n"), MutantTexts{"  a--;\n"});
  EXPECT_EQ(mutate_c("swap-operator", "  use(a+-b);\n"), MutantTexts{"  use(a- -b);\n"});
  EXPECT_EQ(mutate_c("swap-operator", "  use(a + 0);\n  use(a * 1);\n"), MutantTexts{});
  EXPECT_EQ(mutate_python("swap-operator", "    return a or '%d' % b\n"),
            MutantTexts{"    return a and '%d' % b\n"});
}

TEST(Mutants, OneChangeIsOneMutant) {
  const Seed seed = seed_of("seed.c", "int f(int a) { if (a == 1) return 2; return 3; }\n");
  const std::vector<Mutant> mutants = mutants_of(seed.model, built_in_mutations());
  ASSERT_EQ(mutants.size(), 1U);
  EXPECT_EQ(mutants[0].mutation, "negate-condition");
}

TEST(Mutants, EveryMutationAppliesInEveryLanguage) {
  const std::string rest = " total = 0;\n  if (a < 2) total = a + 1;\n";
  const std::string in_c = "void free(void *);\nint f(int *p, int a) {\n  if (!p) return 0;\n  int" + rest +
                           "  free(p);\n  return total;\n}\n";
  const std::string managed = "  if (p == null) return 0;\n  ";
  const std::string end = rest + "  p.close();\n  return total;\n}\n";
  const std::vector<std::pair<std::string, std::string>> seeds{
      {"seed.c", in_c},
      {"seed.cpp", in_c},
      {"Seed.java", "class Seed {\nint f(java.util.Scanner p, int a) {\n" + managed + "int" + end + "}\n"},
      {"seed.js", "function f(p, a) {\n" + managed + "let" + end},
      {"seed.ts", "function f(p: any, a: number) {\n" + managed + "let" + end},
      {"seed.py",
       "def f(p, a):\n  if p is None: return 0\n  total = 0\n  if a < 2: total = a + 1\n  p.close()\n"
       "  return total\n"}};
  for (const auto& [file, text] : seeds) {
    const Seed seed = seed_of(file, text);
    for (const Mutation& mutation : built_in_mutations()) {
      const std::vector<Mutant> mutants = mutation.mutate(seed.model);
      EXPECT_FALSE(mutants.empty()) << file << " " << mutation.name;
      for (const Mutant& mutant : mutants) {
        const std::string mutated = apply_edits(text, mutant.edits).text;
        EXPECT_NE(mutated, text);
        EXPECT_FALSE(with_text(seed, mutated).model.tree->root().has_error()) << mutated;
      }
    }
  }
}

}  // namespace
}  // namespace metamorphic::testing
