#include "languages/javascript/syntax.hpp"

#include "languages/common/words.hpp"

namespace metamorphic::javascript {
namespace {

/// The expression that a node only puts in parentheses or gives a type.
Node wrapped_by(Node node) {
  if (node.is("type_assertion"_s)) return node.children().to_vector().back();
  return node.is("parenthesized_expression"_s, "non_null_expression"_s, "as_expression"_s,
                 "satisfies_expression"_s, "instantiation_expression"_s)
             ? node.first_child()
             : Node();
}

bool is_target_in_pattern(Node node) {
  switch (node.parent().kind()) {
    case "array_pattern"_s:
    case "object_pattern"_s:
    case "rest_pattern"_s:
      return true;
    case "pair_pattern"_s:
      return node.field() == "value"_s;
    case "assignment_pattern"_s:
    case "object_assignment_pattern"_s:
      return node.field() == "left"_s;
    case "required_parameter"_s:
    case "optional_parameter"_s:
      return node.field() == "pattern"_s || node.field() == "name"_s;
    default:
      return false;
  }
}

}  // namespace

bool is_function(Node node) {
  return is_function_declaration(node) ||
         node.is("function_expression"_s, "generator_function"_s, "arrow_function"_s, "method_definition"_s);
}

bool is_function_declaration(Node node) {
  return node.is("function_declaration"_s, "generator_function_declaration"_s);
}

bool is_signature(Node node) {
  return node.is("function_signature"_s, "method_signature"_s, "abstract_method_signature"_s,
                 "call_signature"_s, "construct_signature"_s, "function_type"_s, "constructor_type"_s,
                 "index_signature"_s);
}

bool is_class(Node node) {
  return node.is("class"_s, "class_declaration"_s, "abstract_class_declaration"_s);
}

bool is_loop(Node node) {
  return node.is("for_statement"_s, "for_in_statement"_s, "while_statement"_s, "do_statement"_s);
}

bool is_namespace(Node node) {
  return node.is("internal_module"_s, "module"_s);
}

bool is_shorthand(Node node) {
  return node.is("shorthand_property_identifier"_s, "shorthand_property_identifier_pattern"_s);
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
  return node.is("non_null_expression"_s, "as_expression"_s, "satisfies_expression"_s) &&
         node.first_child().is("binary_expression"_s, "unary_expression"_s, "ternary_expression"_s,
                               "await_expression"_s);
}

bool is_misgrouped(Node operation) {
  for (Node head = operation.first_child(); head && head.span().begin == operation.span().begin;
       head = head.first_child()) {
    if (takes_too_much(head)) return true;
  }
  return false;
}

Symbol operator_of(Node node) {
  return node.child("operator"_s).kind();
}

bool is_callee(Node expression) {
  const Node outer = wrapped(expression);
  return outer.field() == "function"_s && outer.parent().is("call_expression"_s);
}

Node pattern_around(Node name) {
  Node node = wrapped(name);
  while (is_target_in_pattern(node)) node = node.parent();
  return node;
}

Access access_of(Node name) {
  const Node target = pattern_around(name);
  const Node owner = target.parent();
  const bool is_left = target.field() == "left"_s;
  switch (owner.kind()) {
    case "assignment_expression"_s:
      return is_left ? Access::assign : Access::read;
    case "augmented_assignment_expression"_s:
      return is_left ? Access::update : Access::read;
    case "update_expression"_s:
      return Access::update;
    case "for_in_statement"_s:
      if (!is_left) return Access::read;
      return owner.child("kind"_s) ? Access::declare : Access::assign;
    case "formal_parameters"_s:
    case "import_clause"_s:
    case "namespace_import"_s:
    case "import_require_clause"_s:
    case "import_specifier"_s:
      return Access::declare;
    case "import_alias"_s:
      return owner.first_child() == name ? Access::declare : Access::read;
    case "catch_clause"_s:
    case "arrow_function"_s:
      return target.field() == "parameter"_s ? Access::declare : Access::read;
    default:
      break;
  }
  const bool names_itself = owner.is("variable_declarator"_s, "enum_declaration"_s) || is_function(owner) ||
                            is_signature(owner) || is_class(owner) || is_namespace(owner);
  return names_itself && target.field() == "name"_s ? Access::declare : Access::read;
}

Node value_given_to(Node name) {
  const Node target = wrapped(name);
  const Node owner = target.parent();
  if (owner.is("variable_declarator"_s, "required_parameter"_s, "optional_parameter"_s))
    return target.field() == "value"_s ? Node() : owner.child("value"_s);
  const bool assigns = owner.is("assignment_expression"_s, "augmented_assignment_expression"_s,
                                "assignment_pattern"_s, "object_assignment_pattern"_s);
  return assigns && target.field() == "left"_s ? owner.child("right"_s) : Node();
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
