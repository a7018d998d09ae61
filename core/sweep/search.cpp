#include "core/sweep/search.hpp"

#include <algorithm>
#include <deque>
#include <limits>
#include <utility>

#include "core/sweep/packing.hpp"
#include "core/sweep/suspects.hpp"

namespace metamorphic {
namespace {

/// Bounds the variants that are in memory at once.
constexpr std::size_t max_round_bytes = std::size_t{8} << 20U;
constexpr std::size_t max_round_variants = 4096;
constexpr std::size_t by_halves = std::numeric_limits<std::size_t>::max() / 8;

/// A pack that was split.
struct Split {
  Pack pack;
  Split* parent = nullptr;
  /// What it showed by site.
  std::vector<Difference> shown;
  /// What it showed as a pair, and no part of it has shown yet. What stays here needs several steps.
  std::vector<Lead> unexplained;
};

struct Trial {
  Pack pack;
  Split* parent = nullptr;
  /// How many steps to suspect for a difference that its parent showed too.
  std::size_t reach = 1;
};

std::vector<Lead> leads_of(const Pack& pack, const Verdict& verdict, const Analysis& analysis) {
  std::vector<Lead> leads;
  const auto rank =
      (std::uint64_t{pack.steps.size() - 1} << 32U) + (std::ranges::min(pack.steps) - pack.first_proposed);
  for (const Difference& difference : verdict.unexpected) {
    if (verdict.find(difference.kind, difference.diagnostic.code) != &difference) continue;
    const auto count =
        std::ranges::count(analysis.diagnostics, difference.diagnostic.code, &Diagnostic::code);
    leads.push_back({pack.transform, pack.steps, rank, difference, static_cast<std::size_t>(count)});
  }
  return leads;
}

StepCounts& counts_of(const Pack& pack) {
  return pack.subject->check.transforms[pack.transform->info().name];
}

class Search {
 public:
  Search(const Bench& bench, Deadline deadline) : bench_(bench), deadline_(deadline) {}

  void run(std::vector<Pack> packs) {
    for (Pack& pack : packs) waiting_.push_back({std::move(pack)});
    while (!waiting_.empty() && !deadline_.has_passed()) run_round(next_round());
    for (const Trial& trial : waiting_) give_up(trial);
    for (Split& split : splits_)
      std::ranges::move(split.unexplained, std::back_inserter(split.pack.subject->leads));
  }

 private:
  std::vector<Trial> next_round() {
    std::vector<Trial> round;
    for (std::size_t bytes = 0;
         !waiting_.empty() && bytes < max_round_bytes && round.size() < max_round_variants;
         waiting_.pop_front()) {
      bytes += round.emplace_back(std::move(waiting_.front())).pack.subject->seed->text().size();
    }
    return round;
  }

  void run_round(const std::vector<Trial>& round) {
    std::vector<std::optional<Rewritten>> variants(round.size());
    bench_.runner.workers().for_each(round.size(), [&](std::size_t index) {
      const Pack& pack = round[index].pack;
      variants[index] = make_variant(*pack.subject->seed, *pack.transform, pack.steps);
    });
    std::vector<Request> requests;
    for (std::size_t index = 0; index < round.size(); ++index) {
      const Subject& subject = *round[index].pack.subject;
      if (variants[index])
        requests.push_back({{variants[index]->text, &subject.seed->staging}, subject.baseline->cost});
    }
    const auto answers = bench_.runner.run_repeatedly(requests, deadline_);

    auto answer = answers.begin();
    for (std::size_t index = 0; index < round.size(); ++index) {
      if (!variants[index]) {
        set_aside_unsound(round[index]);
      } else if (const auto& own = *answer++) {
        note_unsteady(*round[index].pack.subject, *variants[index], *own);
        judge(round[index], *variants[index], own->analysis);
      } else {
        give_up(round[index]);
      }
    }
  }

  void set_aside_unsound(const Trial& trial) {
    const Steps& steps = trial.pack.steps;
    if (steps.size() == 1) {
      ++counts_of(trial.pack).failed_check;
      trial.pack.subject->settled_steps.emplace_back(steps.front(), false);
      return;
    }
    for (Steps& half : halves(steps)) enqueue(trial.pack, std::move(half), trial.parent, trial.reach);
  }

  static void note_unsteady(Subject& subject, const Rewritten& variant, const Answer& answer) {
    for (const Diagnostic& diagnostic : answer.unsteady)
      subject.unsteady.push_back(moved_to_seed(diagnostic, variant, subject.seed->lines()));
  }

  static void give_up(const Trial& trial) {
    counts_of(trial.pack).not_reached += trial.pack.steps.size();
    for (Split* split = trial.parent; split != nullptr; split = split->parent) split->unexplained.clear();
  }

  void judge(const Trial& trial, const Rewritten& variant, const Analysis& analysis) {
    const Pack& pack = trial.pack;
    Subject& subject = *pack.subject;
    const Observation observation{
        *subject.seed, subject.baseline->analysis, *pack.transform, pack.steps, variant, analysis};
    ++counts_of(pack).variants;
    const Verdict verdict =
        pack.steps.size() == 1 ? bench_.judge.of_pair(observation) : bench_.judge.of_pack(observation);
    explain(trial.parent, verdict);
    if (pack.steps.size() > 1 && !verdict.unexpected.empty()) {
      return isolate(trial, verdict.unexpected, leads_of(pack, bench_.judge.of_pair(observation), analysis));
    }

    counts_of(pack).steps += pack.steps.size();
    for (const Step* step : pack.steps) subject.settled_steps.emplace_back(step, true);
    for (const auto& [difference, expectation] : verdict.expected) {
      subject.check.add({pack.transform->info().name, difference.diagnostic.code, difference.kind,
                         expectation->reason, 1, expectation->is_limit});
    }
    std::ranges::move(leads_of(pack, verdict, analysis), std::back_inserter(subject.leads));
  }

  static void explain(Split* split, const Verdict& verdict) {
    for (; split != nullptr; split = split->parent) {
      std::erase_if(split->unexplained, [&](const Lead& lead) {
        return verdict.find(lead.difference.kind, lead.difference.diagnostic.code) != nullptr;
      });
    }
  }

  /// The likeliest step for each difference is tried alone. Only when that fails does the circle of suspects
  /// widen.
  void isolate(const Trial& trial, const std::vector<Difference>& shown, std::vector<Lead> as_pair) {
    const bool persists =
        trial.parent != nullptr && std::ranges::any_of(shown, [&](const Difference& difference) {
          return std::ranges::any_of(trial.parent->shown, [&](const Difference& earlier) {
            return earlier.is(difference.kind, difference.diagnostic.code) &&
                   earlier.diagnostic.place == difference.diagnostic.place;
          });
        });
    const std::size_t reach = persists ? trial.reach : 1;
    Suspects suspects = find_suspects(trial.pack.steps, shown, trial.pack.subject->seed->model, reach);
    Split* split = &splits_.emplace_back(Split{trial.pack, trial.parent, shown, std::move(as_pair)});
    if (reach == 1 && !suspects.is_guess) {
      for (const Step* step : suspects.near) enqueue(trial.pack, {step}, split, 1);
    } else {
      enqueue(trial.pack, std::move(suspects.near), split, by_halves);
    }
    enqueue(trial.pack, std::move(suspects.others), split, std::min(reach * 4, by_halves));
  }

  void enqueue(const Pack& whole, Steps part, Split* parent, std::size_t reach) {
    if (!part.empty())
      waiting_.push_back(
          {{whole.subject, whole.transform, whole.first_proposed, std::move(part)}, parent, reach});
  }

  const Bench& bench_;
  Deadline deadline_;
  std::deque<Trial> waiting_;
  std::deque<Split> splits_;
};

}  // namespace

void search(std::vector<Pack> packs, const Bench& bench, Deadline deadline) {
  Search(bench, deadline).run(std::move(packs));
}

}  // namespace metamorphic
