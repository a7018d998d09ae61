#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace metamorphic {

/// One line in which no character can command a terminal or start another line.
std::string printable(std::string_view text);

/// Words as a shell would need them typed.
std::string shell_command(const std::vector<std::string>& words);

/// "1 file", "12,000 files".
std::string counted(std::size_t count, std::string_view noun);

/// A message for the user, on stderr.
void say(std::string_view message);

}  // namespace metamorphic
