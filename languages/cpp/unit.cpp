#include "languages/cpp/unit.hpp"

#include <algorithm>
#include <utility>

#include "languages/cpp/keywords.hpp"

namespace metamorphic::cpp {
namespace {

/// Whether a word of a template's head follows a concept, as the `T` of `std::integral T` does.
bool is_constrained_type(const Unit& unit, std::size_t index) {
  const Token& before = unit.code[index - (unit.code[index - 1].text == "..." ? 2 : 1)];
  return unit.code[index].is_word() && is_any_of(text_at(unit.code, index + 1), {",", ">", "="}) &&
         (before.text == ">" || (before.is_word() && !keywords().contains(before.text) &&
                                 !integer_aliases().contains(before.text) && !unit.may_be_type(before.text)));
}

void add_template_parameters(Unit& unit, std::size_t index) {
  const Tokens code = unit.code;
  for (int angles = 0, parentheses = 0; index < code.size() && code[index].text != ";"; ++index) {
    const std::string_view text = code[index].text;
    parentheses += static_cast<int>(text == "(") - static_cast<int>(text == ")");
    if (parentheses == 0 && text_at(code, index + 1) != "=")
      angles += static_cast<int>(text == "<") - static_cast<int>(text == ">");
    if (angles == 0) return;
    unit.rules.template_parameters.insert(text);
    if (const c::MacroTraits* macro = unit.macros.traits(text))
      unit.rules.template_parameters.insert(macro->names.begin(), macro->names.end());
    if (angles == 1 && is_constrained_type(unit, index)) unit.lexicon.types.insert(text);
  }
}

/// A macro that declares a type may give a name such as `size_t` another meaning.
void add_types_of_macro(Unit& unit, std::size_t index, const c::MacroTraits& macro) {
  const auto declares_type = [](std::string_view word) {
    return is_any_of(word, {"class", "enum", "struct", "typedef", "typename", "union", "using"});
  };
  if (std::ranges::none_of(macro.pieces, declares_type)) return;
  const auto add = [&](std::string_view word) {
    if (integer_aliases().contains(word)) unit.lexicon.types.insert(word);
  };
  std::ranges::for_each(macro.names, add);
  std::ranges::for_each(c::call_at(unit.code, index, macro), add, &Token::text);
}

}  // namespace

Unit::Unit(c::ParsedFile file, const std::shared_ptr<const Headers>& included, bool is_closed_world)
    : FamilyUnit(std::move(file), included, is_closed_world), headers(*included), roles(code.size()) {
  lexicon.add(code);
  for (std::size_t index = 0; index < code.size(); ++index) {
    if (code[index].text == "template" && text_at(code, index + 1) == "<")
      add_template_parameters(*this, index + 1);
    if (const c::MacroTraits* macro = macros.traits(code[index].text))
      add_types_of_macro(*this, index, *macro);
  }
}

std::span<Role> Unit::roles_in(Span span) {
  const Tokens inside = tokens(span);
  return std::span(roles).subspan(inside.data() - code.data(), inside.size());
}

bool Unit::mentions(std::string_view word) const {
  return lexicon.words.contains(word) || headers.mentions(word);
}

bool Unit::calls_know_lines() const {
  return mentions("source_location") || mentions("__builtin_LINE");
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

void Unit::hide(Span span) {
  for (Role& role : roles_in(span)) role.kind = Role::Kind::unparsed;
}

void Unit::distrust(BindingId id, const Guard& reason) {
  names.pin(id, reason);
  names.binding(id).type = ValueType::unknown;
  names.binding(id).shared = true;
}

}  // namespace metamorphic::cpp
