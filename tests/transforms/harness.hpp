#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/sweep/seed.hpp"

namespace metamorphic::testing {

/// Loads a text as the language of the ending in `file_name`, with the real preprocessor.
Seed seed_of(std::string_view file_name, std::string text, bool closed_world = false);

/// Renames the binding whose name follows the `§` in a text. The result is `allowed`, or the name of the
/// guard. A variant that fails its check gives `failed-check`.
std::string try_rename(std::string_view file_name, std::string marked, std::string_view name,
                       bool closed_world = false);

/// Swaps the statement that follows the `§` with the one before it. The result is as for `try_rename`.
std::string try_swap(std::string_view file_name, std::string marked, bool closed_world = false);

/// Applies a transform to the construct between `«` and `»`. The result is the variant of its first step, or
/// of the one with this argument, cut down to what stands between `▼` and `▲` if the text has these marks.
/// Otherwise it is the name of the guard, `failed-check`, or `no-site`.
std::string try_rewrite(std::string_view transform, std::string_view file_name, std::string marked,
                        std::string_view argument = "", bool closed_world = false);

/// Of the built-in ones.
std::vector<std::string> names_of_languages();

const Transform& transform_named(std::string_view name);

/// The texts of all variants with one step.
std::vector<std::string> variants_of(const Seed& seed, const Transform& transform);

}  // namespace metamorphic::testing
