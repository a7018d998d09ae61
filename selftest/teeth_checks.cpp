#include "selftest/teeth_checks.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/support/errors.hpp"

namespace metamorphic {
namespace {

constexpr double limit_seconds = 120;

/// Not every language accepts a blank file.
std::string empty_program_like(const Staging& staging) {
  if (staging.staged_path.ends_with(".json")) return "{}\n";
  return staging.language == "own" ? "module Empty\n" : "\n";
}

std::size_t count_of(const std::optional<std::vector<Difference>>& found, const std::string& code) {
  if (!found) return 0;
  return std::ranges::count_if(
      *found, [&](const Difference& difference) { return difference.diagnostic.code == code; });
}

void check_defect(const Analyzer& analyzer, const KnownDefect& defect, const CheckSink& sink) {
  const auto claim = [&](std::string_view text) {
    return fmt::format("{} ({})", text, defect.staging.language);
  };
  const std::string empty = empty_program_like(defect.staging);
  const std::size_t lost = count_of(compare_texts(analyzer, defect.staging, defect.text, empty), defect.code);
  sink({claim("the key tells the defect from an empty program"), lost > 0,
        fmt::format("lost {} of {}", lost, defect.code)});

  const auto again = compare_texts(analyzer, defect.staging, defect.text, defect.text);
  sink({claim("two runs on one text agree"), again && again->empty(),
        fmt::format("{} differences", again ? again->size() : 0)});

  const auto moved = compare_texts(analyzer, defect.staging, defect.text, "\n" + defect.text);
  const bool analysed = moved && std::ranges::all_of(*moved, [](const Difference& one) {
                          return one.kind == Kind::lost || one.kind == Kind::gained;
                        });
  sink({claim("a diagnostic that only moves raises no alarm"), analysed && count_of(moved, defect.code) == 0,
        fmt::format("{} differences in {}", count_of(moved, defect.code), defect.code)});

  if (analyzer.info().batch_files < 2) return;
  const std::vector<Submission> files{
      {defect.text, &defect.staging}, {empty, &defect.staging}, {defect.text, &defect.staging}};
  std::string seen;
  for (const Analysis& analysis :
       analyzer
           .analyze(std::span(files).first(std::min(files.size(), analyzer.info().batch_files)),
                    limit_seconds)
           .analyses) {
    const bool found = std::ranges::count(analysis.diagnostics, defect.code, &Diagnostic::code) > 0;
    seen += analysis.outcome != Outcome::analysed ? "failed " : (found ? "defect " : "clean ");
  }
  sink({claim("files of one run are told apart"), std::string_view("defect clean defect ").starts_with(seen),
        seen.substr(0, seen.size() - 1)});
}

}  // namespace

Analysis analyse_text(const Analyzer& analyzer, const Staging& staging, std::string_view text) {
  const Submission file{text, &staging};
  return analyzer.analyze({&file, 1}, limit_seconds).analyses.at(0);
}

std::optional<std::vector<Difference>> compare_texts(const Analyzer& analyzer, const Staging& staging,
                                                     const std::string& before, const std::string& after) {
  const Analysis of_before = analyse_text(analyzer, staging, before);
  if (of_before.outcome != Outcome::analysed) return std::nullopt;
  const Rewritten replaced = apply_edits(before, {{{0, static_cast<Offset>(before.size())}, after}});
  return differences({Lines(before), of_before, replaced, analyse_text(analyzer, staging, after)},
                     Key::codes);
}

void run_teeth_checks(Analyzer& analyzer, const std::vector<KnownDefect>& defects, const CheckSink& sink) {
  const std::string claim = analyzer.info().name + " passes its start-up check";
  try {
    sink({claim, true, analyzer.start(analyzer.info().languages).version});
  } catch (const AnalyzerBroken& error) {
    return sink({claim, false, error.what()});
  }
  for (const KnownDefect& defect : defects) check_defect(analyzer, defect, sink);
}

}  // namespace metamorphic
