#include "core/fixes/words.hpp"

#include <algorithm>

namespace metamorphic {

std::vector<std::string_view> split_into_words(std::string_view text) {
  std::vector<std::string_view> words;
  for (const auto* begin = std::ranges::find_if(text, is_name_byte); begin != text.end();) {
    const auto* end = std::find_if_not(begin, text.end(), is_name_byte);
    words.emplace_back(begin, end);
    begin = std::find_if(end, text.end(), is_name_byte);
  }
  return words;
}

std::size_t count_of_word(std::string_view text, std::string_view word) {
  const auto is_in_word = [&](std::size_t at) { return at < text.size() && is_name_byte(text[at]); };
  std::size_t count = 0;
  for (std::size_t at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1))
    count += !is_in_word(at - 1) && !is_in_word(at + word.size()) ? 1 : 0;
  return count;
}

Span with_whole_words(std::string_view text, Span span) {
  while (span.begin > 0 && is_name_byte(text[span.begin - 1])) --span.begin;
  while (span.end < text.size() && is_name_byte(text[span.end])) ++span.end;
  return span;
}

}  // namespace metamorphic
