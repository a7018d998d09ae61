#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/syntax/query.hpp"
#include "core/transform.hpp"
#include "transforms/recipes/conditions.hpp"

namespace metamorphic {

/// A transform that is data. docs/writing-transforms.md describes its parts.
struct Recipe {
  struct Requirement {
    std::string capture;
    const Condition* condition = nullptr;
  };

  TransformInfo info;
  Query query;
  /// `@name` stands for a capture, and `@@` for `@`.
  std::string replacement;
  std::vector<Requirement> requirements;
};

/// The capture that a step replaces.
inline constexpr std::string_view site_capture = "site";

/// Throws UsageError if the replacement names a capture that the query lacks.
std::unique_ptr<Transform> make_transform(Recipe recipe);

}  // namespace metamorphic
