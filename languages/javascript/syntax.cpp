#include "languages/javascript/syntax.hpp"

#include "kinds/javascript.hpp"
#include "languages/common/words.hpp"

namespace metamorphic::javascript {
namespace {

/// The expression that a node only puts in parentheses or gives a type.
Node wrapped_by(Node node) {
  if (node.is("type_assertion"_k)) return node.children().to_vector().back();
  return node.is("parenthesized_expression"_k, "non_null_expression"_k, "as_expression"_k,
                 "satisfies_expression"_k, "instantiation_expression"_k)
             ? node.first_child()
             : Node();
}

bool is_target_in_pattern(Node node) {
  switch (node.parent().kind()) {
    case "array_pattern"_k:
    case "object_pattern"_k:
    case "rest_pattern"_k:
      return true;
    case "pair_pattern"_k:
      return node.field() == "value"_f;
    case "assignment_pattern"_k:
    case "object_assignment_pattern"_k:
      return node.field() == "left"_f;
    case "required_parameter"_k:
    case "optional_parameter"_k:
      return node.field() == "pattern"_f || node.field() == "name"_f;
    default:
      return false;
  }
}

}  // namespace

bool is_function(Node node) {
  return is_function_declaration(node) ||
         node.is("function_expression"_k, "generator_function"_k, "arrow_function"_k, "method_definition"_k);
}

bool is_function_declaration(Node node) {
  return node.is("function_declaration"_k, "generator_function_declaration"_k);
}

bool is_signature(Node node) {
  return node.is("function_signature"_k, "method_signature"_k, "abstract_method_signature"_k,
                 "call_signature"_k, "construct_signature"_k, "function_type"_k, "constructor_type"_k,
                 "index_signature"_k);
}

bool is_class(Node node) {
  return node.is("class"_k, "class_declaration"_k, "abstract_class_declaration"_k);
}

bool is_loop(Node node) {
  return node.is("for_statement"_k, "for_in_statement"_k, "while_statement"_k, "do_statement"_k);
}

bool is_namespace(Node node) {
  return node.is("internal_module"_k, "module"_k);
}

bool is_shorthand(Node node) {
  return node.is("shorthand_property_identifier"_k, "shorthand_property_identifier_pattern"_k);
}

Node unwrapped(Node node) {
  while (const Node inner = wrapped_by(node)) node = inner;
  return node;
}

Node wrapped(Node node) {
  while (node && wrapped_by(node.parent()) == node) node = node.parent();
  return node;
}

bool takes_too_much(Node node) {
  return node.is("non_null_expression"_k, "as_expression"_k, "satisfies_expression"_k) &&
         node.first_child().is("binary_expression"_k, "unary_expression"_k, "ternary_expression"_k,
                               "await_expression"_k);
}

bool is_misgrouped(Node operation) {
  for (Node head = operation.first_child(); head && head.span().begin == operation.span().begin;
       head = head.first_child()) {
    if (takes_too_much(head)) return true;
  }
  return false;
}

Symbol operator_of(Node node) {
  return node.child("operator"_f).kind();
}

bool is_callee(Node expression) {
  const Node outer = wrapped(expression);
  return outer.field() == "function"_f && outer.parent().is("call_expression"_k);
}

Node pattern_around(Node name) {
  Node node = wrapped(name);
  while (is_target_in_pattern(node)) node = node.parent();
  return node;
}

Access access_of(Node name) {
  const Node target = pattern_around(name);
  const Node owner = target.parent();
  const bool is_left = target.field() == "left"_f;
  switch (owner.kind()) {
    case "assignment_expression"_k:
      return is_left ? Access::assign : Access::read;
    case "augmented_assignment_expression"_k:
      return is_left ? Access::update : Access::read;
    case "update_expression"_k:
      return Access::update;
    case "for_in_statement"_k:
      if (!is_left) return Access::read;
      return owner.child("kind"_f) ? Access::declare : Access::assign;
    case "formal_parameters"_k:
    case "import_clause"_k:
    case "namespace_import"_k:
    case "import_require_clause"_k:
    case "import_specifier"_k:
      return Access::declare;
    case "import_alias"_k:
      return owner.first_child() == name ? Access::declare : Access::read;
    case "catch_clause"_k:
    case "arrow_function"_k:
      return target.field() == "parameter"_f ? Access::declare : Access::read;
    default:
      break;
  }
  const bool names_itself = owner.is("variable_declarator"_k, "enum_declaration"_k) || is_function(owner) ||
                            is_signature(owner) || is_class(owner) || is_namespace(owner);
  return names_itself && target.field() == "name"_f ? Access::declare : Access::read;
}

Node value_given_to(Node name) {
  const Node target = wrapped(name);
  const Node owner = target.parent();
  if (owner.is("variable_declarator"_k, "required_parameter"_k, "optional_parameter"_k))
    return target.field() == "value"_f ? Node() : owner.child("value"_f);
  const bool assigns = owner.is("assignment_expression"_k, "augmented_assignment_expression"_k,
                                "assignment_pattern"_k, "object_assignment_pattern"_k);
  return assigns && target.field() == "left"_f ? owner.child("right"_f) : Node();
}

std::vector<std::string_view> names_in(std::string_view text) {
  std::vector<std::string_view> names;
  for (std::size_t begin = 0; begin < text.size(); ++begin) {
    std::size_t end = begin;
    while (end < text.size() && (is_word_byte(text[end]) || text[end] == '$')) ++end;
    if (end > begin) names.push_back(text.substr(begin, end - begin));
    begin = end;
  }
  return names;
}

}  // namespace metamorphic::javascript
