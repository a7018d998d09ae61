#pragma once

// Words, as far as they can be told without a language: runs of letters, digits, `_` and `$`.

#include <cstddef>
#include <string_view>
#include <vector>

#include "core/syntax/span.hpp"

namespace metamorphic {

constexpr bool is_byte_of_word(char byte) {
  return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || (byte >= '0' && byte <= '9') ||
         byte == '_' || byte == '$' || static_cast<unsigned char>(byte) >= 0x80U;
}

/// They point into the text.
std::vector<std::string_view> split_into_words(std::string_view text);

std::size_t count_of_word(std::string_view text, std::string_view word);

/// With the words that it cuts or touches.
Span with_whole_words(std::string_view text, Span span);

}  // namespace metamorphic
