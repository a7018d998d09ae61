#pragma once

#include <optional>
#include <vector>

#include "core/sweep/seed.hpp"

namespace metamorphic {

/// A seed and a variant of it that the guards allow and the check has passed.
struct Pair {
  Seed seed;
  std::vector<Step> steps;
  Rewritten variant;
  /// Where in the seed the difference lies, once that is known.
  Place shown_at;
};

/// Takes steps again from their sites and arguments. Nothing, if a guard or the check refuses.
std::optional<Pair> retake(Seed seed, const Transform& transform, const std::vector<Step>& steps);

/// The pair without some of its seed's text. It keeps the surroundings, which the text may no longer ask for.
std::optional<Pair> cut(const Pair& pair, const Transform& transform, const std::vector<Span>& cuts);

/// Deletes spans, which may overlap.
Rewritten without(std::string_view text, std::vector<Span> cuts);

}  // namespace metamorphic
