#include "core/reduce/plainer_trigger.hpp"

#include <map>
#include <string>
#include <utility>
#include <vector>

namespace metamorphic {
namespace {

/// One step for each trigger, the plainest first.
std::vector<Step> plainer_steps(const Pair& pair, std::string_view blamed, const Transform& transform) {
  const Span site = pair.steps.front().site;
  std::map<std::pair<unsigned, std::string>, Step> by_trigger;
  // If the reduction took away what the blamed trigger needs, only the plainest may take its place.
  unsigned bound = Trigger{.specificity = 1}.order();
  for (Step& step : propose(pair.seed, transform, {.site = site}).steps) {
    if (step.site != site) continue;
    const Trigger trigger = transform.info().trigger_of(pair.seed.model, step);
    if (trigger.name == blamed) bound = Trigger{.specificity = trigger.specificity}.order();
    by_trigger.try_emplace({trigger.order(), trigger.name}, std::move(step));
  }
  std::vector<Step> steps;
  for (auto& [trigger, step] : by_trigger) {
    if (trigger.first < bound) steps.push_back(std::move(step));
  }
  return steps;
}

bool compiles_if_seed_does(const Pair& pair) {
  const SeedOrigin& origin = pair.seed.origin;
  const std::vector<std::string_view> texts{pair.seed.text(), pair.variant.text};
  const std::vector<Validity> validities = origin.toolchain->validate(origin.path, texts);
  return validities.at(0).verdict != Validity::Verdict::valid ||
         validities.at(1).verdict == Validity::Verdict::valid;
}

}  // namespace

std::optional<Pair> with_plainer_trigger(const Pair& pair, std::string_view blamed,
                                         const ReductionGoal& goal) {
  if (pair.steps.size() != 1) return std::nullopt;
  Candidates candidates;
  for (Step& step : plainer_steps(pair, blamed, goal.transform)) {
    if (std::optional<Rewritten> variant = make_variant(pair.seed, goal.transform, {&step}))
      candidates.emplace_back(Pair{pair.seed, {std::move(step)}, std::move(*variant)});
  }
  if (!candidates.empty()) goal.keep_showing(candidates);
  for (std::optional<Pair>& candidate : candidates) {
    if (candidate && compiles_if_seed_does(*candidate)) return std::move(candidate);
  }
  return std::nullopt;
}

}  // namespace metamorphic
