#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace metamorphic {

/// The parts between separators that are not empty.
std::vector<std::string_view> split(std::string_view text, char separator);

std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

std::string_view without_byte_order_mark(std::string_view text);

bool matches_any(const std::vector<std::string>& globs, std::string_view text);

/// The first and last lines of a program's output, on one line and short enough for a message.
std::string excerpt(std::string_view output);

/// The number of the first line with bytes that are not UTF-8, or 0.
std::size_t first_line_not_utf8(std::string_view text);

/// No module or class has this sign in its name, so a file that gets it cannot come to answer an import.
inline constexpr char plain_stand_in = '+';

/// A file's name with a stand-in for each byte that some analyzer takes for a pattern or a separator, or
/// garbles in its report.
std::string plain_name(std::string name);

}  // namespace metamorphic
