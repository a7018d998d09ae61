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
  /// It applies to transforms that change one of these aspects, and to those with these names.
  std::vector<std::string> aspects;
  std::vector<std::string> transforms;
  /// Both directions, if not set.
  std::optional<Direction> direction;
  /// If set, it applies only to steps that introduce or remove a name in which this is found.
  std::optional<Pattern> names;
  std::string reason;
  /// The rule is not meant to react, but its makers accept that it does. Such a difference is shown as a
  /// note.
  bool is_limit = false;
};

/// The aspects of a program that a transform may declare that it changes.
inline std::vector<std::string> known_aspects() {
  return {"names", "order", "parentheses", "layout", "size", "spelling", "adjacency", "variables"};
}

}  // namespace metamorphic
