#include "core/sweep/chain_sweep.hpp"

#include <algorithm>
#include <list>

#include "core/sweep/chain.hpp"
#include "core/sweep/plan.hpp"
#include "core/sweep/search.hpp"
#include "core/sweep/transforms_off.hpp"

namespace metamorphic {
namespace {

struct GrowingChain {
  const ChainStart* start = nullptr;
  std::size_t number = 0;
  Chain chain;
  /// Its own, so that what it shows does not depend on the shard of another chain.
  Knowledge knowledge;
  std::vector<Proposal> proposals;
  std::optional<Subject> subject;
  std::vector<Pack> packs;
};

/// After the first link every pair of transforms has met. Later links take half of them, by turns.
bool is_due(std::size_t transform, const GrowingChain& growing) {
  const std::size_t links = growing.chain.links().size();
  return links == 1 || (transform + growing.number + links) % 2 == 0;
}

void plan_link(GrowingChain& growing, Answer baseline, const Judge& judge, const SweepOptions& options) {
  const Seed& seed = growing.chain.result();
  Subject& subject = growing.subject.emplace(Subject{&seed, std::move(baseline),
                                                     growing.start->subject->reporter.through(growing.chain),
                                                     &growing.knowledge});
  growing.proposals.assign(options.transforms.size(), {});
  for (std::size_t index = 0; index < options.transforms.size(); ++index) {
    if (options.transforms.size() <= 2 || is_due(index, growing))
      growing.proposals[index] = propose(seed, *options.transforms[index], options.proposal);
  }
  const auto is_unread = [&](const Step& step) {
    const Unread& unread = *growing.start->unread;
    return !unread.branches.empty() && std::ranges::all_of(step.edits, [&](const Edit& edit) {
      return unread.holds(growing.chain.to_seed(edit.target.begin));
    });
  };
  Plan plan = make_plan({subject, judge, growing.proposals, is_unread, 0, {}, true}, options);
  subject.is_sampled = plan.is_sampled;
  growing.packs = std::move(plan.packs);
  for (const StepsPlanned& counts : plan.counts)
    subject.reporter.tell(StepsPlanned{counts.transform, counts.to_try});
}

void sweep_link(std::list<GrowingChain>& chains, const StartedAnalyzer& analyzer, const SweepOptions& options,
                TimeBudget& budget) {
  std::erase_if(chains, [](GrowingChain& growing) { return !growing.chain.extend(); });
  std::vector<GrowingChain*> all;
  std::vector<Request> requests;
  for (GrowingChain& growing : chains) {
    const Seed& seed = all.emplace_back(&growing)->chain.result();
    requests.push_back({{seed.text(), &seed.staging}});
    growing.packs.clear();
  }
  auto answers = analyzer.runner.run(requests, budget.for_new_packs());
  analyzer.runner.workers().for_each(all.size(), [&](std::size_t index) {
    if (answers[index] && answers[index]->analysis.outcome == Outcome::analysed)
      plan_link(*all[index], std::move(*answers[index]), analyzer.judge, options);
  });
  std::vector<Pack> packs;
  for (const GrowingChain& growing : chains)
    packs.insert(packs.end(), growing.packs.begin(), growing.packs.end());
  search(packs, analyzer, options, budget);
}

}  // namespace

void sweep_chains(const std::vector<ChainStart>& starts, const StartedAnalyzer& analyzer,
                  const SweepOptions& options, TimeBudget& budget) {
  SweepOptions own = options;
  std::erase_if(own.transforms,
                [&](const Transform* transform) { return is_off_for(analyzer, transform->info().name); });
  for (std::size_t number = 0; number < own.transforms.size(); ++number) {
    std::list<GrowingChain> chains;
    for (const ChainStart& start : starts) {
      if ((start.index + number) % options.shard.count != options.shard.index - 1) continue;
      const Seed& seed = *start.subject->seed;
      // A text that doubled with each link would make the cost grow faster than the depth.
      const std::size_t most_growth = seed.text().size() / 8;
      chains.push_back({&start,
                        number,
                        {seed, own.transforms, number, options.proposal, most_growth},
                        {.confirmations = start.subject->knowledge->confirmations}});
    }
    for (std::size_t links = 1; links < options.depth && !budget.for_new_packs().has_passed(); ++links)
      sweep_link(chains, analyzer, own, budget);
  }
}

}  // namespace metamorphic
