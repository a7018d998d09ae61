#pragma once

#include <string>

#include "cli/help.hpp"

namespace metamorphic {

/// In the macros of man(7).
std::string man_page(const ProgramHelp& help);

}  // namespace metamorphic
