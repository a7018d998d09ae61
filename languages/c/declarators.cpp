#include "languages/c/declarators.hpp"

#include <algorithm>
#include <utility>

#include "kinds/c.hpp"
#include "languages/c_family/keywords.hpp"

namespace metamorphic::c {
namespace {

ValueType arithmetic_type(const std::vector<std::string_view>& words) {
  if (words.empty() ||
      !std::ranges::all_of(words, [](auto word) { return arithmetic_keywords().contains(word); })) {
    return ValueType::unknown;
  }
  const bool floating =
      std::ranges::any_of(words, [](auto word) { return word == "float" || word == "double"; });
  return floating ? ValueType::floating : ValueType::integer;
}

ValueType base_type(Unit& unit, Node type, ScopeId scope) {
  if (type.is("struct_specifier"_k, "union_specifier"_k)) return ValueType::record;
  if (type.is("enum_specifier"_k)) return ValueType::integer;

  std::vector<std::string_view> words;
  for (const Token& token : unit.tokens(type.span())) {
    if (token.text == "const" || unit.is_blanked(unit.index_of(token))) continue;
    const MacroTraits* macro = unit.macros.traits(token.text);
    if (macro != nullptr && macro->computes) return ValueType::unknown;
    if (macro != nullptr) words.insert(words.end(), macro->pieces.begin(), macro->pieces.end());
    if (macro == nullptr) words.push_back(token.text);
  }
  if (words.size() == 1) {
    const Headers::Declared alias = unit.meaning(scope, type.span().begin, words[0]);
    if (alias.kind == BindingKind::type) return alias.type;
  }
  return arithmetic_type(words);
}

bool always_means_static(std::string_view word, const Macros& macros) {
  return is_annotation(word, macros) &&
         std::ranges::all_of(macros.definitions(word), [](const Directive* definition) {
           return std::ranges::find(definition->tokens, "static", &Token::text) != definition->tokens.end();
         });
}

/// The tokens of a declaration, with the annotation macros before it and without a function's body.
Tokens declaration_tokens(const Unit& unit, Node declaration) {
  const Node body = declaration.child("body"_f);
  return unit.tokens(
      {unit.annotated_begin(declaration.span()), body ? body.span().begin : declaration.span().end});
}

bool is_active_word(std::string_view word, std::string_view next) {
  static const WordSet attributes(
      "cleanup __cleanup__ alias __alias__ weakref __weakref__ asm __asm __asm__ vector_size __vector_size__ "
      "ext_vector_type");
  return is_volatile_word(word) || (next == "(" && attributes.contains(word));
}

}  // namespace

Declarator read_declarator(Node node) {
  if (node.is("init_declarator"_k)) node = node.child("declarator"_f);
  Declarator result{.end = node.span().end};
  bool has_suffix = false;
  while (node && !node.is("identifier"_k, "type_identifier"_k, "field_identifier"_k, "primitive_type"_k)) {
    if (node.is("pointer_declarator"_k)) {
      result.derived = ValueType::pointer;
    } else if (node.is("array_declarator"_k, "function_declarator"_k)) {
      result.has_outer_suffix = std::exchange(has_suffix, true);
      result.derived = node.is("array_declarator"_k) ? ValueType::array : ValueType::function;
      result.parameters = node.child("parameters"_f);
    } else if (!node.is("parenthesized_declarator"_k, "attributed_declarator"_k)) {
      return result;
    }
    const Node inner = node.child("declarator"_f);
    node = inner ? inner : node.first_child();
  }
  result.name = node;
  return result;
}

Specifiers read_specifiers(Unit& unit, Node declaration, ScopeId scope) {
  Specifiers result{.type = base_type(unit, declaration.child("type"_f), scope)};
  for (const Node child : declaration.children()) {
    if (!child.is("storage_class_specifier"_k)) continue;
    result.is_static |= child.text() == "static";
    result.is_extern |= child.text() == "extern";
    result.is_uncertain |= unit.macros.defines(child.text()) && (result.is_static || result.is_extern);
  }

  const Tokens tokens = declaration_tokens(unit, declaration);
  bool after_initializer = false;
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    const std::string_view word = tokens[index].text;
    after_initializer |= word == "=";
    if (!tokens[index].is_word()) continue;
    result.is_active |= is_active_word(word, text_at(tokens, index + 1));
    result.never_returns |= word == "_Noreturn" || word == "noreturn" || word == "__noreturn__";
    const MacroTraits* macro = unit.macros.traits(word);
    if (macro == nullptr || !macro->qualifies || after_initializer) continue;
    (always_means_static(word, unit.macros) ? result.is_static : result.is_uncertain) = true;
  }
  return result;
}

ValueType type_of(const Specifiers& specifiers, const Declarator& declarator) {
  if (declarator.derived == ValueType::function) return ValueType::function;
  if (specifiers.is_active || specifiers.is_uncertain) return ValueType::unknown;
  return declarator.derived.value_or(specifiers.type);
}

}  // namespace metamorphic::c
