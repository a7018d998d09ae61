#include "languages/javascript/operations.hpp"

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
  const Node sign = node.child("operator"_s);
  if (sign.is("in"_s, "instanceof"_s, "delete"_s)) return true;
  if (program.is_typescript && is_misgrouped(node)) return true;
  if (sign.is("==="_s, "!=="_s, "!"_s, "typeof"_s, "void"_s, "&&"_s, "||"_s, "?\?"_s, "&&="_s, "||="_s,
              "?\?="_s))
    return false;
  if (sign.is("=="_s, "!="_s) && node.child_of_kind("null"_s)) return false;
  for (const Node operand : node.children()) {
    if (!is_plain(program, operand)) return true;
  }
  return false;
}

}  // namespace

bool is_opaque(const Program& program, Node node) {
  if (const auto id = program.binding_of(node)) return is_opaque_mention(program, *id, node);
  switch (node.kind()) {
    case "binary_expression"_s:
    case "unary_expression"_s:
    case "update_expression"_s:
    case "augmented_assignment_expression"_s:
      return is_opaque_operator(program, node);
    case "template_substitution"_s:
    case "computed_property_name"_s:
      return !is_plain(program, node.first_child());
    case "undefined"_s:
      return program.hides_undefined || access_of(node) != Access::read;
    default:
      return !node.is("number"_s, "string"_s, "string_fragment"_s, "escape_sequence"_s, "template_string"_s,
                      "true"_s, "false"_s, "null"_s, "array"_s, "object"_s, "pair"_s, "property_identifier"_s,
                      "parenthesized_expression"_s, "sequence_expression"_s, "ternary_expression"_s,
                      "assignment_expression"_s, "non_null_expression"_s, "expression_statement"_s,
                      "variable_declaration"_s, "lexical_declaration"_s, "variable_declarator"_s,
                      "statement_block"_s, "empty_statement"_s, "if_statement"_s, "else_clause"_s,
                      "switch_statement"_s, "switch_body"_s, "switch_case"_s, "switch_default"_s,
                      "for_statement"_s, "while_statement"_s, "do_statement"_s, "labeled_statement"_s,
                      "break_statement"_s, "continue_statement"_s, "return_statement"_s, "try_statement"_s,
                      "catch_clause"_s, "finally_clause"_s, "as_expression"_s, "satisfies_expression"_s,
                      "type_assertion"_s);
  }
}

}  // namespace metamorphic::javascript
