#pragma once

#include <map>
#include <string>

#include "core/model/construct.hpp"
#include "core/transform.hpp"

namespace metamorphic::triggers {

// Those that several transforms have.

inline constexpr const char* block = "a block";
inline constexpr const char* branch = "a branch";
inline constexpr const char* loop = "a loop";
inline constexpr const char* switch_statement = "a switch";
inline constexpr const char* variable = "a value that passes through a variable";
inline constexpr const char* condition = "the form of a condition";
inline constexpr const char* comment = "a comment";
inline constexpr const char* lines = "where lines end";

TriggerOf always(Trigger trigger);
/// A step whose argument is not listed has the trigger `otherwise`.
TriggerOf by_argument(std::map<std::string, Trigger> listed, Trigger otherwise);

/// The outermost expression or statement with this span, or null.
const Construct* construct_at(const Model& model, Span span);

}  // namespace metamorphic::triggers
