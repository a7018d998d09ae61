// Real analyzers on files as people save and name them.

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <ostream>
#include <span>
#include <string>
#include <vector>

#include "drivers/text.hpp"
#include "tests/drivers/rig.hpp"

namespace metamorphic::testing::of_saved {
namespace {

struct Sample {
  std::string analyzer;
  std::string extension;
  /// `@` stands where characters of one, two and four bytes go, and `QQ` in a comment.
  std::string text;
  std::string code;
  /// The text at which the diagnostic starts.
  std::string at;
  std::vector<std::string> arguments = {};
};

void PrintTo(const Sample& sample, std::ostream* out) {
  *out << sample.analyzer;
}

std::vector<Sample> samples() {
  const std::string c = "/* QQ */\nvoid f(void) {\n    (void)\"@\"; int idle;\n}\n";
  const std::string python = "# QQ\nif __name__:\n    print('@', eval(absent))\n";
  const std::string script = "// QQ\nif (f) {\n    f('@'); debugger;\n}\n";
  const std::string java = "// QQ\nclass A {\n    void f() { g(\"@\"); long idle = 1l; }\n}\n";
  return {{"cppcheck", ".c", c, "unusedVariable", "idle"},
          {"gcc", ".c", c, "-Wunused-variable", "idle"},
          {"clang-tidy", ".cpp", c, "clang-diagnostic-unused-variable", "idle"},
          {"ruff", ".py", python, "F821", "absent"},
          {"pylint", ".py", python, "undefined-variable", "absent"},
          {"mypy", ".py", python, "name-defined", "absent"},
          {"bandit", ".py", python, "B307", "eval"},
          {"eslint", ".js", script, "no-debugger", "debugger"},
          {"oxlint", ".js", script, "eslint(no-debugger)", "debugger"},
          {"tsc", ".ts", "// QQ\n{\n    String('@' + absent);\n}\n", "TS2304", "absent"},
          {"pmd",
           ".java",
           java,
           "UnusedLocalVariable",
           "idle",
           {"-R", "category/java/bestpractices.xml/UnusedLocalVariable"}},
          {"checkstyle", ".java", java, "UpperEll", "1l"},
          {"roslyn", ".cs", "// QQ\nclass A {\n    void F() { \"@\".ToString(); int idle; }\n}\n", "CS0168",
           "idle"}};
}

class SavedFiles : public ::testing::TestWithParam<Sample> {
 protected:
  /// As under cron, or in a bare container.
  SavedFiles() { setenv("LC_ALL", "C", 1); }
  ~SavedFiles() override { unsetenv("LC_ALL"); }
};

TEST_P(SavedFiles, KeepTheirDiagnosticAndItsPlace) {
  const Sample& sample = GetParam();
  REQUIRE_PROGRAM(sample.analyzer == "roslyn" ? "dotnet" : sample.analyzer);
  Rig rig;
  const std::unique_ptr<Analyzer> analyzer =
      make_analyzer(find_profile(rig.configure(""), sample.analyzer), {.arguments = sample.arguments});
  analyzer->start({});

  const std::string wide = replace_all(sample.text, "@", "aé😀é😀");
  std::string old = replace_all(replace_all(wide, "    ", "\t"), "QQ", "caf\xE9 noir");
  old.pop_back();
  const std::vector<std::string> texts{"\xEF\xBB\xBF" + replace_all(wide, "\n", "\r\n"),
                                       replace_all(old, "\xE9", "e"), old};
  const std::vector<std::string> names{"größe 😀", "-a\"b\nc\\d\xE4*?{x,y}:;<>|", "latin"};
  std::vector<Staging> stagings;
  std::vector<Submission> files;
  stagings.reserve(texts.size());
  for (std::size_t index = 0; index < texts.size(); ++index) {
    stagings.push_back(rig.survey(names[index] + sample.extension, texts[index]).staging);
    files.push_back({texts[index], &stagings.back()});
  }
  // Python allows no Latin-1 without a declaration, and oxlint none at all. That may fail a whole run.
  const bool takes_latin = sample.extension != ".py" && sample.analyzer != "oxlint";
  std::vector<Analysis> analyses;
  const std::size_t step = analyzer->info().batch_files == 1 ? 1 : takes_latin ? 3 : 2;
  for (std::size_t first = 0; first < files.size(); first += step) {
    const AnalyzerRun run =
        analyzer->analyze(std::span(files).subspan(first, std::min(step, files.size() - first)), 300);
    analyses.insert(analyses.end(), run.analyses.begin(), run.analyses.end());
  }
  for (std::size_t index = 0; index < texts.size(); ++index) {
    SCOPED_TRACE(names[index]);
    const Analysis& analysis = analyses.at(index);
    if (index == 2 && !takes_latin && analysis.outcome != Outcome::analysed) {
      EXPECT_THAT(analysis.failure.message, ::testing::HasSubstr("line 1 is not UTF-8"));
      continue;
    }
    const auto found = std::ranges::find(analysis.diagnostics, sample.code, &Diagnostic::code);
    if (found == analysis.diagnostics.end()) {
      ADD_FAILURE() << ::testing::PrintToString(codes_of(analysis)) << analysis.failure.message;
      continue;
    }
    EXPECT_EQ(Lines(texts[index]).offset_of(found->place), texts[index].find(sample.at));
  }
}

INSTANTIATE_TEST_SUITE_P(RealAnalyzers, SavedFiles, ::testing::ValuesIn(samples()),
                         [](const auto& test) { return replace_all(test.param.analyzer, "-", "_"); });

}  // namespace
}  // namespace metamorphic::testing::of_saved
