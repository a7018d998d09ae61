#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/commands/commands.hpp"

namespace metamorphic {

/// The command that the words name, with its arguments filled in. Nothing for `--help` and `--version`, which
/// this answers. Throws UsageError.
std::optional<Command> parse_arguments(std::vector<std::string> words);

}  // namespace metamorphic
