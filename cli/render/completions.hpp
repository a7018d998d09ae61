#pragma once

#include <string>

#include "cli/help.hpp"

namespace metamorphic {

// Each script asks the program for the names of analyzers and transforms, so it offers the user's own too.
std::string bash_completions(const ProgramHelp& help);
std::string zsh_completions(const ProgramHelp& help);
std::string fish_completions(const ProgramHelp& help);

}  // namespace metamorphic
