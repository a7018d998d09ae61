#pragma once

#include <utility>
#include <vector>

#include "core/evidence/record.hpp"
#include "core/sweep/judge.hpp"
#include "core/sweep/runner.hpp"
#include "core/sweep/seed.hpp"

namespace metamorphic {

/// An analyzer that has passed its canary, with what runs it and what judges it.
struct Bench {
  Runner& runner;
  const Judge& judge;
};

/// A difference that a search has traced to its steps, and that is yet to be confirmed.
struct Lead {
  const Transform* transform = nullptr;
  Steps steps;
  std::uint64_t rank = 0;
  Difference difference;
  std::size_t variant_count = 0;
};

/// A seed that one analyzer has analysed, and what its variants have shown so far.
struct Subject {
  const Seed* seed = nullptr;
  const Answer* baseline = nullptr;
  Check check;
  std::vector<Lead> leads;
  /// Each step that is done with, and whether an analyzer saw it. If not, its variant failed its check.
  std::vector<std::pair<const Step*, bool>> settled_steps;
  /// Diagnostics that one run on a text gave and another did not, with their places in the seed.
  std::vector<Diagnostic> unsteady;
};

/// Steps of one transform, to try together on one subject.
struct Pack {
  Subject* subject = nullptr;
  const Transform* transform = nullptr;
  /// The first step that the transform proposed for the seed.
  const Step* first_proposed = nullptr;
  Steps steps;
};

}  // namespace metamorphic
