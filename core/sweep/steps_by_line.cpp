#include "core/sweep/steps_by_line.hpp"

#include <algorithm>

#include "core/sweep/sample.hpp"
#include "core/sweep/suspects.hpp"

namespace metamorphic {

StepsByLine::StepsByLine(const Steps& steps, const Model& model) : model_(model) {
  for (const Step* step : steps) {
    for (const std::uint32_t line : edited_lines(*step, model.tree->lines()))
      entries_.emplace_back(line, step);
  }
  std::ranges::stable_sort(entries_, {}, &Entry::first);
}

std::span<const StepsByLine::Entry> StepsByLine::between(std::uint32_t first, std::uint32_t last) const {
  return {std::ranges::lower_bound(entries_, first, {}, &Entry::first),
          std::ranges::upper_bound(entries_, last, {}, &Entry::first)};
}

const Step* StepsByLine::first_on(std::uint32_t line) const {
  const std::span<const Entry> found = between(line, line);
  return found.empty() ? nullptr : found.front().second;
}

const Step* StepsByLine::first_around(Place place) const {
  const Lines& lines = model_.tree->lines();
  const std::optional<Span> function = function_around(model_, place);
  const std::span<const Entry> found =
      function ? between(lines.place_of(function->begin).line, lines.place_of(function->end).line) : entries_;
  return found.empty() ? nullptr : found.front().second;
}

}  // namespace metamorphic
