#pragma once

#include <string>
#include <string_view>

namespace metamorphic {

/// Appends a code point in UTF-8, or nothing if it lies beyond Unicode.
void append_utf8(std::string& text, char32_t point);

/// The inside of a Python or JavaScript string, with each escape by number as its character and continued
/// lines joined. Any other escape becomes a space, since it is no part of a name.
std::string with_escapes_read(std::string_view text);

}  // namespace metamorphic
