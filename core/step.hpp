#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/syntax/edit.hpp"

namespace metamorphic {

/// Something that a step needs to itself, or needs others to leave alone. The transform chooses the keys.
struct Claim {
  std::uint64_t key = 0;
  bool exclusive = true;
};

/// One rewrite of a seed. The transform, the site and the argument identify it; the rest follows from them.
struct Step {
  std::string transform;
  Span site;
  /// What the transform chose at the site, such as the new name.
  std::string argument;

  /// For a reader: "rename `i` to `this`, which is also a C++ keyword".
  std::string description;
  /// The names that it removes or introduces, for rules that are meant to react to certain names.
  std::vector<std::string> names;
  std::vector<Edit> edits;
  /// Two steps share a variant only if their claims agree: then they are sound together, and neither masks
  /// the other.
  std::vector<Claim> claims;
  /// Whether steps like it often change a diagnostic. Such a step is tried, and suspected, before others.
  bool is_bold = false;
};

/// What some steps do, in a line.
std::string describe(const std::vector<Step>& steps);

}  // namespace metamorphic
