#pragma once

#include <string>
#include <vector>

namespace metamorphic {

/// The whole program. Returns its exit status.
int run_command_line(const std::vector<std::string>& words);

}  // namespace metamorphic
