#pragma once

#include <string>
#include <string_view>

namespace metamorphic {

/// The hunks of a unified diff, without the two lines that name the files.
std::string unified_diff(std::string_view before, std::string_view after);

}  // namespace metamorphic
