#pragma once

#include <string_view>

namespace metamorphic {

std::string_view version();

}  // namespace metamorphic
