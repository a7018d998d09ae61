#pragma once

#include <string>
#include <string_view>

#include "core/teeth/record.hpp"

namespace metamorphic {

/// The version of the format of teeth.json, which docs/teeth.md describes.
inline constexpr int teeth_schema = 1;

std::string to_teeth_json(const TeethRecord& record);
/// Throws UsageError.
TeethRecord from_teeth_json(std::string_view text);

}  // namespace metamorphic
