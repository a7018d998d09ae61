#include "core/sweep/judge.hpp"

#include <algorithm>
#include <map>

#include "core/sweep/learner.hpp"

namespace metamorphic {
namespace {

/// The lines that steps with a fitting name edit. Line 0 stands for any.
std::vector<bool> lines_with_name(const Observation& observation, const Pattern& pattern) {
  const Lines& lines = observation.seed.lines();
  std::vector<bool> edited(lines.count() + 1);
  for (const Step* step : observation.steps) {
    if (std::ranges::none_of(step->names, [&](const std::string& name) { return pattern.found_in(name); }))
      continue;
    edited[0] = true;
    for (const Edit& edit : step->edits) edited[lines.place_of(edit.target.begin).line] = true;
  }
  return edited;
}

}  // namespace

const Difference* Verdict::find(Kind kind, std::string_view code) const {
  const auto found = std::ranges::find_if(
      unexpected, [&](const Difference& difference) { return difference.is(kind, code); });
  return found != unexpected.end() ? &*found : nullptr;
}

bool Judge::counts(std::string_view code) const {
  return rules_.empty() ||
         std::ranges::any_of(rules_, [&](const std::string& rule) { return matches_glob(rule, code); });
}

Verdict Judge::of_pair(const Observation& observation) const {
  Verdict verdict = sort(observation, key_, false);
  pair_moves(verdict.unexpected);
  return verdict;
}

Verdict Judge::of_pack(const Observation& observation) const {
  return sort(observation, Key::site, true);
}

bool Judge::can_tell_packs(const Analysis& of_seed) const {
  // Only what the seed has can be lost, and so hide a gain.
  return std::ranges::none_of(of_seed.diagnostics, [&](const Diagnostic& diagnostic) {
    return counts(diagnostic.code) && (diagnostic.place.line == 0 || !analyzer_.takes_packs);
  });
}

std::vector<Difference> Judge::compare(const Observation& observation, Key key) const {
  std::vector<Difference> found = differences(
      {observation.seed.lines(), observation.of_seed, observation.variant, observation.of_variant}, key);
  // A pack that mixes transforms has none that aims at fixes.
  if (observation.transform.info().aims_at_fixes)
    std::erase_if(found, [](const Difference& difference) { return !is_of_fix(difference.kind); });
  if (observation.of_variant.outcome == Outcome::analysed)
    std::erase_if(found, [&](const Difference& difference) { return !counts(difference.diagnostic.code); });
  return found;
}

Verdict Judge::sort(const Observation& observation, Key key, bool by_line) const {
  Verdict verdict;
  std::map<const Pattern*, std::vector<bool>> named_lines;
  for (Difference& difference : compare(observation, key)) {
    const std::uint32_t line =
        by_line ? std::min(difference.diagnostic.place.line, observation.seed.lines().count()) : 0;
    const Expectation* expectation =
        expectation_of(observation.transform.info(), difference, [&](const Pattern& pattern) {
          std::vector<bool>& edited = named_lines[&pattern];
          if (edited.empty()) edited = lines_with_name(observation, pattern);
          return static_cast<bool>(edited[line]);
        });
    if (expectation != nullptr) {
      verdict.expected.emplace_back(std::move(difference), expectation);
    } else {
      verdict.unexpected.push_back(std::move(difference));
    }
  }
  if (learner_ != nullptr)
    verdict.learned = learner_->recognise(observation.seed, observation.steps, verdict.unexpected);
  return verdict;
}

}  // namespace metamorphic
