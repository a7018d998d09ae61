#pragma once

// Source text, file names and messages may hold any bytes. Every format passes them through here, and then
// escapes its own syntax.

#include <cstddef>
#include <string>
#include <string_view>

namespace metamorphic {

/// Valid UTF-8 that XML allows, on one line. Control characters, and those that turn the direction of
/// writing, are spelled out as `\x1b` or `\u202e`. Bytes that are not UTF-8 become U+FFFD, as in the record.
std::string inert_line(std::string_view text);

/// The same for several lines, whose ends become LF.
std::string inert_lines(std::string_view text);

/// At most `bytes` of the text, cut between characters, and an ellipsis if there was more.
std::string clipped(std::string_view text, std::size_t bytes);

/// The length of UTF-8 text in UTF-16 code units, in which SARIF and JavaScript count columns.
std::size_t utf16_length(std::string_view text);

}  // namespace metamorphic
