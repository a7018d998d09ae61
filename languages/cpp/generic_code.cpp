#include "languages/cpp/generic_code.hpp"

#include "kinds/cpp.hpp"

namespace metamorphic::cpp {
namespace {

Node first_of_kind(Node outer, Symbol kind) {
  for (const Node node : outer.descendants()) {
    if (node.is(kind)) return node;
  }
  return {};
}

bool is_generic(const Unit& unit, Node node) {
  if (!node.is("function_definition"_k, "lambda_expression"_k, "declaration"_k, "field_declaration"_k))
    return node.is("template_declaration"_k);
  const Span parameters = first_of_kind(node.child("declarator"_f), "parameter_list"_k).span();
  return node.child("template_parameters"_f) || unit.says(parameters, "auto") || unit.has_macro(parameters);
}

}  // namespace

GenericWords::GenericWords(const Unit& unit) {
  // A macro may define a template.
  for (const std::string_view word : unit.macro_words) first_.try_emplace(word, 0);
  Offset covered = 0;
  for (const Node node : unit.tree.root().descendants()) {
    if (node.span().begin < covered || !is_generic(unit, node)) continue;
    covered = node.span().end;
    for (const Token& token : unit.tokens(node.span())) first_.try_emplace(token.text, token.begin);
    // These include the words of the macros that it uses.
    for (const Use& use : unit.names.uses_in(node.span()))
      first_.try_emplace(unit.names.binding(use.binding).name, use.span.begin);
  }
}

bool GenericWords::has_above(std::string_view word, Offset offset) const {
  const auto found = first_.find(word);
  return found != first_.end() && found->second < offset;
}

bool has_lambda_as_default(const Unit& unit) {
  for (const Node node : unit.tree.root().descendants()) {
    if (node.is("template_parameter_list"_k) && unit.says(node.span(), "{")) return true;
  }
  return false;
}

bool may_recurse_before_deduction(const Unit& unit, Node function) {
  const Node declarator = function.child("declarator"_f);
  Node result = first_of_kind(declarator, "trailing_return_type"_k);
  // Only a generic lambda can be given itself.
  if (!result && function.is("lambda_expression"_k)) return is_generic(unit, function);
  if (!result) result = function.child("type"_f) ? function.child("type"_f) : declarator;
  return unit.says(result.span(), "auto") || unit.has_macro(result.span());
}

}  // namespace metamorphic::cpp
