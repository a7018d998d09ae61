// Where the preprocessor can tell that two tokens were parted.

#include <algorithm>

#include "kinds/c.hpp"
#include "languages/c_family/keywords.hpp"
#include "languages/c_family/outline.hpp"
#include "languages/common/gaps.hpp"

namespace metamorphic::c {
namespace {

/// With all the parentheses after a word, since a macro may yield the name of another.
std::size_t end_of_arguments(Tokens code, std::size_t word) {
  while (text_at(code, word + 1) == "(") word = closing_parenthesis(code, word + 1);
  return word;
}

/// Any word before a parenthesis may be a macro that is not in sight. Its `#` keeps whether there is white
/// space between two tokens, but not which.
void pin_arguments(std::span<TokenGap> gaps, const FamilyUnit& unit) {
  Offset pinned_until = 0;
  for (std::size_t index = 0; index < unit.code.size(); ++index) {
    const Token& word = unit.code[index];
    if (!word.is_word()) continue;
    if (unit.macros.defines(word.text)) {
      index = end_of_arguments(unit.code, index);
      pin_gaps(gaps, {word.begin, unit.code[index].span().end}, guards::in_macro);
    } else if (word.begin >= pinned_until && !keywords().contains(word.text)) {
      pinned_until = unit.code[end_of_arguments(unit.code, index)].span().end;
      for (TokenGap& gap : gaps_in(gaps, {word.span().end, pinned_until})) {
        if (gap.span().size() == 0) gap.pin = &guards::in_macro;
      }
    }
  }
}

}  // namespace

std::vector<TokenGap> FamilyOutliner::find_gaps() const {
  std::vector<TokenGap> gaps = gaps_between_tokens(unit_.tree, [](Node node) {
    return node.is("string_literal"_k, "char_literal"_k, "raw_string_literal"_k);
  });
  // The lexer knows where a token ends, and leaves out those of directives.
  std::erase_if(gaps, [&](const TokenGap& gap) {
    const Tokens tokens = unit_.tokens(gap.left);
    return tokens.empty() || tokens.back().span().end != gap.left.end;
  });
  pin_arguments(gaps, unit_);
  // Since C++20, a line that starts with one of these words is a directive.
  const bool may_use_modules = std::ranges::any_of(
      unit_.code, [](const Token& token) { return is_any_of(token.text, {"module", "import"}); });
  for (TokenGap& gap : gaps) gap.takes_line_end = !may_use_modules;
  return gaps;
}

}  // namespace metamorphic::c
