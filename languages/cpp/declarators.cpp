#include "languages/cpp/declarators.hpp"

#include <algorithm>

#include "kinds/cpp.hpp"
#include "languages/c_family/declaration_index.hpp"
#include "languages/cpp/keywords.hpp"
#include "languages/cpp/macros.hpp"

namespace metamorphic::cpp {
namespace {

/// Whether the argument that starts at a token cannot be the declaration of a parameter.
bool is_surely_expression(const Unit& unit, std::size_t index, ScopeId scope) {
  const Token& first = unit.code[index];
  if (!first.is_word()) return !is_any_of(first.text, {":", "[", "...", ")"});
  if (unit.macros.defines(first.text)) return false;
  static const WordSet operators(
      "this new nullptr true false sizeof static_cast reinterpret_cast const_cast");
  return operators.contains(first.text) || is_any_of(text_at(unit.code, index + 1), {".", "->"}) ||
         (unit.local_at(scope, first) && !is_scope_operator(unit.code, index + 1));
}

bool has_initialiser(Tokens condition) {
  return std::ranges::adjacent_find(condition, [](const Token& before, const Token& token) {
           return token.text == "{" || (token.text == "=" && !is_any_of(before.text, {"!", "<", ">"}));
         }) != condition.end();
}

bool may_be_function_type(const Unit& unit, Node type) {
  const bool is_qualified = type.is("qualified_identifier"_k);
  type = c::last_part_of(type);
  // The library's members, such as `type` and `iterator`, have too many namesakes to go by.
  return type.is("decltype"_k) || unit.lexicon.function_types.contains(type.text()) ||
         (!is_qualified && unit.headers.lexicon().function_types.contains(type.text()));
}

}  // namespace

bool starts_type(const Unit& unit, std::string_view word) {
  static const WordSet others(
      "float double void auto const volatile typename decltype typeof __typeof __typeof__ __int128 "
      "__int128_t "
      "__uint128_t __float128 _Float16 _Complex");
  return unit.may_be_type(word) || integer_keywords().contains(word) || others.contains(word);
}

bool may_be_variable(const Unit& unit, Node declarator) {
  const Node first = read_declarator(declarator).parameters.first_child();
  const Node type = c::last_part_of(first.child("type"_f));
  return declarator.parent().is("declaration"_k) && type.is("type_identifier"_k) &&
         (!unit.may_be_type(type.text()) || unit.values.contains(type.text()));
}

Declarator read_declarator(Node node) {
  Declarator result;
  if (node.is("init_declarator"_k)) {
    result.value = node.child("value"_f);
    node = node.child("declarator"_f);
  }
  result.end = node.span().end;
  while (node.is("pointer_declarator"_k, "array_declarator"_k, "function_declarator"_k,
                 "reference_declarator"_k, "parenthesized_declarator"_k, "attributed_declarator"_k,
                 "variadic_declarator"_k)) {
    result.pointers += node.is("pointer_declarator"_k) ? 1 : 0;
    result.arrays += node.is("array_declarator"_k) ? 1 : 0;
    result.is_complex |= !node.is("pointer_declarator"_k, "array_declarator"_k);
    result.has_parentheses |= node.is("parenthesized_declarator"_k);
    if (!node.is("attributed_declarator"_k)) result.parameters = node.child("parameters"_f);
    const Node inner = node.child("declarator"_f);
    node = inner ? inner : node.first_child();
  }
  result.core = node;
  return result;
}

Span specifiers_of(Node declaration) {
  const Node first = declaration.child("declarator"_f);
  const Offset begin = declaration.is("for_range_loop"_k) ? declaration.child_of_kind("("_k).span().end
                                                          : declaration.span().begin;
  return {begin, first ? first.span().begin : declaration.span().end};
}

ValueType number_type(const Unit& unit, Span specifiers) {
  const Tokens tokens = unit.tokens(specifiers);
  if (unit.has_macro(specifiers) || unit.is_blanked(unit.index_at(specifiers.begin) - 1))
    return ValueType::unknown;
  ValueType type = ValueType::unknown;
  for (const Token& token : tokens) {
    const std::string_view word = token.text;
    if (word == "float" || word == "double") {
      type = ValueType::floating;
    } else if (integer_keywords().contains(word) ||
               (integer_aliases().contains(word) && !unit.lexicon.types.contains(word))) {
      if (type == ValueType::unknown) type = ValueType::integer;
    } else if (!is_any_of(word, {"const", "constexpr", "static", "std", ":"})) {
      return ValueType::unknown;
    }
  }
  return type;
}

bool may_be_expression(const Unit& unit, Node declaration, ScopeId scope) {
  const Tokens specifiers = unit.tokens(specifiers_of(declaration));
  if (specifiers.empty() || unit.has_macro(specifiers_of(declaration))) return true;
  if (keywords().contains(specifiers.front().text) || keywords().contains(specifiers.back().text))
    return false;
  if (specifiers.back().is_word() && unit.code[unit.index_of(declaration.child("declarator"_f))].is_word())
    return false;
  const Node name = c::last_part_of(declaration.child("type"_f));
  return unit.local_at(scope, specifiers.front()) || unit.values.contains(name.text()) ||
         (!unit.may_be_type(name.text()) && !integer_aliases().contains(name.text()));
}

bool may_be_declaration(const Unit& unit, Node expression, ScopeId scope) {
  const Tokens tokens = unit.tokens(expression.span());
  if (tokens.empty() || unit.local_at(scope, tokens.front())) return false;
  if (!expression.is("expression_statement"_k) && expression.field() != "initializer"_f &&
      !has_initialiser(tokens))
    return false;
  const auto is_type = [&](std::string_view word) { return starts_type(unit, word); };
  if (unit.macros.defines(tokens.front().text))
    return std::ranges::any_of(first_words(tokens, unit.macros), is_type);
  const std::size_t last = skip_qualifiers(tokens, 0);
  return is_any_of(text_at(tokens, last + 1), {"(", "<", "*", "&", "&&", "bitand", "and"}) &&
         is_type(tokens[last].text);
}

bool may_be_function(const Unit& unit, const Declarator& declarator, ScopeId scope) {
  if (const Node declaration = declarator.core.parent();
      declaration.is("declaration"_k) && !declaration.child("value"_f))
    return may_be_function_type(unit, declaration.child("type"_f));
  std::size_t open = unit.index_of(declarator.core) + 1;
  while (text_at(unit.code, open) == ")" && unit.code[open].begin < declarator.end) ++open;
  if (text_at(unit.code, open) != "(" ||
      (declarator.has_parentheses && declarator.pointers > 0 && !declarator.parameters))
    return false;
  const std::size_t close = c::closing_parenthesis(unit.code, open);
  for (std::size_t index = open + 1; index < close; ++index) {
    const std::string_view text = unit.code[index].text;
    if ((index == open + 1 || unit.code[index - 1].text == ",") && is_surely_expression(unit, index, scope))
      return false;
    // After these, a comma may part the arguments of a template.
    if (is_any_of(text, {"<", "{", "[", "="})) break;
    if (text == "(") index = c::closing_parenthesis(unit.code, index);
  }
  return true;
}

}  // namespace metamorphic::cpp
