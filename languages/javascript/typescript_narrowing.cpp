// How statements narrow the types after them.

#include "languages/javascript/typescript.hpp"

namespace metamorphic::javascript {
namespace {

/// How many constants the checker follows to the condition that they stand for.
constexpr int alias_depth = 5;

bool can_narrow_parts(Node test) {
  if (!test.is("binary_expression"_k)) {
    return test.is("unary_expression"_k, "call_expression"_k, "arguments"_k, "member_expression"_k,
                   "subscript_expression"_k, "sequence_expression"_k, "assignment_expression"_k,
                   "expression_statement"_k);
  }
  return is_misgrouped(test) || is_equation(test) || is_logic(test) ||
         test.child("operator"_f).is("in"_k, "instanceof"_k);
}

bool may_be_false(Node argument) {
  argument = unwrapped(argument);
  if (!argument.child("operator"_f).is("&&"_k, "||"_k)) return argument.is("false"_k);
  return may_be_false(argument.child("left"_f)) || may_be_false(argument.child("right"_f));
}

bool is_never(Node type, const Words& aliases) {
  while (type.is("type_annotation"_k, "parenthesized_type"_k, "generic_type"_k)) type = type.first_child();
  return type.text() == "never" || aliases.contains(type.text());
}

Words aliases_of_never(const Tree& tree) {
  std::vector<Node> declarations = tree.root().descendants().to_vector();
  std::erase_if(declarations, [](Node node) { return !node.is("type_alias_declaration"_k); });
  Words aliases;
  for (bool has_grown = true; has_grown;) {
    has_grown = false;
    for (const Node alias : declarations) {
      if (is_never(alias.child("value"_f), aliases))
        has_grown |= aliases.insert(alias.child("name"_f).text()).second;
    }
  }
  return aliases;
}

}  // namespace

Narrowing::Narrowing(const Unit& unit)
    : unit_(unit), has_never_returning_type_(unit.implied.contains("never")) {
  if (!unit.is_type_checked) return;
  const Words aliases = aliases_of_never(unit.tree);
  Words lending_type;
  for (const Node node : unit.tree.root().descendants()) {
    has_assertion_ |= node.is("asserts"_k);
    if (node.is("type_query"_k, "lookup_type"_k)) add_names(lending_type, node.text());
    if (node.field() != "return_type"_f || !is_never(node, aliases)) continue;
    never_returning_.insert(node.parent().child("name"_f).text());
    has_never_returning_type_ |= node.parent().is("function_type"_k, "call_signature"_k);
  }
  has_never_returning_type_ |= std::ranges::any_of(
      never_returning_, [&](std::string_view name) { return lending_type.contains(name); });
}

void Narrowing::add(Node node, Effects& effects) const {
  // An assertion may narrow `this`, which has no binding to write.
  effects.opaque |= node.is("this"_k);
  // After a loop, its condition is known to be false.
  if (is_loop(node)) add_tested(node.child("condition"_f), alias_depth, effects);
  if (!node.is("call_expression"_k) || !node.parent().is("expression_statement"_k, "sequence_expression"_k))
    return;
  // The call may be an assertion.
  add_tested(node, alias_depth, effects);
  effects.leaves |= may_not_return(node);
}

void Narrowing::add_tested(Node test, int aliases_left, Effects& effects) const {
  test = unwrapped(test);
  if (can_narrow_parts(test)) {
    for (const Node part : test.children()) add_tested(part, aliases_left, effects);
  }
  const auto id = unit_.binding_of(test);
  if (!id || !unit_.names.binding(*id).holds_value()) return;
  const BindingFacts& facts = unit_.bindings[*id];
  // Any other variable is shared, and may be the discriminant of one that the test does not name.
  if (facts.plain) effects.writes.push_back(*id);
  effects.opaque |= !facts.plain;
  if (facts.constant && aliases_left > 0)
    add_tested(value_given_to(unit_.first_declaration(*id)), aliases_left - 1, effects);
}

bool Narrowing::may_not_return(Node call) const {
  const Node callee = unwrapped(call.child("function"_f));
  const Node name = last_name_of(callee);
  if (has_never_returning_type_ || never_returning_.contains(name.text())) return true;
  return (has_assertion_ || callee.text().starts_with("assert")) &&
         std::ranges::any_of(call.child("arguments"_f).children(), may_be_false);
}

}  // namespace metamorphic::javascript
