#pragma once

#include <initializer_list>
#include <string_view>
#include <unordered_map>
#include <utility>

#include "languages/common/words.hpp"

namespace metamorphic {

/// Words whose mere presence in a file sets a flag of its unit, and so makes the front end more careful. No
/// step may bring one in.
template <typename Unit>
class Telltales {
 public:
  /// Each flag comes with its words, as one literal with spaces between them.
  Telltales(std::initializer_list<std::pair<bool Unit::*, std::string_view>> lists) {
    for (const auto& [flag, words] : lists) {
      for (const std::string_view word : words_in(words)) flags_.emplace(word, flag);
    }
  }

  void note(Unit& unit, std::string_view word) const {
    for (auto [entry, end] = flags_.equal_range(word); entry != end; ++entry) unit.*entry->second = true;
  }
  [[nodiscard]] bool contains(std::string_view word) const { return flags_.contains(word); }

 private:
  std::unordered_multimap<std::string_view, bool Unit::*> flags_;
};

}  // namespace metamorphic
