#pragma once

#include <string_view>
#include <unordered_set>
#include <vector>

namespace metamorphic {

constexpr bool is_digit(char byte) {
  return byte >= '0' && byte <= '9';
}

/// Every byte outside ASCII counts as a letter.
constexpr bool is_word_byte(char byte) {
  return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || is_digit(byte) || byte == '_' ||
         static_cast<unsigned char>(byte) >= 0x80;
}

/// The runs of word bytes in a text.
std::vector<std::string_view> words_in(std::string_view text);

/// A fixed set of words, written as one literal with spaces between them.
class WordSet {
 public:
  explicit WordSet(std::string_view words) : list_(words_in(words)), set_(list_.begin(), list_.end()) {}

  [[nodiscard]] bool contains(std::string_view word) const { return set_.contains(word); }
  [[nodiscard]] const std::vector<std::string_view>& list() const { return list_; }

 private:
  std::vector<std::string_view> list_;
  std::unordered_set<std::string_view> set_;
};

}  // namespace metamorphic
