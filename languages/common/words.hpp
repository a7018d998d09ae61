#pragma once

#include <string_view>
#include <unordered_set>
#include <vector>

#include "core/support/word_bytes.hpp"

namespace metamorphic {

/// The runs of word bytes in a text.
std::vector<std::string_view> words_in(std::string_view text);

bool has_word(std::string_view text, std::string_view word);

/// The words point into the text.
template <typename Set>
void add_words(Set& set, std::string_view text) {
  for (const std::string_view word : words_in(text)) set.insert(word);
}

/// Whether the part stands anywhere in the text, as a word or not.
constexpr bool has_part(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

/// A fixed set of words, written as one literal with spaces between them.
class WordSet {
 public:
  explicit WordSet(std::string_view words) : list_(words_in(words)), set_(list_.begin(), list_.end()) {}

  [[nodiscard]] bool contains(std::string_view word) const { return set_.contains(word); }
  /// Whether any word of a text is one of them.
  [[nodiscard]] bool occurs_in(std::string_view text) const;
  [[nodiscard]] const std::vector<std::string_view>& list() const { return list_; }

 private:
  std::vector<std::string_view> list_;
  std::unordered_set<std::string_view> set_;
};

}  // namespace metamorphic
