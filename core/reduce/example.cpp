#include "core/reduce/example.hpp"

#include <utility>

#include <fmt/core.h>

#include "core/reduce/plainer_trigger.hpp"
#include "core/reduce/reducer.hpp"
#include "core/support/errors.hpp"
#include "core/sweep/cached_values.hpp"
#include "core/version.hpp"

namespace metamorphic {
namespace {

class ExampleMaker {
 public:
  ExampleMaker(const Transform& transform, const Site& site, const StartedAnalyzer& analyzer,
               const SweepOptions& options)
      : transform_(transform),
        site_(site),
        analyzer_(analyzer),
        options_(options),
        focus_(FixFocus::for_finding(site.difference.kind, site.difference.diagnostic.code)) {}

  [[nodiscard]] Example make(const Pair& whole) const {
    Example example = example_of(whole);
    const bool reduces = options_.reduce_seconds > 0;
    if (!reduces && !options_.confirm) return example;
    try {
      const Answer alone = analyzer_.runner.run_alone({{whole.seed.text(), &whole.seed.staging, focus_}}, 0);
      run_alone(whole, alone.cost, example);
      if (std::optional<Example> small = reduces ? reduced(whole, alone, example.out_of_time) : std::nullopt)
        return std::move(*small);
    } catch (const OutOfTime&) {
      example.out_of_time = reduces;
    }
    return example;
  }

 private:
  [[nodiscard]] std::optional<Example> reduced(const Pair& whole, const Answer& alone,
                                               bool& out_of_time) const {
    // The result has to be read and run once more.
    const Deadline deadline = options_.deadline.earlier_by(2 * alone.cost.run_seconds);
    const std::optional<Reduction> reduction = reduction_of(whole, alone, deadline, out_of_time);
    // It is read afresh, since it may no longer include what the whole one did.
    std::optional<Pair> small = reduction ? retake_reduced(whole.seed.origin, *reduction) : std::nullopt;
    if (!small) return std::nullopt;
    const auto keep_showing = [&](Candidates& candidates) {
      keep_differing(candidates, alone.cost, deadline);
    };
    if (const std::optional<Pair> plainer = with_plainer_trigger(
            *small, site_.trigger, {transform_, keep_showing, analyzer_.runner.workers(), deadline})) {
      Example example = example_of(*plainer);
      example.reduced = true;
      example.out_of_time = out_of_time;
      example.trigger = transform_.info().trigger_of(plainer->seed.model, plainer->steps.front()).name;
      if (run_alone(*plainer, alone.cost, example)) return example;
    }
    Example example = example_of(*small);
    example.reduced = true;
    example.out_of_time = out_of_time;
    return run_alone(*small, alone.cost, example) ? std::optional(std::move(example)) : std::nullopt;
  }

  [[nodiscard]] Example example_of(const Pair& pair) const {
    Example example{pair.seed.text(), pair.variant, pair.seed.staging, pair.steps, site_.difference};
    example.harvested = pair.seed.origin.harvested;
    // What the seed said about the choice, such as what else a name means, is worth more than a bare retake.
    if (pair.steps.size() == 1 && site_.steps.size() == 1 &&
        site_.steps[0].description.starts_with(pair.steps[0].description)) {
      example.steps[0].description = site_.steps[0].description;
    }
    return example;
  }

  [[nodiscard]] std::optional<Pair> retake_reduced(const SeedOrigin& origin,
                                                   const Reduction& reduction) const {
    try {
      return retake(load_seed(origin, reduction.seed), transform_, reduction.steps);
    } catch (const Unverifiable&) {
      return std::nullopt;
    }
  }

  /// How far a reduction gets depends on the clock, so its result is cached and not only its runs. It
  /// is only a proposal, which is run again, so the inputs of the seed's run are enough to go by.
  [[nodiscard]] std::optional<Reduction> reduction_of(const Pair& whole, const Answer& alone, Deadline end,
                                                      bool& out_of_time) const {
    const Difference& difference = site_.difference;
    const std::string key = analyzer_.runner.key_of(
        {whole.seed.text(), &whole.seed.staging},
        fmt::format("reduce {} {} {} {} {} {} {}\n{}", version(), alone.inputs, name_of(difference.kind),
                    difference.diagnostic.code, options_.reduce_seconds, options_.closed_world,
                    options_.key == Key::site, whole.variant.text));
    Cache* cache = alone.inputs.empty() ? nullptr : analyzer_.runner.cache();
    const auto bytes = cache != nullptr ? cache->find(key) : std::nullopt;
    if (auto known = bytes ? decode_reduction(*bytes) : std::nullopt) return known;
    out_of_time = end.has_passed();
    if (out_of_time) return std::nullopt;

    const Deadline deadline = end.or_sooner(Deadline::in_seconds(options_.reduce_seconds));
    const auto keep_showing = [&](Candidates& candidates) {
      keep_differing(candidates, alone.cost, deadline);
    };
    const Pair small = reduce(whole, {transform_, keep_showing, analyzer_.runner.workers(), deadline});
    Reduction reduction{small.seed.text(), small.steps};
    out_of_time = end.has_passed();
    if (cache != nullptr && !out_of_time) cache->store({{key, encode(reduction)}});
    return reduction;
  }

  void keep_differing(Candidates& candidates, Cost cost, Deadline deadline) const {
    std::vector<Request> requests;
    for (const std::optional<Pair>& candidate : candidates) {
      if (!candidate) continue;
      requests.push_back({{candidate->seed.text(), &candidate->seed.staging, focus_}, cost});
      requests.push_back({{candidate->variant.text, &candidate->seed.staging, focus_}, cost});
    }
    const auto answers = analyzer_.runner.run(requests, deadline);
    auto answer = answers.begin();
    for (std::optional<Pair>& candidate : candidates) {
      if (!candidate) continue;
      if (!shows_difference(*candidate, answer[0], answer[1])) candidate.reset();
      answer += 2;
    }
  }

  /// Also notes where.
  bool shows_difference(Pair& pair, const std::optional<Answer>& seed,
                        const std::optional<Answer>& variant) const {
    if (!seed || !variant || seed->analysis.outcome != Outcome::analysed) return false;
    const Difference& wanted = site_.difference;
    const Verdict verdict = analyzer_.judge.of_pair(
        {pair.seed, seed->analysis, transform_, pointers_to(pair.steps), pair.variant, variant->analysis});
    const Difference* shown = verdict.find(wanted.kind, wanted.diagnostic.code);
    if (shown != nullptr) pair.shown_at = shown->diagnostic.place;
    return shown != nullptr && (shown->is_safe_fix || !wanted.is_safe_fix) &&
           (wanted.counterpart.empty() || shown->counterpart == wanted.counterpart);
  }

  /// Adds the analyzer's output to the example, and tells whether it shows the difference.
  bool run_alone(const Pair& pair, Cost cost, Example& example) const {
    const Answer seed = analyzer_.runner.run_alone({{pair.seed.text(), &pair.seed.staging, focus_}, cost}, 0);
    const Answer variant =
        analyzer_.runner.run_alone({{pair.variant.text, &pair.seed.staging, focus_}, cost}, 0);
    example.seed_output = seed.output;
    example.variant_output = variant.output;
    example.seed_diagnostics = seed.analysis.diagnostics;
    example.variant_diagnostics = variant.analysis.diagnostics;
    if (seed.analysis.outcome != Outcome::analysed) return false;
    const Verdict verdict = analyzer_.judge.of_pair(
        {pair.seed, seed.analysis, transform_, pointers_to(pair.steps), pair.variant, variant.analysis});
    const Difference* shown = verdict.find(site_.difference.kind, site_.difference.diagnostic.code);
    if (shown != nullptr) example.difference = *shown;
    return shown != nullptr;
  }

  const Transform& transform_;
  const Site& site_;
  const StartedAnalyzer& analyzer_;
  const SweepOptions& options_;
  FixFocus focus_;
};

}  // namespace

std::optional<Example> make_example(Seed seed, const Transform& transform, const Site& site,
                                    const StartedAnalyzer& analyzer, const SweepOptions& options) {
  for (const std::vector<Step>& link : site.earlier) {
    const Transform& of_link = options.transform_named(link.front().transform);
    std::optional<Pair> pair = retake(std::move(seed), of_link, link);
    if (!pair) return std::nullopt;
    seed = with_text(pair->seed, std::move(pair->variant.text));
  }
  std::optional<Pair> whole = retake(std::move(seed), transform, site.steps);
  if (!whole) return std::nullopt;
  if (site.earlier.empty()) whole->shown_at = site.difference.diagnostic.place;
  return ExampleMaker(transform, site, analyzer, options).make(*whole);
}

}  // namespace metamorphic
