#include "core/sweep/plan.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "core/step_budget.hpp"
#include "core/sweep/packing.hpp"
#include "core/sweep/promise.hpp"
#include "core/sweep/sample.hpp"

namespace metamorphic {
namespace {

/// A seed with no more syntax nodes, about 60 lines, is so quick to analyse that all its steps are tried.
constexpr std::size_t most_nodes_of_small_seed = 800;
/// So are those of any seed that needs no more packs, since a sample and its follow-up would cost as much.
constexpr std::size_t most_packs_without_sample = 24;

std::vector<std::size_t> unread_objects(const PlanRequest& request, const std::vector<Step>& steps) {
  std::map<std::size_t, bool> is_unread;
  for (const Step& step : steps) {
    bool& all = is_unread.try_emplace(request.subject.reporter.object_at(step.site), true).first->second;
    all = all && request.is_unread(step);
  }
  std::vector<std::size_t> objects;
  for (const auto& [object, all] : is_unread) {
    if (all) objects.push_back(object);
  }
  return objects;
}

bool is_small(const Tree& tree) {
  return tree.records().size() - tree.comments().size() <= most_nodes_of_small_seed;
}

/// The packs of all transforms, the most promising first. Nothing, if there are more than `most`.
std::optional<std::vector<Steps>> pack_all(const std::vector<Steps>& by_transform, const Promise& promise,
                                           bool is_packed, bool is_brief, std::size_t most) {
  std::vector<std::pair<double, Steps>> scored;
  for (const Steps& steps : by_transform) {
    std::vector<Steps> packs = pack(steps, is_brief ? 1 : most + 1);
    if (!is_packed) packs = one_per_pack(is_brief && !packs.empty() ? packs.front() : steps);
    if (scored.size() + packs.size() > most) return std::nullopt;
    const std::vector<double> scores = promise.of_packs(packs);
    for (std::size_t index = 0; index < packs.size(); ++index)
      scored.emplace_back(-scores[index], std::move(packs[index]));
  }
  std::ranges::stable_sort(scored, {}, &std::pair<double, Steps>::first);
  std::vector<Steps> packs;
  packs.reserve(scored.size());
  for (auto& [score, own] : scored) packs.push_back(std::move(own));
  return packs;
}

}  // namespace

std::map<std::size_t, Proposal> aim_at_fixes(const Seed& seed, const FixResults& fixes,
                                             const SweepOptions& options) {
  ProposalOptions with_fixes = options.proposal;
  with_fixes.fixes = &fixes;
  std::map<std::size_t, Proposal> aimed;
  for (std::size_t index = 0; index < options.transforms.size(); ++index) {
    const Transform& transform = *options.transforms[index];
    if (transform.info().aims_at_fixes) aimed[index] = propose(seed, transform, with_fixes);
  }
  return aimed;
}

Plan make_plan(const PlanRequest& request, const SweepOptions& options) {
  const Seed& seed = *request.subject.seed;
  const Analysis& baseline = request.subject.baseline.analysis;
  const Promise promise(seed.lines(), baseline, request.judge);
  Plan plan;
  std::vector<Steps> by_transform;
  std::map<std::string_view, std::size_t> numbers;
  for (std::size_t index = 0; index < request.proposals.size(); ++index) {
    const bool is_aimed = request.aimed != nullptr && request.aimed->contains(index);
    const std::vector<Step>& offered = (is_aimed ? request.aimed->at(index) : request.proposals[index]).steps;
    Steps& steps = by_transform.emplace_back(pointers_to(offered));
    StepsPlanned& counts = plan.counts.emplace_back(StepsPlanned{options.transforms[index]->info().name});
    numbers[options.transforms[index]->info().name] = index;
    counts.unread = std::erase_if(steps, [&](const Step* step) { return request.is_unread(*step); });
    if (counts.unread > 0 && !request.is_brief) counts.unread_objects = unread_objects(request, offered);
    std::ranges::stable_partition(steps, [&](const Step* step) { return promise.nearest(*step) != nullptr; });
  }

  const bool is_packed = !options.exhaustive && request.judge.can_tell_packs(baseline);
  const bool may_sample = is_packed && !options.all_steps && !is_small(*seed.model.tree);
  const std::size_t most = request.is_brief ? sample_size(true) : most_packs_without_sample;
  std::optional<std::vector<Steps>> packs =
      pack_all(by_transform, promise, is_packed, request.is_brief, may_sample ? most : max_steps_per_seed);
  plan.is_sampled = !packs;
  if (plan.is_sampled)
    packs = sample_packs(seed.model, by_transform, options.transforms, promise, request.is_brief);

  const auto is_ours = [&](std::size_t turn) {
    return (request.first_turn + turn) % request.shard.count == request.shard.index - 1;
  };
  for (std::size_t number = 0; number < packs->size(); ++number) {
    const bool is_tried = is_ours(plan.is_sampled ? 0 : number);
    for (const Step* step : (*packs)[number]) {
      StepsPlanned& counts = plan.counts[numbers.at(step->transform)];
      ++(is_tried ? counts.to_try : counts.in_other_shards);
    }
    if (is_tried) plan.packs.push_back({&request.subject, number, std::move((*packs)[number])});
  }
  if (!plan.is_sampled || request.is_brief || !is_ours(0)) return plan;
  for (std::size_t index = 0; index < by_transform.size(); ++index) {
    plan.counts[index].passed_over = by_transform[index].size() - plan.counts[index].to_try;
    if (options.transforms[index]->mixes()) plan.reserve.push_back(std::move(by_transform[index]));
  }
  return plan;
}

}  // namespace metamorphic
