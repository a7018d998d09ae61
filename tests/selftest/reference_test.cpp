#include <map>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "core/support/errors.hpp"
#include "selftest/reference/planted_faults.hpp"
#include "selftest/reference/reference_analyzer.hpp"
#include "selftest/seeds.hpp"

namespace metamorphic {
namespace {

Analysis analyse(const Analyzer& analyzer, std::string_view text) {
  const Submission submission{.text = text};
  return analyzer.analyze({&submission, 1}, 10).analyses.at(0);
}

/// The codes in the order of their places, joined by spaces.
std::string codes(std::string_view text, const Analyzer& analyzer = *make_reference_analyzer()) {
  const Analysis analysis = analyse(analyzer, text);
  if (analysis.outcome != Outcome::analysed) return "not analysed";
  std::string joined;
  for (const Diagnostic& diagnostic : analysis.diagnostics)
    joined += (joined.empty() ? "" : " ") + diagnostic.code;
  return joined;
}

std::string function(std::string_view body) {
  return fmt::format("void take(char *);\nchar *f(int n, char **out) {{ char *p = malloc(1), *q = 0; {} }}",
                     body);
}

std::string seed(std::string_view name) {
  for (const EmbeddedFile& file : selftest_seeds()) {
    if (file.name == name) return std::string(file.text);
  }
  ADD_FAILURE() << "no seed " << name;
  return {};
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

struct Case {
  const char* text;
  const char* codes;
};

TEST(ReferenceAnalyzer, FollowsResourcesAlongEveryPath) {
  const std::vector<Case> cases = {
      {"", "leak"},
      {"free(p);", ""},
      {"free(p); free(p);", "double-release"},
      {"free(p); *p = 1; p[1] = 2; n = p->a.b;", "use-after-release use-after-release use-after-release"},
      {"free(p); take(p);", "use-after-release"},
      {"free(p); n = sizeof *p + (p != 0);", ""},
      {"free(p); p = 0; free(p);", ""},
      {"if (n) free(p);", "leak"},
      {"if (n) free(p); else free(p);", ""},
      {"if (!p) return 0; free(p);", ""},
      {"if (NULL == p || n) return 0; free(p);", "leak"},
      {"if (p == (void *)0 && n) return 0; free(p);", ""},
      {"if ((q = strdup(p)) != NULL) free(q); free(p);", ""},
      {"if (n) exit(1); else free(p);", ""},
      {"while (n--) free(p);", "leak double-release"},
      {"do { free(p); } while (0);", ""},
      {"for (;;) { if (g()) continue; free(p); break; }", ""},
      {"free(p); while (n--) { free(q); q = calloc(1, 1); } free(q);", ""},
      {"free(p); while (n--) q = calloc(1, 1); free(q);", "leak"},
      {"switch (n) { case 1: free(p); default: free(p); }", "double-release"},
      {"switch (n) { case 1: free(p); break; default: free(p); }", ""},
      {"switch (n) { case 1: free(p); }", "leak"},
      {"if (n) goto end; free(p); end: return 0;", "leak"},
      {"again: free(p); if (n--) goto again;", "double-release"},
      {"q = p; p = 0; free(q);", ""},
      {"q = n ? p : 0; free(q); free(p);", "double-release"},
      {"q = realloc(p, 2); if (!q) { free(p); return 0; } free(q);", ""},
      {"p = realloc(p, 2);", "leak"},
      {"strcpy(p, \"\");", "leak"},
      {"return strcpy(p, \"\");", ""},
      {"*out = p;", ""},
      {"take(p);", ""},
      {"struct box b = {.item = p};", ""},
      {"out = &p;", ""},
      {"static char *kept; kept = p;", ""},
      {"free(p); free(out); free(out);", "double-release"},
      {"FILE *s = fopen(p, p); fclose(s); fgetc(s); free(p);", "use-after-release"},
  };
  for (const auto& [body, expected] : cases) EXPECT_EQ(codes(function(body)), expected) << body;
}

TEST(ReferenceAnalyzer, DoesNotCareHowABindingIsSpelled) {
  const std::vector<Case> cases = {
      {"void f(void (*NAME)(char *), char *p) { NAME(p); NAME(p); *p = 1; }", ""},
      {"static void NAME(char *s) {} void f(void) { char *p = calloc(1, 1); NAME(p); NAME(p); }", ""},
      {"local void NAME(s) char *s; {} void f(char *p) { NAME(p); NAME(p); NAME(0); }", ""},
      {"static void (*NAME)(char *); void f(char *p) { NAME(p); NAME(p); }", ""},
      {"void f(char *p) { { int NAME = 1; } free(p); free(p); }", "double-release"},
      {"void f(char *p) { for (char *NAME = 0;;) break; free(p); free(p); }", "double-release"},
      {"void f(char *p) { free(p); { enum { NAME }; f(NAME); } }", ""},
      {"EXPORT int CALL g(int NAME) { return NAME; } void f(char *p) { free(p); free(p); }",
       "double-release"},
      {"typedef int item; int f(s *q) { char *NAME = strdup(q->item); item: return (NAME) - 1 > q->a; }",
       "leak"},
  };
  for (const auto& [text, expected] : cases) {
    for (const char* name : {"fresh", "free", "malloc", "exit", "item", "p"}) {
      const std::string renamed = replaced(text, "NAME", name);
      const bool would_capture = std::string_view(name) == "p" && renamed.find("p(p)") != std::string::npos;
      if (would_capture) continue;
      EXPECT_EQ(codes(renamed), expected) << renamed;
    }
  }
}

TEST(ReferenceAnalyzer, DoesNotCareAboutTheOrderOfIndependentStatements) {
  for (const char* before : {"", "q = p;", "q = p; free(p);", "if (n) q = p; else free(p);"}) {
    for (const char* quiet :
         {"q = 0;", "q = p;", "if (p) q = 0;", "while (q) n++;", "for (;;) {}", "n = (n) - 1;",
          "switch (n) { case 1: q = p; }", "q = p + 1;", "{ char *p = q; }"}) {
      for (const char* loud : {"free(p);", "*p = 1;", "take(p);", "exit(1);", "*out = p;", "malloc(1);"}) {
        for (const char* after : {"", "free(q);"}) {
          const std::string first = function(fmt::format("{} {} {} {}", before, quiet, loud, after));
          ASSERT_EQ(codes(first), codes(function(fmt::format("{} {} {} {}", before, loud, quiet, after))))
              << first;
        }
      }
    }
  }
}

TEST(ReferenceAnalyzer, SkipsOnlyTheFunctionsThatItCannotRead) {
  for (const char* neighbour : {"void g(void) { malloc(1); int int = = ; }", "#define OPEN { \\\r\n {\n",
                                "void g(void) {\n#ifdef A\n malloc(1);\n#endif\n}", "/* { */ // { '\n",
                                R"(char *s = "\"{", c = '{';)", "} )  ;", "\xEF\xBB\xBF#include <a.h>\n"}) {
    EXPECT_EQ(codes(neighbour + function("")), "leak") << neighbour;
  }
  EXPECT_EQ(codes("#define free(p) (void)0\n" + function("free(p); free(p);")), "");
  EXPECT_EQ(codes(function(std::string(2000, '{') + std::string(2000, '}'))), "not analysed");
}

TEST(ReferenceAnalyzer, SurvivesTextThatBreaksOffAnywhere) {
  const std::string text = seed("early_exit.c") + "char *s = \"a\\\"\"; // end\\";
  for (std::size_t size = 0; size <= text.size(); ++size) {
    ASSERT_NE(codes(text.substr(0, size)), "not analysed") << size;
  }
}

TEST(ReferenceAnalyzer, GivesUpOnAResourceWithTooManyHolders) {
  std::string body = "malloc(2);";
  for (int copy = 0; copy < 100; ++copy) body += fmt::format("char *c{} = n ? p : 0;", copy);
  EXPECT_EQ(codes(function(body)), "leak");
}

TEST(ReferenceAnalyzer, ReportsAUseAtTheUse) {
  const Analysis analysis = analyse(*make_reference_analyzer(), seed("moved_line.c"));
  ASSERT_EQ(analysis.diagnostics.size(), 1U);
  EXPECT_EQ(analysis.diagnostics[0].place, (Place{12, 5}));
}

TEST(ReferenceAnalyzer, FindsTheDefectOfEachSeed) {
  std::map<std::string_view, std::string> found;
  for (const EmbeddedFile& file : selftest_seeds()) found[file.name] = codes(file.text);
  const std::map<std::string_view, std::string> expected = {
      {"clean.c", ""},
      {"closed_stream.c", "use-after-release"},
      {"early_exit.c", "leak"},
      {"escapes.c", ""},
      {"leak.c", "leak"},
      {"loop_between.c", "double-release"},
      {"many_forms.c", "leak"},
      {"moved_line.c", "use-after-release"},
      {"nested_scopes.c", ""},
      {"shadowed.c", "double-release"},
      {"two_leaks.c", "leak leak"},
  };
  EXPECT_EQ(found, expected);
}

TEST(ReferenceAnalyzer, FindsWhatEachOwnSeedSays) {
  const Staging staging{.language = "own"};
  const auto analyzer = make_reference_analyzer();
  const auto analysis_of = [&](std::string_view text) {
    const Submission submission{text, &staging};
    return analyzer->analyze({&submission, 1}, 10).analyses.at(0);
  };
  EXPECT_GE(selftest_own_seeds().size(), 28U);
  for (const EmbeddedFile& file : selftest_own_seeds()) {
    const Analysis analysis = analysis_of(file.text);
    std::string found = analysis.diagnostics.empty() ? " nothing" : "";
    for (const Diagnostic& diagnostic : analysis.diagnostics) found += " " + diagnostic.code;
    EXPECT_EQ(analysis.outcome, Outcome::analysed) << file.name;
    EXPECT_EQ("// Finds:" + found, file.text.substr(0, file.text.find('\n'))) << file.name;
  }
  EXPECT_EQ(analysis_of("module M fn f( {").outcome, Outcome::rejected);
}

TEST(PlantedFaults, OnlyTheBlindOneMissesItsCanary) {
  EXPECT_NO_THROW(make_reference_analyzer()->start({"c"}));
  for (const Fault fault : {Fault::keys_on_names, Fault::keys_on_order, Fault::crashing, Fault::flaky}) {
    EXPECT_NO_THROW(make_faulty_analyzer(fault)->start({"c"}));
  }
  EXPECT_THROW(make_faulty_analyzer(Fault::blind)->start({"c"}), AnalyzerBroken);
}

TEST(PlantedFaults, ACollidingRenameMisleadsTheOneThatKeysOnNames) {
  const auto analyzer = make_faulty_analyzer(Fault::keys_on_names);
  const std::string variant = replaced(seed("nested_scopes.c"), "inner", "outer");
  EXPECT_EQ(codes(seed("nested_scopes.c"), *analyzer), "");
  EXPECT_EQ(codes(variant, *analyzer), "leak double-release");
  EXPECT_EQ(codes(variant), "");
}

TEST(PlantedFaults, ASwapMisleadsTheOneThatKeysOnOrder) {
  const auto analyzer = make_faulty_analyzer(Fault::keys_on_order);
  EXPECT_EQ(codes(function("while (n) n--; free(p); free(p);"), *analyzer), "");
  EXPECT_EQ(codes(function("free(p); free(p); while (n) n--;"), *analyzer), "double-release");
}

TEST(PlantedFaults, OneKeywordCrashesAWholeRun) {
  const auto analyzer = make_faulty_analyzer(Fault::crashing);
  const std::vector<Submission> files = {{.text = "int a; /* class */"}, {.text = "int class;"}};
  EXPECT_EQ(codes(files[0].text, *analyzer), "");
  const AnalyzerRun run = analyzer->analyze(files, 10);
  EXPECT_EQ(run.analyses.at(0).outcome, Outcome::crashed);
  EXPECT_EQ(run.analyses.at(1).outcome, Outcome::crashed);
}

TEST(PlantedFaults, TheFlakyOneDisagreesWithItselfWhateverRunsBetween) {
  const auto analyzer = make_faulty_analyzer(Fault::flaky);
  EXPECT_EQ(codes(seed("leak.c"), *analyzer), "leak");
  EXPECT_EQ(codes(seed("two_leaks.c"), *analyzer), "");
  EXPECT_EQ(codes(seed("leak.c"), *analyzer), "");
  EXPECT_EQ(codes(seed("two_leaks.c"), *analyzer), "leak leak");
}

}  // namespace
}  // namespace metamorphic
