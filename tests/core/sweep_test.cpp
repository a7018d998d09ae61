#include "core/sweep/sweep.hpp"

#include <algorithm>
#include <atomic>
#include <stdexcept>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/evidence/report_json.hpp"
#include "core/evidence/totals.hpp"
#include "languages/c/language.hpp"
#include "selftest/memory_workspace.hpp"
#include "transforms/registry.hpp"

namespace metamorphic {
namespace {

using Script = std::function<Analysis(std::string_view)>;

/// Shows on demand the patterns of differences that isolation must cope with.
class ScriptedAnalyzer final : public Analyzer {
 public:
  explicit ScriptedAnalyzer(Script script) : script_(std::move(script)) {}

  [[nodiscard]] const AnalyzerInfo& info() const override { return info_; }
  AnalyzerIdentity start(const std::vector<std::string>& /*languages*/, Cache* /*cache*/) override {
    return {};
  }
  [[nodiscard]] std::vector<std::string> command_for(const Staging& /*staging*/,
                                                     const std::string& file) const override {
    return {file};
  }
  [[nodiscard]] AnalyzerRun analyze(std::span<const Submission> files,
                                    double /*limit_seconds*/) const override {
    AnalyzerRun run;
    for (const Submission& file : files) run.analyses.push_back(script_(file.text));
    return run;
  }

 private:
  Script script_;
  AnalyzerInfo info_{.name = "scripted", .languages = {"c"}};
};

constexpr std::size_t functions = 64;

/// The line of the `a = N` of function N, if it has been swapped down.
std::optional<Place> swapped(std::string_view text, int number) {
  const std::size_t at = text.find(fmt::format("b = 0;\n  a = {};", number));
  return at == std::string_view::npos ? std::nullopt
                                      : std::optional(Lines(text).place_of(static_cast<Offset>(at + 9)));
}

SweepRecord sweep(const Script& script, bool reduces = false) {
  const auto language = c::make_language();
  const auto reorder = make_reorder();
  std::string text;
  for (std::size_t number = 0; number < functions; ++number) {
    text += fmt::format(
        "int f{0}(int a, int b) {{\n  a = {0};\n  b = 0;\n  if (a) return 1;\n  return b;\n}}\n", number);
  }
  MemoryWorkspace workspace(*language);
  workspace.add("seed.c", text);
  ScriptedAnalyzer analyzer(script);
  Sweep sweep(workspace.seeds(), {&analyzer}, workspace, {.transforms = {reorder.get()}, .jobs = 2});
  sweep.run();
  if (reduces) sweep.make_examples();
  EXPECT_EQ(totals_of(sweep.record()).steps, functions);
  return sweep.record();
}

const std::vector<Finding>& findings_of(const SweepRecord& record) {
  return record.files.at(0).checks.at(0).findings;
}

TEST(Isolation, NeedsOneVariantWhenNothingDiffers) {
  const SweepRecord record = sweep([](std::string_view) { return Analysis{Outcome::analysed}; });
  EXPECT_EQ(totals_of(record).variants, 1U);
  EXPECT_EQ(conclusion_of(record, 0), Conclusion::held);
}

TEST(Isolation, StartsFromWhereTheDiagnosticLies) {
  const SweepRecord record = sweep([](std::string_view text) {
    Analysis analysis{Outcome::analysed};
    if (const auto place = swapped(text, 41)) analysis.diagnostics.push_back({*place, "odd"});
    return analysis;
  });
  EXPECT_EQ(findings_of(record).at(0).sites.at(0).place.line, (41U * 6) + 2);
  EXPECT_EQ(totals_of(record).variants, 3U);
  EXPECT_EQ(to_report_json(from_report_json(to_report_json(record))), to_report_json(record));
}

TEST(Isolation, DoesNotLetALossHereCancelAGainThere) {
  const SweepRecord record = sweep([](std::string_view text) {
    Analysis analysis{Outcome::analysed};
    if (!swapped(text, 0)) analysis.diagnostics.push_back({{2, 3}, "odd"});
    if (const auto place = swapped(text, 50)) analysis.diagnostics.push_back({*place, "odd"});
    return analysis;
  });
  EXPECT_EQ(findings_of(record).size(), 2U);
}

TEST(Isolation, FindsWhatACrashOrAMisleadingPlaceHides) {
  const SweepRecord record = sweep([](std::string_view text) {
    if (swapped(text, 7)) return Analysis{Outcome::crashed, {}, {.code = "crash"}};
    Analysis analysis{Outcome::analysed};
    if (swapped(text, 60)) analysis.diagnostics.push_back({{1, 1}, "far"});
    return analysis;
  });
  ASSERT_EQ(findings_of(record).size(), 2U);
  EXPECT_EQ(findings_of(record)[0].sites.at(0).place.line, (7U * 6) + 2);
  EXPECT_EQ(findings_of(record)[1].sites.at(0).place.line, (60U * 6) + 2);
  EXPECT_LT(totals_of(record).variants, functions / 2);
}

TEST(Isolation, GoesOnWithoutAFormThatIsTooNewForTheAnalyzer) {
  const auto language = c::make_language();
  const auto reorder = make_reorder();
  const auto all = built_in_transforms();
  const auto& if_to_switch =
      *std::ranges::find_if(all, [](const auto& one) { return one->info().name == "if-to-switch"; });
  MemoryWorkspace workspace(*language);
  workspace.add("seed.c",
                "int f(int a) {\n  if (a == 1) return 2;\n  return 3;\n}\n"
                "int g(int a) {\n  if (a == 4) return 5;\n  return 6;\n}\n"
                "void h(int a, int b) {\n  a = 7;\n  b = 0;\n}\n");
  ScriptedAnalyzer analyzer([](std::string_view text) {
    if (const std::size_t at = text.find("switch"); at != std::string_view::npos) {
      const Place place = Lines(text).place_of(static_cast<Offset>(at));
      return Analysis{Outcome::rejected, {}, {place, "syntax", "not in this language version"}};
    }
    Analysis analysis{Outcome::analysed};
    if (const auto place = swapped(text, 7)) analysis.diagnostics.push_back({*place, "odd"});
    return analysis;
  });
  Sweep sweep(workspace.seeds(), {&analyzer}, workspace,
              {.transforms = {reorder.get(), if_to_switch.get()}, .jobs = 1});
  sweep.run();
  const SweepRecord record = sweep.record();
  ASSERT_EQ(findings_of(record).size(), 1U);
  EXPECT_EQ(findings_of(record)[0].sites.at(0).place.line, 10U);
  const ExpectedDifference& note = record.files.at(0).checks.at(0).expected.at(0);
  EXPECT_EQ(note.transform, "if-to-switch");
  EXPECT_EQ(note.kind, Kind::rejected);
  EXPECT_TRUE(note.is_note);
}

TEST(Reduction, ShrinksAFindingThatNeedsTwoStepsToThoseTwo) {
  const SweepRecord record = sweep(
      [](std::string_view text) {
        Analysis analysis{Outcome::analysed};
        if (swapped(text, 3) && swapped(text, 50))
          analysis.diagnostics.push_back({*swapped(text, 3), "both"});
        return analysis;
      },
      true);
  ASSERT_EQ(record.groups.size(), 1U);
  EXPECT_EQ(record.groups[0].steps,
            "swap the statements at lines 2 and 3; swap the statements at lines 6 and 7");
  EXPECT_EQ(record.groups[0].lines, 8U);
}

TEST(Workers, RunNestedLoopsAndPassOnAnException) {
  Workers workers(3);
  std::atomic<std::size_t> sum = 0;
  workers.for_each(10, [&](std::size_t outer) {
    workers.for_each(10, [&](std::size_t inner) { sum += (outer * 10) + inner; });
  });
  EXPECT_EQ(sum, 4950U);
  const auto fails_once = [](std::size_t index) {
    if (index == 5) throw std::domain_error("five");
  };
  EXPECT_THROW(workers.for_each(10, fails_once), std::domain_error);
}

}  // namespace
}  // namespace metamorphic
