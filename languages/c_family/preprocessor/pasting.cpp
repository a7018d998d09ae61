#include "languages/c_family/preprocessor/pasting.hpp"

#include <algorithm>

#include "languages/common/words.hpp"

namespace metamorphic::c {

std::size_t end_of_call(Tokens code, std::size_t index, const MacroTraits& macro) {
  while (macro.takes_arguments && text_at(code, index + 1) == "(")
    index = closing_parenthesis(code, index + 1);
  return index;
}

MacroTraits traits_of_call(Tokens call, const Macros& macros) {
  MacroTraits total = *macros.traits(call[0].text);
  for (std::size_t index = 1; index < call.size(); ++index) {
    const MacroTraits* passed = macros.traits(call[index]);
    if (passed != nullptr && (text_at(call, index + 1) != "(" || passed->ends_in_name)) total.add(*passed);
  }
  return total;
}

PastedNames::PastedNames(const std::vector<Token>& code, const Macros& macros) {
  for (std::size_t index = 0; index < code.size(); ++index) {
    const MacroTraits* macro = macros.traits(code[index]);
    if (macro == nullptr) continue;
    const auto call = call_at(code, index, *macro);
    if (!traits_of_call(call, macros).pastes) continue;
    for (const Token& token : call) {
      if (token.is_word() || token.kind == Token::Kind::number) pieces_.emplace(token.text);
      if (const MacroTraits* inner = macros.traits(token.text)) add_pieces(*inner);
    }
  }
  if (pieces_.empty()) return;

  // A built name may be a macro, whose body brings further pieces.
  std::vector<std::string_view> unbuilt = macros.all_names();
  for (std::size_t known = 0; known != pieces_.size();) {
    known = pieces_.size();
    std::erase_if(unbuilt, [&](std::string_view name) {
      if (!may_be(name)) return false;
      traits_.add(*macros.traits(name));
      add_pieces(*macros.traits(name));
      return true;
    });
  }
}

void PastedNames::add_pieces(const MacroTraits& macro) {
  for (const std::string_view piece : macro.pieces) pieces_.emplace(piece);
  any_digits_ |= macro.positional;
}

bool PastedNames::may_be(std::string_view name) const {
  if (pieces_.empty()) return false;
  std::vector<bool> piece_ends_at(name.size() + 1);
  piece_ends_at[0] = true;
  for (std::size_t begin = 0; begin < name.size(); ++begin) {
    if (!piece_ends_at[begin]) continue;
    if (any_digits_ && is_digit(name[begin])) piece_ends_at[begin + 1] = true;
    for (std::size_t end = begin + 1; end <= name.size() - (begin == 0 ? 1 : 0); ++end) {
      if (pieces_.contains(std::string(name.substr(begin, end - begin)))) piece_ends_at[end] = true;
    }
  }
  return piece_ends_at.back();
}

Tokens call_at(Tokens code, std::size_t index, const MacroTraits& macro) {
  return code.subspan(index, end_of_call(code, index, macro) + 1 - index);
}

}  // namespace metamorphic::c
