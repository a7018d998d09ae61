#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "core/syntax/symbol.hpp"

namespace metamorphic {

/// Neither is defined. The compiler's message about a call of one tells what is wrong.
void the_grammar_has_no_such_name();
void two_names_of_the_grammar_have_one_hash();

/// The names of a grammar's kinds, or of its fields. cmake/Grammars.cmake makes the literals that ask it.
template <std::size_t Count>
class KnownSymbols {
 public:
  explicit consteval KnownSymbols(const std::array<const char*, Count>& names) {
    std::ranges::transform(names, hashes_.begin(), [](const char* name) { return symbol(name).hash; });
    std::sort(hashes_.begin(), hashes_.end());
    if (std::adjacent_find(hashes_.begin(), hashes_.end()) != hashes_.end())
      two_names_of_the_grammar_have_one_hash();
  }

  [[nodiscard]] consteval Symbol checked(std::string_view name) const {
    const Symbol found = symbol(name);
    if (!std::binary_search(hashes_.begin(), hashes_.end(), found.hash)) the_grammar_has_no_such_name();
    return found;
  }

 private:
  std::array<std::uint32_t, Count> hashes_{};
};

}  // namespace metamorphic
