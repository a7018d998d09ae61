#include "core/sweep/attribution.hpp"

#include <algorithm>
#include <utility>

#include "core/sweep/learner.hpp"
#include "core/sweep/steps_by_line.hpp"
#include "core/sweep/suspects.hpp"

namespace metamorphic {

const Expectation* Attributor::expectation_of(const Step& step, const Difference& difference) {
  const Judge& judge = queue_.judge();
  if (difference.in_own_text) return judge.expectation_of({}, difference, {});
  // Its message decides, and not its code.
  if (difference.kind == Kind::rejected)
    return judge.expectation_of(queue_.transform_of(step).info(), difference, {});
  auto key = std::tuple(std::string_view(step.transform), difference.diagnostic.code, difference.kind);
  if (const auto known = known_.find(key); known != known_.end()) return known->second;
  bool asks_for_names = false;
  const Expectation* expectation =
      judge.expectation_of(queue_.transform_of(step).info(), difference, [&](const Pattern& pattern) {
        asks_for_names = true;
        return std::ranges::any_of(step.names,
                                   [&](const std::string& name) { return pattern.found_in(name); });
      });
  if (!asks_for_names) known_.emplace(std::move(key), expectation);
  return expectation;
}

Attribution Attributor::attribute(const Steps& steps, const Rewritten& variant, const Analysis& analysis) {
  const Seed& seed = *subject_.seed;
  const Lines& lines = seed.lines();
  const Observation observation{
      seed, subject_.baseline.analysis, queue_.transform_of(*steps.front()), steps, variant, analysis};
  Attribution result;
  if (is_of_one_transform(steps)) {
    Verdict verdict = queue_.judge().of_pack(observation);
    for (auto& [difference, expectation] : verdict.expected)
      result.expected.push_back({std::move(difference), steps.front(), expectation});
    result.learned = std::move(verdict.learned);
    result.unexpected = std::move(verdict.unexpected);
    return result;
  }

  const StepsByLine entries(steps, seed.model);
  for (Difference& difference : queue_.judge().by_site(observation)) {
    const auto first_expecting = [&](std::span<const StepsByLine::Entry> among) -> const Step* {
      const auto found = std::ranges::find_if(among, [&](const StepsByLine::Entry& entry) {
        return expectation_of(*entry.second, difference) != nullptr;
      });
      return found != among.end() ? found->second : nullptr;
    };
    const Place place = difference.diagnostic.place;
    const std::span<const StepsByLine::Entry> on_line = entries.between(place.line, place.line);
    const Step* step = first_expecting(on_line);
    Steps bystanders;
    if (step == nullptr) {
      const std::optional<Span> function = function_around(seed.model, place);
      step = first_expecting(
          entries.between(place.line + 1, function ? lines.place_of(function->end).line : lines.count()));
      if (step == nullptr)
        step =
            first_expecting(entries.between(function ? lines.place_of(function->begin).line : 1, place.line));
      for (const auto& [line, other] : on_line) bystanders.push_back(other);
    }
    if (step == nullptr && difference.in_own_text) step = steps.front();
    if (step == nullptr) {
      result.unexpected.push_back(std::move(difference));
      continue;
    }
    const Expectation* expectation = expectation_of(*step, difference);
    result.expected.push_back({std::move(difference), step, expectation, std::move(bystanders)});
  }
  if (Learner* learner = queue_.judge().learner())
    result.learned = learner->recognise(seed, steps, result.unexpected);
  return result;
}

}  // namespace metamorphic
