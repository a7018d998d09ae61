#include "core/sweep/isolation.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "core/sweep/packing.hpp"
#include "core/sweep/suspects.hpp"

namespace metamorphic {
namespace {

constexpr std::size_t by_halves = std::numeric_limits<std::size_t>::max() / 8;

}  // namespace

void Isolation::finish() {
  for (Split& split : splits_) std::ranges::move(split.unexplained, std::back_inserter(split.subject->leads));
  splits_.clear();
}

void Isolation::enqueue(Part part) {
  Steps steps = part.steps;
  Subject& subject = *part.whole->subject;
  queue_.add(subject, std::move(steps), [this, part = std::move(part)](const VariantResult& result) {
    if (result.ending == VariantResult::Ending::analysed)
      return judge(part, *result.variant, *result.analysis);
    if (result.ending == VariantResult::Ending::failed_check) return set_aside_unsound(part);
    for (Split* split = part.parent; split != nullptr; split = split->parent) {
      for (Lead& lead : split->unexplained) lead.obstacle = Confirmation::out_of_time;
    }
  });
}

void Isolation::set_aside_unsound(const Part& part) {
  if (part.steps.size() == 1)
    return part.whole->subject->reporter.tell_fate(part.steps, StepSettled::Fate::failed_check);
  for (Steps& half : halves(part.steps)) enqueue({part.whole, std::move(half), part.parent, part.reach});
}

void Isolation::judge(const Part& part, const Rewritten& variant, const Analysis& analysis) {
  Subject& subject = *part.whole->subject;
  const Transform& transform = queue_.transform_of(*part.steps.front());
  const Observation observation{*subject.seed, subject.baseline.analysis, transform, part.steps, variant,
                                analysis};
  const Judge& judge = queue_.judge();
  const Verdict verdict = part.steps.size() == 1 ? judge.of_pair(observation) : judge.of_pack(observation);
  for (Split* above = part.parent; above != nullptr; above = above->parent) {
    std::erase_if(above->unexplained, [&](const Lead& lead) {
      return verdict.find(lead.difference.kind, lead.difference.diagnostic.code) != nullptr;
    });
  }
  if (part.steps.size() > 1 && !verdict.unexpected.empty())
    return split(part, verdict.unexpected,
                 queue_.leads_of(*part.whole, part.steps, judge.of_pair(observation), analysis));
  // Even a rejection that is expected says nothing of the other steps.
  if (part.steps.size() > 1 && analysis.outcome != Outcome::analysed && !verdict.expected.empty())
    return split(part, {verdict.expected.front().first}, {});

  subject.reporter.tell_fate(part.steps, StepSettled::Fate::compared);
  for (const auto& [difference, expectation] : verdict.expected)
    tell_expected(subject, transform.info().name, difference, *expectation);
  tell_learned(subject, verdict.learned);
  std::ranges::move(queue_.leads_of(*part.whole, part.steps, verdict, analysis),
                    std::back_inserter(subject.leads));
}

/// The likeliest step for each difference is tried alone. Only when that fails does the circle of suspects
/// widen.
void Isolation::split(const Part& part, const std::vector<Difference>& shown, std::vector<Lead> as_pair) {
  const bool persists =
      part.parent != nullptr && std::ranges::any_of(shown, [&](const Difference& difference) {
        return std::ranges::any_of(part.parent->shown, [&](const Difference& earlier) {
          return earlier.is(difference.kind, difference.diagnostic.code) &&
                 earlier.diagnostic.place == difference.diagnostic.place;
        });
      });
  const std::size_t reach = persists ? part.reach : 1;
  Subject* subject = part.whole->subject;
  Suspects suspects = find_suspects(part.steps, shown, subject->seed->model, reach);
  Split* own = &splits_.emplace_back(Split{subject, part.parent, shown, std::move(as_pair)});
  if (reach == 1 && !suspects.is_guess) {
    for (const Step* step : suspects.near) enqueue({part.whole, {step}, own, 1});
  } else {
    enqueue({part.whole, std::move(suspects.near), own, by_halves});
  }
  enqueue({part.whole, std::move(suspects.others), own, std::min(reach * 4, by_halves)});
}

}  // namespace metamorphic
