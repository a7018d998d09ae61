#include "languages/c_family/unit.hpp"

#include <algorithm>
#include <utility>

#include "languages/c_family/keywords.hpp"

namespace metamorphic::c {

FamilyUnit::FamilyUnit(ParsedFile file, std::shared_ptr<const Includes> included, bool is_closed_world)
    : UnitBase(std::move(file.tree), is_closed_world),
      source(std::move(file.source)),
      includes(std::move(included)),
      code(std::move(file.lexed.code)),
      directives(std::move(file.lexed.directives)),
      macros(std::move(file.macros)),
      disguise(std::move(file.disguise)),
      pasted(code, macros) {}

bool FamilyUnit::says(Span span, std::string_view word) const {
  return std::ranges::count(tokens(span), word, &Token::text) > 0;
}

bool FamilyUnit::may_say(Span span, std::string_view word) const {
  return std::ranges::any_of(tokens({annotated_begin(span), span.end}), [&](const Token& token) {
    const MacroTraits* macro = macros.traits(token);
    return token.text == word || (macro != nullptr && std::ranges::count(macro->pieces, word) > 0);
  });
}

bool FamilyUnit::may_say_any(Span span, std::initializer_list<std::string_view> words) const {
  return std::ranges::any_of(words, [&](std::string_view word) { return may_say(span, word); });
}

Offset FamilyUnit::annotated_begin(Span span) const {
  for (std::size_t first = index_at(span.begin); is_blanked(first - 1); --first)
    span.begin = code[first - 1].begin;
  return span.begin;
}

bool FamilyUnit::has_macro(Span span) const {
  return std::ranges::any_of(tokens(span), [&](const Token& token) { return macros.defines(token.text); });
}

std::span<const Directive> FamilyUnit::directives_in(Span span) const {
  const auto begin = [](const Directive& directive) { return directive.span.begin; };
  return {std::ranges::lower_bound(directives, span.begin, {}, begin),
          std::ranges::lower_bound(directives, span.end, {}, begin)};
}

/// No binding stands for a qualified name, and no token for the words of a macro.
bool FamilyUnit::observes_floats() const {
  const WordSet& words = floating_state_words();
  return std::ranges::any_of(
             code, [&](const Token& token) { return token.is_word() && words.contains(token.text); }) ||
         std::ranges::any_of(words.list(), [&](std::string_view word) {
           return names.declared_in(NameTable::outside, word).has_value();
         });
}

}  // namespace metamorphic::c
