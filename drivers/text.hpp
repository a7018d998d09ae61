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

}  // namespace metamorphic
