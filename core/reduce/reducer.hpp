#pragma once

#include "core/reduce/pair.hpp"
#include "core/sweep/subject.hpp"

namespace metamorphic {

struct ReductionGoal {
  const Transform& transform;
  /// The kind and code that a smaller pair must still show.
  const Difference& difference;
  const Bench& bench;
  /// What the first seed cost to analyse.
  Cost cost;
  Deadline deadline;
};

/// Shrinks a pair to its fewest steps, and then its seed along the tree. Every pair on the way compiles if
/// the first did, passes the same guards and check, and shows the difference.
Pair reduce(Pair pair, const ReductionGoal& goal);

}  // namespace metamorphic
