#include "harvest/regression.hpp"

#include <algorithm>
#include <filesystem>
#include <utility>

namespace metamorphic {
namespace {

/// What the variant gets, with the seed's diagnostics in place of its own for the code that differs.
std::vector<Diagnostic> expected_in_variant(const Example& example) {
  const Difference& difference = example.difference;
  const bool was_analysed = difference.kind == Kind::lost || difference.kind == Kind::gained;
  const auto differs = [&](const Diagnostic& diagnostic) {
    return !was_analysed || diagnostic.code == difference.diagnostic.code ||
           diagnostic.code == difference.counterpart;
  };
  std::vector<Diagnostic> expected = example.variant_diagnostics;
  std::erase_if(expected, differs);
  const Lines seed_lines(example.seed);
  const Lines variant_lines(example.variant.text);
  for (Diagnostic diagnostic : example.seed_diagnostics) {
    if (!differs(diagnostic)) continue;
    if (diagnostic.place.line > 0) {
      // Where a step replaced the text, the nearest byte that it left stands for it.
      const Span line = seed_lines.span_of(std::min(diagnostic.place.line, seed_lines.count()));
      const auto first_word = static_cast<Offset>(
          std::min<std::size_t>(example.seed.find_first_not_of(" \t", line.begin), line.end));
      std::optional<Offset> moved;
      for (Offset at = std::max(seed_lines.offset_of(diagnostic.place), first_word);
           !moved && at < example.seed.size(); ++at)
        moved = example.variant.map.to_variant(at);
      diagnostic.place = variant_lines.place_of(moved.value_or(0));
    }
    diagnostic.end = {};
    expected.push_back(std::move(diagnostic));
  }
  std::ranges::sort(expected);
  return expected;
}

}  // namespace

std::vector<CaseFile> regression_test_of(const Example& example, const std::string& analyzer,
                                         std::string title, const std::vector<const TestFormat*>& formats,
                                         std::vector<std::string> arguments) {
  // No format of tests is written with what a fix should give.
  if (is_of_fix(example.difference.kind)) return {};
  // Without confirmation and reduction, the pair was never run alone.
  if (example.seed_diagnostics.empty() && example.variant_diagnostics.empty() &&
      example.difference.kind <= Kind::gained)
    return {};
  Regression regression{example.staging.language,
                        std::filesystem::path(example.staging.staged_path).filename(),
                        example.difference,
                        std::move(title),
                        {example.seed, example.seed_diagnostics, example.seed_output},
                        {example.variant.text, expected_in_variant(example), example.variant_output}};
  regression.arguments = std::move(arguments);
  std::vector<const TestFormat*> fitting = formats;
  std::erase_if(fitting, [&](const TestFormat* format) { return format->analyzer() != analyzer; });
  const auto own = std::ranges::find_if(fitting, [&](const TestFormat* format) {
    return example.harvested && format->name() == example.harvested->format;
  });
  if (own != fitting.end()) {
    regression.details = example.harvested->details;
    return (*own)->write(regression);
  }
  for (const TestFormat* format : fitting) {
    if (std::vector<CaseFile> files = format->write(regression); !files.empty()) return files;
  }
  return {};
}

}  // namespace metamorphic
