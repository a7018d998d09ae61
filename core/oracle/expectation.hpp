#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/support/pattern.hpp"

namespace metamorphic {

enum class Direction : std::uint8_t { lost, gained };

/// A profile's statement that some rules are meant to react to a kind of rewrite.
struct Expectation {
  /// Codes, in which `*` stands for any characters.
  std::vector<std::string> rules;
  /// It applies to transforms that change this aspect, or to the one with this name. One of the two is set.
  std::string aspect;
  std::string transform;
  /// Both directions, if not set.
  std::optional<Direction> direction;
  /// If set, it applies only to steps that introduce or remove a name in which this is found.
  std::optional<Pattern> names;
  std::string reason;
};

/// The aspects of a program that a transform may declare that it changes.
inline std::vector<std::string> known_aspects() {
  return {"names", "order", "parentheses", "layout"};
}

}  // namespace metamorphic
