#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/syntax/edit.hpp"

namespace metamorphic {

/// The hunks of a unified diff, without the two lines that name the files.
std::string unified_diff(std::string_view before, std::string_view after);

/// The edits that turn one text into the other, as whole lines: one for each line or run of lines that
/// differs.
std::vector<Edit> line_edits(std::string_view before, std::string_view after);

}  // namespace metamorphic
