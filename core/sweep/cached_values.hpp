#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "core/oracle/difference.hpp"
#include "core/step.hpp"
#include "core/sweep/runner.hpp"

namespace metamorphic {

/// Part of every key. It changes whenever the encoding does, or the way in which an analyzer's output is
/// read.
inline constexpr std::string_view cached_values_version = "6";

/// A reduced seed, and the sites and arguments of the steps to take in it.
struct Reduction {
  std::string seed;
  std::vector<Step> steps;
};

/// A finding of an earlier sweep, with the sites and arguments of the steps that showed it.
struct PastFinding {
  using Name = std::tuple<std::string, std::string, Kind>;

  std::string transform;
  std::string code;
  Kind kind = Kind::lost;
  std::vector<Step> steps;

  [[nodiscard]] Name name() const { return {transform, code, kind}; }
};

/// What is kept of the sweeps of one seed, the oldest first.
struct PastSweeps {
  /// Each covers the build and the options of a sweep that came to its end.
  std::vector<std::string> marks;
  std::vector<PastFinding> findings;
};

std::string encode(const Answer& answer);
std::string encode(const PastSweeps& past);
/// Only what decides which fixes of a variant are tested.
std::string encode(const FixResults& results);
std::string encode(const Reduction& reduction);
std::string encode(const std::vector<std::string>& words);
/// Nothing, if the bytes are not what `encode` wrote.
std::optional<Answer> decode_answer(std::string_view bytes);
std::optional<PastSweeps> decode_past_sweeps(std::string_view bytes);
std::optional<Reduction> decode_reduction(std::string_view bytes);
std::optional<std::vector<std::string>> decode_words(std::string_view bytes);

}  // namespace metamorphic
