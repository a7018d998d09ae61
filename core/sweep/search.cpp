#include "core/sweep/search.hpp"

#include <deque>

#include "core/sweep/confirmation.hpp"
#include "core/sweep/dating.hpp"
#include "core/sweep/isolation.hpp"
#include "core/sweep/screening.hpp"

namespace metamorphic {

void search(std::span<const Pack> packs, const StartedAnalyzer& analyzer, const SweepOptions& options,
            TimeBudget& budget) {
  VariantQueue queue(analyzer, options);
  Isolation isolation(queue);
  std::vector<Subject*> subjects;
  std::deque<Screening> screenings;
  for (const Pack& pack : packs) {
    if (subjects.empty() || subjects.back() != pack.subject) {
      subjects.push_back(pack.subject);
      if (pack.subject->is_sampled) screenings.emplace_back(*pack.subject, queue);
    }
    pack.subject->is_sampled ? screenings.back().begin(pack) : isolation.begin(pack);
  }

  queue.run_round(budget.for_new_packs());
  const double seconds_left = budget.end().seconds_left();
  while (true) {
    for (Screening& screening : screenings) screening.follow_up();
    if (queue.empty()) break;
    queue.run_round(budget.end());
  }
  isolation.finish();
  if (analyzer.previous != nullptr) presume_ages(subjects, analyzer, budget.end());
  analyzer.runner.workers().for_each(
      subjects.size(), [&](std::size_t index) { settle_leads(*subjects[index], analyzer, options); });
  if (budget.end().is_set()) budget.expect_follow_up(seconds_left - budget.end().seconds_left());
}

}  // namespace metamorphic
