#include "languages/c/problems.hpp"

#include <algorithm>

#include "kinds/c.hpp"
#include "languages/c_family/keywords.hpp"

namespace metamorphic::c {
namespace {

BindingKind kind_of_first_word(const Unit& unit, Node node, ScopeId scope) {
  const auto tokens = unit.tokens({node.span().begin, node.span().begin + 1});
  if (tokens.empty() || !tokens[0].is_word()) return BindingKind::external;
  return unit.meaning(scope, tokens[0].begin, tokens[0].text).kind;
}

/// `a * b;` and `WHEN_DEBUGGING x = 1;` parse as declarations.
Problem problem_with_type(Unit& unit, Node type, ScopeId scope) {
  if (!type.is("type_identifier"_k, "macro_type_specifier"_k)) return {};
  const Offset at = type.span().begin;
  const std::string_view name = type.is("type_identifier"_k) ? type.text() : type.child("name"_f).text();
  static const WordSet unknown_to_the_grammar("__label__ __real __real__ __imag __imag__");
  if (unknown_to_the_grammar.contains(name)) return Problem{"unsupported-syntax", at};
  if (const MacroTraits* macro = unit.macros.traits(name)) {
    const auto may_be_part_of_type = [&](std::string_view piece) {
      const BindingKind kind = unit.meaning(scope, at, piece).kind;
      return !is_digit(piece[0]) && (keywords().contains(piece) || !unit.macros.defines(piece)) &&
             (kind == BindingKind::type || kind == BindingKind::external);
    };
    const bool is_value = !macro->takes_arguments && std::ranges::none_of(macro->pieces, may_be_part_of_type);
    return macro->has_statements || is_value ? Problem{"macro-syntax", at} : Problem{};
  }
  const BindingKind kind = kind_of_first_word(unit, type, scope);
  if (kind == BindingKind::type || kind == BindingKind::external) return {};
  return Problem{"ambiguous-syntax", at};
}

/// In `if (a) case 1: b; c;` the grammar puts `c` under the `if`.
bool is_unbraced_case(Node node) {
  if (!node.is("case_statement"_k)) return false;
  Node parent = node.parent();
  while (parent.is("labeled_statement"_k, "attributed_statement"_k)) parent = parent.parent();
  return parent.is("if_statement"_k, "else_clause"_k, "for_statement"_k, "while_statement"_k);
}

/// In `for (int i = 0; ...) TWO_STATEMENTS(i);` the second statement lies outside the scope of `i`.
bool may_leave_loop_scope(Unit& unit, Node node) {
  if (!node.is("for_statement"_k) || !node.child("initializer"_f).is("declaration"_k)) return false;
  const auto body = unit.tokens(node.child("body"_f).span());
  if (body.empty() || body.back().text == "}") return false;
  return std::ranges::any_of(body, [&](const Token& token) {
    const MacroTraits* macro = unit.macros.traits(token);
    return macro != nullptr && macro->splits_statement;
  });
}

}  // namespace

Problem problem_with_definition(Unit& unit, Node definition, const Declarator& declarator) {
  if (definition.has_error()) return Problem{"syntax-error", first_error_in(definition)};
  const Offset start = definition.span().begin;
  if (declarator.derived != ValueType::function || !declarator.name ||
      unit.macros.defines(declarator.name.text())) {
    return Problem{"macro-syntax", start};
  }
  if (declarator.has_outer_suffix) return Problem{"unsupported-syntax", start};
  for (const Directive& directive : unit.directives_in(definition.span())) {
    if (directive.name().starts_with("include") || directive.name() == "import")
      return Problem{"include-inside", directive.span.begin};
  }
  for (const Token& token : unit.tokens(definition.span())) {
    const MacroTraits* macro = unit.macros.traits(token);
    if (macro != nullptr && macro->breaks_syntax) return Problem{"macro-syntax", token.begin};
  }
  return {};
}

Problem problem_with_parameter(Unit& unit, Node parameter, ScopeId scope) {
  if (parameter.is("variadic_parameter"_k)) return {};
  // `f(a, b) {` has parameters without types, which parse as types without names.
  const bool is_named = static_cast<bool>(read_declarator(parameter.child("declarator"_f)).name);
  if (is_named || parameter.child("type"_f).is("primitive_type"_k))
    return problem_with_type(unit, parameter.child("type"_f), scope);
  return Problem{"ambiguous-syntax", parameter.span().begin};
}

Problem problem_with_node(Unit& unit, Node node, ScopeId scope) {
  const Offset at = node.span().begin;
  if (node.is("function_definition"_k, "seh_try_statement"_k, "linkage_specification"_k) ||
      is_unbraced_case(node))
    return Problem{"unsupported-syntax", at};
  // An `else` that a directive parts from its `if` parses as a name.
  if (node.is("identifier"_k, "type_identifier"_k) && node.text() == "else")
    return Problem{"ambiguous-syntax", at};
  if (may_leave_loop_scope(unit, node)) return Problem{"macro-syntax", at};
  if (node.is("declaration"_k)) return problem_with_type(unit, node.child("type"_f), scope);
  // `T (x);` and `T (*f)(int);` parse as calls.
  if ((node.is("expression_statement"_k) || node.field() == "initializer"_f) &&
      kind_of_first_word(unit, node, scope) == BindingKind::type) {
    return Problem{"ambiguous-syntax", at};
  }
  return {};
}

}  // namespace metamorphic::c
