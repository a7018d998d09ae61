#include "core/sweep/dating.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

namespace metamorphic {
namespace {

/// For one finding and trigger, the previous build is asked about the diagnostics on so many lines.
constexpr std::size_t max_lines_dated = 3;

bool is_same_difference(const Verdict& before, const Analysis& of_seed, const Difference& now) {
  const Diagnostic& diagnostic = now.diagnostic;
  const auto is_its_place = [&](const Diagnostic& other) {
    return other.code == diagnostic.code && other.place.line == diagnostic.place.line;
  };
  // Builds may put one diagnostic on different lines. But to keep it where it is now lost is not to lose it.
  const bool needs_place = now.kind == Kind::lost && std::ranges::any_of(of_seed.diagnostics, is_its_place);
  const Kind opposite = now.kind == Kind::lost ? Kind::gained : Kind::lost;
  return std::ranges::any_of(before.unexpected,
                             [&](const Difference& other) {
                               return other.is(now.kind, diagnostic.code) &&
                                      (!needs_place || is_its_place(other.diagnostic));
                             }) &&
         (now.counterpart.empty() || before.find(opposite, now.counterpart) != nullptr);
}

/// The first analysis is of the seed, and has succeeded.
bool was_shown(const Lead& lead, const Rewritten& variant, const Seed& seed, const Analysis& of_seed,
               const Analysis& of_variant, const Judge& judge) {
  return is_same_difference(judge.of_pair({seed, of_seed, *lead.transform, lead.steps, variant, of_variant}),
                            of_seed, lead.difference);
}

Knowledge::Ages& ages_like(const Lead& lead, const Subject& subject) {
  const Trigger trigger = lead.transform->info().trigger_of(subject.seed->model, *lead.steps.front());
  return subject.knowledge->ages[{lead.name(), trigger.name}];
}

/// A variant for the previous build, and the leads that it shows under the analyzer.
struct AgeProbe {
  Subject* subject = nullptr;
  Rewritten variant;
  std::vector<Lead*> leads;
};

void analyse_seeds_as_before(std::span<Subject* const> subjects, Runner& previous, Deadline deadline) {
  std::vector<Subject*> fresh;
  std::vector<Request> requests;
  for (Subject* subject : subjects) {
    if (subject->leads.empty() || subject->previous_baseline) continue;
    const Seed& seed = *fresh.emplace_back(subject)->seed;
    requests.push_back({{seed.text(), &seed.staging}});
  }
  auto answers = previous.run(requests, deadline);
  for (std::size_t index = 0; index < fresh.size(); ++index)
    fresh[index]->previous_baseline = std::move(answers[index]);
}

void choose_age_probes(Subject& subject, std::vector<AgeProbe>& probes) {
  if (!subject.previous_baseline) return;
  std::ranges::stable_sort(subject.leads, {}, &Lead::rank);
  std::map<Steps, std::size_t> numbers;
  for (Lead& lead : subject.leads) {
    if (lead.obstacle) continue;
    Knowledge::Ages& ages = ages_like(lead, subject);
    const std::uint32_t line = lead.difference.diagnostic.place.line;
    if (ages.size() == max_lines_dated || !ages.try_emplace(line).second) continue;
    if (subject.previous_baseline->analysis.outcome != Outcome::analysed) {
      ages[line] = since_new;
      continue;
    }
    const auto [number, is_first] = numbers.try_emplace(lead.steps, probes.size());
    if (is_first) probes.push_back({&subject, apply_steps(subject.seed->text(), lead.steps)});
    probes[number->second].leads.push_back(&lead);
  }
}

/// A lead that was not asked about is taken to be like the one on its line, or else old if all others are.
std::string_view presumed_age(const Lead& lead, const Knowledge::Ages& ages) {
  if (const auto own = ages.find(lead.difference.diagnostic.place.line); own != ages.end())
    return own->second;
  const auto other = std::ranges::find_if(ages, [](const auto& entry) { return entry.second != since_old; });
  if (other != ages.end()) return other->second;
  return ages.empty() ? std::string_view() : since_old;
}

}  // namespace

void presume_ages(std::span<Subject* const> subjects, const StartedAnalyzer& analyzer, Deadline deadline) {
  analyse_seeds_as_before(subjects, *analyzer.previous, deadline);
  std::vector<AgeProbe> probes;
  for (Subject* subject : subjects) choose_age_probes(*subject, probes);
  std::vector<Request> requests;
  requests.reserve(probes.size());
  for (const AgeProbe& probe : probes) {
    requests.push_back(
        {{probe.variant.text, &probe.subject->seed->staging}, probe.subject->previous_baseline->cost});
  }
  const auto answers = analyzer.previous->run(requests, deadline);

  for (std::size_t index = 0; index < probes.size(); ++index) {
    if (!answers[index]) continue;
    const auto& [subject, variant, leads] = probes[index];
    for (Lead* lead : leads) {
      const bool is_old = was_shown(*lead, variant, *subject->seed, subject->previous_baseline->analysis,
                                    answers[index]->analysis, analyzer.judge);
      ages_like(*lead, *subject)[lead->difference.diagnostic.place.line] = is_old ? since_old : since_new;
      lead->was_probed = true;
    }
  }
  for (Subject* subject : subjects) {
    for (Lead& lead : subject->leads) {
      if (lead.obstacle) continue;
      lead.since = presumed_age(lead, ages_like(lead, *subject));
      if (lead.since.empty()) lead.obstacle = Confirmation::out_of_time;
    }
  }
}

std::optional<bool> Dater::is_old(const Lead& lead, const Rewritten& variant) {
  const bool first = is_shown_alone(lead, variant, 0);
  if (lead.was_probed && first == (lead.since == since_old)) return first;
  if (first == is_shown_alone(lead, variant, 1)) return first;
  subject_.reporter.tell(CheckFailed{
      "nondeterministic",
      fmt::format("two runs of the previous build disagreed about {}", lead.difference.diagnostic.code)});
  return std::nullopt;
}

bool Dater::is_shown_alone(const Lead& lead, const Rewritten& variant, std::size_t run) {
  const Seed& seed = *subject_.seed;
  const auto answer_on = [&](std::string_view text, std::optional<Cost> cost,
                             std::vector<Answer>& answers) -> const Answer& {
    while (answers.size() <= run) {
      answers.push_back(
          analyzer_.previous->run_alone({{text, &seed.staging}, cost}, static_cast<int>(answers.size())));
    }
    return answers[run];
  };
  const Answer& of_seed = answer_on(seed.text(), std::nullopt, subject_.previous_alone);
  return of_seed.analysis.outcome == Outcome::analysed &&
         was_shown(lead, variant, seed, of_seed.analysis,
                   answer_on(variant.text, of_seed.cost, of_variants_[lead.steps]).analysis, analyzer_.judge);
}

}  // namespace metamorphic
