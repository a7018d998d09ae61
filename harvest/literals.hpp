#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "languages/common/escapes.hpp"

namespace metamorphic {

/// What stands between the quotes of a literal, with the escapes that C, Java, C#, JavaScript and Python
/// share undone. Nothing, if it has another escape.
std::optional<std::string> unescaped(std::string_view content);

}  // namespace metamorphic
