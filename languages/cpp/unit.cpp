#include "languages/cpp/unit.hpp"

#include <algorithm>
#include <utility>

namespace metamorphic::cpp {

Unit::Unit(const Tree& parsed, std::string_view parsed_text, const c::Lexed& lexed, c::Macros known_macros,
           const Headers& included)
    : tree(parsed),
      disguise(parsed_text),
      code(lexed.code),
      directives(lexed.directives),
      macros(std::move(known_macros)),
      headers(included),
      pasted(lexed.code, macros),
      names(static_cast<Offset>(parsed_text.size())),
      roles(lexed.code.size()) {
  lexicon.add(code);
}

std::span<const c::Directive> Unit::directives_in(Span span) const {
  const auto begin = [](const c::Directive& directive) { return directive.span.begin; };
  return {std::ranges::lower_bound(directives, span.begin, {}, begin),
          std::ranges::lower_bound(directives, span.end, {}, begin)};
}

std::span<Role> Unit::roles_in(Span span) {
  const Tokens inside = tokens(span);
  return std::span(roles).subspan(inside.data() - code.data(), inside.size());
}

bool Unit::has_macro(Span span) const {
  return std::ranges::any_of(tokens(span), [&](const Token& token) { return macros.defines(token.text); });
}

bool Unit::mentions(std::string_view word) const {
  return lexicon.words.contains(word) || headers.lexicon().words.contains(word);
}

bool Unit::uses(std::string_view word) const {
  return lexicon.words.contains(word) || names.declared_in(NameTable::outside, word);
}

bool Unit::may_be_type(std::string_view word) const {
  return lexicon.types.contains(word) || headers.lexicon().types.contains(word);
}

std::optional<BindingId> Unit::local_at(ScopeId scope, const Token& word) const {
  const auto id = names.visible_at(scope, word.begin, word.text);
  return id && is_local(*id) ? id : std::nullopt;
}

void Unit::distrust(BindingId id, const Guard& reason) {
  names.pin(id, reason);
  names.binding(id).type = ValueType::unknown;
  names.binding(id).shared = true;
}

}  // namespace metamorphic::cpp
