#include "languages/common/words.hpp"

#include <algorithm>

namespace metamorphic {

std::vector<std::string_view> words_in(std::string_view text) {
  std::vector<std::string_view> words;
  for (std::size_t begin = 0; begin < text.size(); ++begin) {
    std::size_t end = begin;
    while (end < text.size() && is_word_byte(text[end])) ++end;
    if (end > begin) words.push_back(text.substr(begin, end - begin));
    begin = end;
  }
  return words;
}

bool has_word(std::string_view text, std::string_view word) {
  return std::ranges::count(words_in(text), word) > 0;
}

bool WordSet::occurs_in(std::string_view text) const {
  return std::ranges::any_of(words_in(text), [&](std::string_view word) { return contains(word); });
}

}  // namespace metamorphic
