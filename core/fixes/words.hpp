#pragma once

// Words, as far as they can be told without a language: runs of letters, digits, `_` and `$`.

#include <cstddef>
#include <string_view>
#include <vector>

#include "core/support/word_bytes.hpp"
#include "core/syntax/span.hpp"

namespace metamorphic {

/// They point into the text.
std::vector<std::string_view> split_into_words(std::string_view text);

std::size_t count_of_word(std::string_view text, std::string_view word);

/// With the words that it cuts or touches.
Span with_whole_words(std::string_view text, Span span);

}  // namespace metamorphic
