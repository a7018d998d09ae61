#pragma once

#include <string>
#include <vector>

#include "drivers/run/command_line.hpp"

namespace metamorphic {

/// One command that does for a reader of a finding what a run does for the one file of `invocation`.
std::vector<std::string> command_by_hand(const Profile& profile, Invocation invocation);

}  // namespace metamorphic
