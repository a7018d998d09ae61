#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace metamorphic {

/// The width that output is made for, whatever it is printed on.
inline constexpr std::size_t screen_columns = 110;

/// The rows that whole lines take at that width. Colours take none.
std::size_t rows_of(std::string_view lines);

/// With the SGR parameters `style`, if standard output is a terminal that wants colours.
std::string styled(const char* style, const std::string& text);

/// One line in which no character can command a terminal or start another line.
std::string printable(std::string_view text);

/// Words as a shell would need them typed.
std::string shell_command(const std::vector<std::string>& words);

/// "12,000".
std::string figure(std::size_t count);

/// "1 file", "12,000 files".
std::string counted(std::size_t count, std::string_view noun);

/// A message for the user, on stderr.
void say(std::string_view message);

}  // namespace metamorphic
