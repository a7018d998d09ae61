#include "languages/javascript/operations.hpp"

#include "kinds/javascript.hpp"
#include "languages/javascript/syntax.hpp"
#include "languages/javascript/values.hpp"

namespace metamorphic::javascript {
namespace {

bool may_be_in_dead_zone(const Program& program, BindingId id, Node mention) {
  const Offset ready_at = program.bindings[id].ready_at;
  if (mention.span().begin < ready_at) return true;
  const Binding& binding = program.names.binding(id);
  if (ready_at == 0 || binding.kind == BindingKind::parameter) return false;
  // A hoisted function can run before the lines above it.
  for (ScopeId scope = program.scope_of(mention); scope > binding.scope;
       scope = program.names.scope(scope).parent) {
    if (is_function_declaration(program.scopes[scope].owner)) return true;
  }
  return false;
}

bool is_opaque_mention(const Program& program, BindingId id, Node mention) {
  if (program.names.binding(id).space != NameSpace::ordinary) return false;
  const BindingFacts& facts = program.bindings[id];
  const Access access = access_of(mention);
  if (facts.unstable) return true;
  if (access == Access::declare) return false;
  return (access != Access::read && facts.constant) || may_be_in_dead_zone(program, id, mention);
}

bool is_opaque_operator(const Program& program, Node node) {
  const Node sign = node.child("operator"_f);
  if (sign.is("in"_k, "instanceof"_k, "delete"_k)) return true;
  if (program.is_typescript && is_misgrouped(node)) return true;
  if (sign.is("==="_k, "!=="_k, "!"_k, "typeof"_k, "void"_k, "&&"_k, "||"_k, "?\?"_k, "&&="_k, "||="_k,
              "?\?="_k))
    return false;
  if (sign.is("=="_k, "!="_k) && node.child_of_kind("null"_k)) return false;
  for (const Node operand : node.children()) {
    if (!is_plain(program, operand)) return true;
  }
  return false;
}

}  // namespace

bool is_opaque(const Program& program, Node node) {
  if (const auto id = program.binding_of(node)) return is_opaque_mention(program, *id, node);
  switch (node.kind()) {
    case "binary_expression"_k:
    case "unary_expression"_k:
    case "update_expression"_k:
    case "augmented_assignment_expression"_k:
      return is_opaque_operator(program, node);
    case "template_substitution"_k:
    case "computed_property_name"_k:
      return !is_plain(program, node.first_child());
    case "undefined"_k:
      return program.hides_undefined || access_of(node) != Access::read;
    default:
      return !node.is("number"_k, "string"_k, "string_fragment"_k, "escape_sequence"_k, "template_string"_k,
                      "true"_k, "false"_k, "null"_k, "array"_k, "object"_k, "pair"_k, "property_identifier"_k,
                      "parenthesized_expression"_k, "sequence_expression"_k, "ternary_expression"_k,
                      "assignment_expression"_k, "non_null_expression"_k, "expression_statement"_k,
                      "variable_declaration"_k, "lexical_declaration"_k, "variable_declarator"_k,
                      "statement_block"_k, "empty_statement"_k, "if_statement"_k, "else_clause"_k,
                      "switch_statement"_k, "switch_body"_k, "switch_case"_k, "switch_default"_k,
                      "for_statement"_k, "while_statement"_k, "do_statement"_k, "labeled_statement"_k,
                      "break_statement"_k, "continue_statement"_k, "return_statement"_k, "try_statement"_k,
                      "catch_clause"_k, "finally_clause"_k, "as_expression"_k, "satisfies_expression"_k,
                      "type_assertion"_k);
  }
}

}  // namespace metamorphic::javascript
