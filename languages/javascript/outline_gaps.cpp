// A line end inserts a semicolon only before a token that could not go on with the statement, or where the
// grammar says "no line terminator here". The words below cover the latter, for TypeScript too.

#include <array>

#include "languages/common/gaps.hpp"
#include "languages/javascript/outline.hpp"

namespace metamorphic::javascript {
namespace {

bool needs_more_on_its_line(std::string_view token) {
  static const WordSet words(
      "abstract accessor asserts async await break const continue declare default export get global import "
      "in interface let module namespace new out override private protected public readonly return set "
      "static throw type using yield");
  // With a line end after it, TypeScript takes the `>` of `a < b, c > d` to close type arguments, and the dot
  // of `a.b as T` to lack its name.
  return words.contains(token) || token.find_first_not_of('>') == std::string_view::npos ||
         token.ends_with('.');
}

bool cannot_start_a_line(std::string_view token) {
  static constexpr std::array<std::string_view, 15> tokens{"++",   "--", "=>", "!",         "?",
                                                           "[",    "<",  "as", "assert",    "extends",
                                                           "from", "is", "of", "satisfies", "with"};
  return std::ranges::count(tokens, token) > 0;
}

}  // namespace

std::vector<TokenGap> ScriptOutliner::find_gaps() const {
  std::vector<TokenGap> gaps = gaps_between_tokens(unit_.tree, [](Node node) {
    return node.is("string"_k, "template_string"_k, "template_literal_type"_k, "regex"_k, "jsx_element"_k,
                   "jsx_self_closing_element"_k);
  });
  const std::string& text = unit_.tree.text();
  for (TokenGap& gap : gaps) {
    const std::string_view last = gap.left.of(text);
    const std::string_view next = gap.right.of(text);
    gap.takes_line_end = !needs_more_on_its_line(last) && !cannot_start_a_line(next);
    if (!unit_.is_typescript) continue;
    // Our grammar would end a signature or the head of a namespace, and part `new A<T>` from its arguments.
    if (next == "(" || next == "{") gap.takes_line_end = false;
    if (last == ">" && next == "(") gap.pin = &guards::not_understood;
  }
  for (const ScopeFacts& scope : unit_.scopes) {
    if (scope.printed) pin_gaps(gaps, scope.owner.span(), guards::reflection);
  }
  return gaps;
}

}  // namespace metamorphic::javascript
