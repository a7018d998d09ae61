#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/evidence/record.hpp"

namespace metamorphic {

using Counts = std::map<std::string, std::size_t>;

/// How much one analyzer was tested. As a gate's limits, the same numbers are its floors and ceilings. They
/// are counts, since a ratio improves when something is deleted.
struct Measures {
  std::string version;
  std::string platform;
  /// `functions-measured` and `rules-fired`.
  Counts at_least;
  /// By transform. These are floors too.
  Counts steps;
  /// `unverifiable-objects`, and `dead-rules` if the analyzer lists its rules.
  Counts at_most;
  /// The codes that `rules-fired` counts. They are no limit, and only tell which went silent.
  std::set<std::string> fired;
};

/// By the name of the analyzer.
using Floors = std::map<std::string, Measures>;

Floors measure(const SweepRecord& record);

/// A limit that a sweep does not keep.
struct Breach {
  enum class Of : std::uint8_t { floor, ceiling, missing_analyzer, missing_floors };

  Of of = Of::floor;
  std::string analyzer;
  std::string measure;
  std::size_t limit = 0;
  /// Nothing, if the sweep could not count it.
  std::optional<std::size_t> value;
  /// For a limit on rules: those that fired when it was set, and no longer do.
  std::vector<std::string> silent;
};

std::vector<Breach> breaches_of(const Floors& floors, const Floors& today);

/// Today's values where they are at least as strict, and the old limits elsewhere.
Floors tightened(Floors floors, const Floors& today);

}  // namespace metamorphic
