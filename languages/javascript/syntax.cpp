#include "languages/javascript/syntax.hpp"

#include "languages/common/words.hpp"

namespace metamorphic::javascript {
namespace {

/// The expression that a node only puts in parentheses or gives a type.
Node wrapped_by(Node node) {
  if (node.is("type_assertion"_k)) return node.last_child();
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

bool is_type_declaration(Node node) {
  return node.is("type_alias_declaration"_k, "interface_declaration"_k, "enum_declaration"_k,
                 "function_signature"_k, "ambient_declaration"_k, "import_alias"_k);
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

bool is_access(Node node) {
  return node.is("member_expression"_k, "subscript_expression"_k);
}

bool is_logic(Node node) {
  return node.child("operator"_f).is("&&"_k, "||"_k, "?\?"_k);
}

bool is_equation(Node node) {
  return node.child("operator"_f).is("=="_k, "!="_k, "==="_k, "!=="_k);
}

bool is_comparison(Node node) {
  return is_equation(node) ||
         node.child("operator"_f).is("<"_k, "<="_k, ">"_k, ">="_k, "in"_k, "instanceof"_k);
}

Node last_name_of(Node reference) {
  return reference.is("member_expression"_k) ? reference.child("property"_f) : reference;
}

Node other_operand(Node operand) {
  return operand.parent().child(operand.field() == "left"_f ? "right"_f : "left"_f);
}

bool is_anonymous(Node expression) {
  const Node node = unwrapped(expression);
  return (is_function(node) || is_class(node)) && !node.child("name"_f);
}

bool is_optional_chain(Node expression) {
  for (Node link = expression;
       link.is("member_expression"_k, "subscript_expression"_k, "call_expression"_k, "non_null_expression"_k);
       link = link.first_child()) {
    if (link.child_of_kind("optional_chain"_k) || link.child_of_kind("?."_k)) return true;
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

bool lacks_semicolon(const Tree& tree, Node statement) {
  if (statement.is("if_statement"_k, "else_clause"_k, "labeled_statement"_k, "with_statement"_k,
                   "for_statement"_k, "for_in_statement"_k, "while_statement"_k))
    return lacks_semicolon(tree, statement.last_child());
  if (is_function_declaration(statement) || is_class(statement) ||
      statement.is("statement_block"_k, "try_statement"_k, "switch_statement"_k))
    return false;
  return !statement.code_span().of(tree.text()).ends_with(';');
}

bool could_continue_a_line(Node statement) {
  return statement.text().find_first_of("([`+-/*<;") == 0;
}

bool is_documented(const Tree& tree, Span statement) {
  auto comment = std::ranges::lower_bound(tree.comments(), statement.begin, {}, &Span::begin);
  for (Offset next = statement.begin; comment != tree.comments().begin(); next = comment->begin) {
    --comment;
    if (tree.text().find_first_not_of(" \t\r\n", comment->end) != next) break;
    if (comment->of(tree.text()).starts_with("/**")) return true;
  }
  return false;
}

}  // namespace metamorphic::javascript
