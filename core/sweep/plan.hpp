#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <vector>

#include "core/sweep/options.hpp"
#include "core/sweep/subject.hpp"

namespace metamorphic {

/// Which steps of a subject are tried, in which packs and in what order. It follows from the text, its
/// diagnostics and the options alone.
struct Plan {
  /// Those of this shard, the most promising first.
  std::vector<Pack> packs;
  bool is_sampled = false;
  /// One for each transform.
  std::vector<StepsPlanned> counts;
  /// If it is sampled: all the steps of each transform that mixes.
  std::vector<Steps> reserve;
};

struct PlanRequest {
  Subject& subject;
  const Judge& judge;
  /// One for each transform.
  const std::vector<Proposal>& proposals;
  /// Whether a step lies where the analyzer does not read.
  std::function<bool(const Step&)> is_unread;
  /// Packs are dealt out to the shards in turn, starting with this one. A sampled subject goes to it whole.
  std::size_t first_turn = 0;
  Shard shard;
  /// Only the best pack of each transform, as at a link of a chain.
  bool is_brief = false;
  /// These take the place of some of `proposals`.
  const std::map<std::size_t, Proposal>* aimed = nullptr;
};

/// The steps of the transforms that aim at fixes, by their numbers. They differ from analyzer to analyzer.
std::map<std::size_t, Proposal> aim_at_fixes(const Seed& seed, const FixResults& fixes,
                                             const SweepOptions& options);

Plan make_plan(const PlanRequest& request, const SweepOptions& options);

}  // namespace metamorphic
