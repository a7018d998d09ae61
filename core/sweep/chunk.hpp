#pragma once

#include <cstddef>
#include <limits>
#include <optional>
#include <vector>

#include "core/sweep/options.hpp"
#include "core/sweep/subject.hpp"

namespace metamorphic {

/// A seed's part of a sweep, which lasts through all its passes.
struct SeedState {
  SeedFile file;
  /// Its place among the seeds, from which follows the shard of each of its packs.
  std::size_t index = 0;
  FileRecord* record = nullptr;
  /// One for each analyzer.
  std::vector<std::optional<Answer>> baselines;
  /// Whether a later pass may find packs to try.
  bool has_more = true;
};

/// The packs of each transform that one pass tries, by their rank.
struct Tranche {
  std::size_t first = 0;
  std::size_t end = std::numeric_limits<std::size_t>::max();
};

/// Sweeps seeds that are in memory together, so that small ones can share runs of an analyzer. An entry of
/// `benches` is empty if that analyzer does not work.
void sweep_chunk(const std::vector<SeedState*>& seeds, Tranche tranche,
                 const std::vector<std::optional<Bench>>& benches, const Workspace& workspace,
                 const SweepOptions& options, Workers& workers);

}  // namespace metamorphic
