#pragma once

#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "languages/c_family/preprocessor/lexer.hpp"
#include "languages/c_family/preprocessor/macros.hpp"

namespace metamorphic::c {

/// The last token of the macro call that starts at `index`. What a call expands to may take arguments again.
std::size_t end_of_call(Tokens code, std::size_t index, const MacroTraits& macro);
Tokens call_at(Tokens code, std::size_t index, const MacroTraits& macro);

/// The traits of a call, with those of the macros that are passed to it by name.
MacroTraits traits_of_call(Tokens call, const Macros& macros);

/// The names that `##` may build anywhere in one file, without expanding its macros.
class PastedNames {
 public:
  PastedNames() = default;
  PastedNames(const std::vector<Token>& code, const Macros& macros);

  /// Whether a name can be put together from two or more pieces.
  [[nodiscard]] bool may_be(std::string_view name) const;
  /// The traits of all macros whose names may be built.
  [[nodiscard]] const MacroTraits& traits() const { return traits_; }

 private:
  void add_pieces(const MacroTraits& macro);

  std::unordered_set<std::string> pieces_;
  bool any_digits_ = false;
  MacroTraits traits_;
};

}  // namespace metamorphic::c
