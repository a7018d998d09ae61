#include "languages/java/syntax.hpp"

namespace metamorphic::java {

bool has_modifier(Node declaration, NodeKind modifier) {
  return static_cast<bool>(declaration.child_of_kind("modifiers"_k).child_of_kind(modifier));
}

bool is_annotated(Node declaration) {
  return has_modifier(declaration, "annotation"_k) || has_modifier(declaration, "marker_annotation"_k);
}

Node whole_declaration(Node declarator) {
  return declarator.is("variable_declarator"_k) ? declarator.parent() : declarator;
}

bool is_final_with_value(Node declarator) {
  return declarator.is("variable_declarator"_k) && declarator.child("value"_f) &&
         (has_modifier(declarator.parent(), "final"_k) || declarator.parent().is("constant_declaration"_k));
}

bool declares_type(Node node) {
  return node.is("class_declaration"_k, "interface_declaration"_k, "enum_declaration"_k,
                 "record_declaration"_k, "annotation_type_declaration"_k);
}

bool is_class_body(Node node) {
  return node.is("class_body"_k, "interface_body"_k, "enum_body"_k, "annotation_type_body"_k);
}

bool holds_statements(Node node) {
  return node.is("block"_k, "constructor_body"_k, "switch_block_statement_group"_k);
}

bool is_numbered(Node body) {
  return !declares_type(body.parent()) || holds_statements(body.parent().parent());
}

bool is_function(Node node, bool in_function) {
  if (node.is("lambda_expression"_k)) return !in_function;
  if (node.is("block"_k)) return node.parent().is("class_body"_k, "enum_body_declarations"_k);
  return node.is("static_initializer"_k) ||
         (node.is("method_declaration"_k, "constructor_declaration"_k, "compact_constructor_declaration"_k) &&
          node.child("body"_f));
}

Node returner_around(Node node) {
  return enclosing(node, "method_declaration"_k, "lambda_expression"_k);
}

Node member_around(Node node) {
  return enclosing_if(node, [](Node outer) {
    return is_class_body(outer.parent()) || outer.parent().is("enum_body_declarations"_k);
  });
}

ValueType type_of_literal(Node node) {
  if (node.is("decimal_integer_literal"_k, "hex_integer_literal"_k, "octal_integer_literal"_k,
              "binary_integer_literal"_k, "character_literal"_k, "true"_k, "false"_k))
    return ValueType::integer;
  if (node.is("decimal_floating_point_literal"_k)) return ValueType::floating;
  if (node.is("null_literal"_k)) return ValueType::pointer;
  return node.is("string_literal"_k) ? ValueType::text : ValueType::unknown;
}

bool is_false_cast(Node node) {
  if (!node.is("cast_expression"_k)) return false;
  const std::string_view value = node.child("value"_f).text();
  return node.child("type"_f).is("type_identifier"_k, "scoped_type_identifier"_k) &&
         (value.starts_with('+') || value.starts_with('-'));
}

bool stands_as_statement(Node node) {
  const Node parent = node.parent();
  if (holds_statements(parent) || parent.is("labeled_statement"_k)) return true;
  if (parent.is("expression_statement"_k))
    return node.is("switch_expression"_k) && !parent.parent().is("switch_rule"_k);
  if (parent.is("if_statement"_k)) return node.field() != "condition"_f;
  return holds_statements(node) ||
         (node.field() == "body"_f && !parent.is("lambda_expression"_k) && !is_class_body(node)) ||
         node.is("local_variable_declaration"_k, "throw_statement"_k);
}

bool is_misread(Node node) {
  if (node.is("update_expression"_k)) {
    return !node.first_child().is("identifier"_k, "field_access"_k, "array_access"_k,
                                  "parenthesized_expression"_k);
  }
  if (node.is("method_invocation"_k)) return node.first_child().text() == "yield";
  if (node.is("expression_statement"_k)) {
    return node.first_child().first_child().text() == "yield" ||
           !node.first_child().is("assignment_expression"_k, "update_expression"_k, "method_invocation"_k,
                                  "object_creation_expression"_k, "switch_expression"_k);
  }
  return is_false_cast(node) || node.is("template_expression"_k);
}

}  // namespace metamorphic::java
