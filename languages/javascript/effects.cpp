// What each node may do by itself. The statements and the outline both ask here.

#include "languages/javascript/typing.hpp"

namespace metamorphic::javascript {
namespace {

bool may_be_in_dead_zone(const Unit& unit, BindingId id, Node mention) {
  const Offset ready_at = unit.bindings[id].ready_at;
  if (mention.span().begin < ready_at) return true;
  const Binding& binding = unit.names.binding(id);
  if (ready_at == 0 || binding.kind == BindingKind::parameter) return false;
  // A hoisted function can run before the lines above it.
  for (ScopeId scope = unit.scope_of(mention); scope > binding.scope;
       scope = unit.names.scope(scope).parent) {
    if (is_function_declaration(unit.scopes[scope].owner)) return true;
  }
  return false;
}

Effect effect_of_mention(const Unit& unit, BindingId id, Node mention) {
  const Binding& binding = unit.names.binding(id);
  if (binding.space != NameSpace::ordinary) return Effect::none;
  const BindingFacts& facts = unit.bindings[id];
  const Access access = access_of(mention);
  if (!unit.hides_undefined) {
    if (binding.kind == BindingKind::external && (binding.name == "NaN" || binding.name == "Infinity"))
      return access == Access::read ? Effect::none : Effect::faults;
    if (binding.kind == BindingKind::import || binding.kind == BindingKind::type) return Effect::faults;
  }
  // A global, or a name in the body of `with`, may be a getter.
  if (facts.unstable) return Effect::calls;
  if (access == Access::declare) return Effect::none;
  if ((access != Access::read && facts.constant) || may_be_in_dead_zone(unit, id, mention))
    return Effect::faults;
  return binding.shared && !facts.settled ? Effect::reads_shared : Effect::reads;
}

/// Until `super()` has run, `this` throws. The word `constructor` may be quoted or hold an escape, and in the
/// computed name of a method `this` is that of the code around.
bool may_be_in_constructor(Node self) {
  const auto binds_this = [](Node node) { return is_function(node) && !node.is("arrow_function"_k); };
  const Node name = enclosing_if(self, binds_this).child("name"_f);
  return name.is("string"_k) || name.text() == "constructor" || has_part(name.text(), "\\") ||
         (name && name.span().contains(self.span()));
}

bool may_run_code(const Unit& unit, Node node) {
  const Node sign = node.child("operator"_f);
  if (sign.is("in"_k, "instanceof"_k, "delete"_k)) return true;
  if (unit.is_typescript && is_misgrouped(node)) return true;
  if (sign.is("==="_k, "!=="_k, "!"_k, "typeof"_k, "void"_k, "&&"_k, "||"_k, "?\?"_k, "&&="_k, "||="_k,
              "?\?="_k))
    return false;
  if (sign.is("=="_k, "!="_k) && node.child_of_kind("null"_k)) return false;
  return !std::ranges::all_of(node.children(), [&](Node operand) { return is_plain(unit, operand); });
}

}  // namespace

Effect own_effect(const Unit& unit, Node node) {
  if (const auto id = unit.binding_of(node)) return effect_of_mention(unit, *id, node);
  // Each evaluation makes another object, so it is no constant.
  if (is_function(node) || node.is("array"_k, "object"_k, "regex"_k)) return Effect::reads;
  const auto calls_if = [](bool may) { return may ? Effect::calls : Effect::none; };
  const auto converts = [&](Node holder) { return !is_plain(unit, holder.first_child()); };
  switch (node.kind()) {
    case "binary_expression"_k:
    case "unary_expression"_k:
    case "update_expression"_k:
    case "augmented_assignment_expression"_k:
      return calls_if(may_run_code(unit, node));
    case "template_string"_k:
      return calls_if(std::ranges::any_of(node.children_of_kind("template_substitution"_k), converts));
    case "computed_property_name"_k:
      return calls_if(converts(node));
    case "undefined"_k:
      return calls_if(unit.hides_undefined || access_of(node) != Access::read);
    case "this"_k:
      return may_be_in_constructor(node) ? Effect::faults : Effect::reads;
    default:
      return calls_if(!node.is("number"_k, "string"_k, "string_fragment"_k, "escape_sequence"_k,
                               "template_substitution"_k, "regex_pattern"_k, "regex_flags"_k, "true"_k,
                               "false"_k, "null"_k, "pair"_k, "property_identifier"_k,
                               "parenthesized_expression"_k, "sequence_expression"_k, "ternary_expression"_k,
                               "assignment_expression"_k, "non_null_expression"_k, "expression_statement"_k,
                               "variable_declaration"_k, "lexical_declaration"_k, "variable_declarator"_k,
                               "statement_block"_k, "empty_statement"_k, "if_statement"_k, "else_clause"_k,
                               "switch_statement"_k, "switch_body"_k, "switch_case"_k, "switch_default"_k,
                               "for_statement"_k, "while_statement"_k, "do_statement"_k,
                               "labeled_statement"_k, "break_statement"_k, "continue_statement"_k,
                               "return_statement"_k, "try_statement"_k, "catch_clause"_k, "finally_clause"_k,
                               "as_expression"_k, "satisfies_expression"_k, "type_assertion"_k));
  }
}

}  // namespace metamorphic::javascript
