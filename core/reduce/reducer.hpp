#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "core/reduce/pair.hpp"
#include "core/support/deadline.hpp"
#include "core/support/workers.hpp"

namespace metamorphic {

using Candidates = std::vector<std::optional<Pair>>;

struct ReductionGoal {
  const Transform& transform;
  /// Empties each candidate that no longer shows what the first pair did. In the others it may note where.
  std::function<void(Candidates&)> keep_showing;
  Workers& workers;
  Deadline deadline;
  bool variant_must_compile = true;
};

/// Shrinks a pair to its fewest steps, and then its seed along the tree. Every pair on the way compiles if
/// the first did, passes the same guards and check, and shows the same.
Pair reduce(Pair pair, const ReductionGoal& goal);

}  // namespace metamorphic
