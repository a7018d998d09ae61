#include "languages/csharp/syntax.hpp"

#include <array>

#include "kinds/csharp.hpp"
#include "languages/common/nodes.hpp"
#include "languages/common/words.hpp"

namespace metamorphic::csharp {
namespace {

/// The compiler's order of operators, from the loosest.
enum Rank : std::uint8_t {
  assigning,
  choosing,
  coalescing,
  relational = 9,
  switching = 13,
  ranging,
  prefixed,
  primary
};

int rank_of_operator(std::string_view sign) {
  static constexpr std::array<std::string_view, 11> levels{
      " ?? ",    " || ",        " && ",        " | ",   " ^ ",    " & ",
      " == != ", " < <= > >= ", " << >> >>> ", " + - ", " * / % "};
  const std::string word = " " + std::string(sign) + " ";
  const auto* level =
      std::ranges::find_if(levels, [&](std::string_view signs) { return has_part(signs, word); });
  return coalescing + static_cast<int>(level - levels.begin());
}

int rank_of(Node node) {
  switch (node.kind()) {
    case "assignment_expression"_k:
    case "lambda_expression"_k:
    case "query_expression"_k:
      return assigning;
    case "conditional_expression"_k:
      return choosing;
    case "throw_expression"_k:
      return coalescing;
    case "binary_expression"_k:
      return rank_of_operator(sign_of(node).text());
    case "is_expression"_k:
    case "is_pattern_expression"_k:
    case "as_expression"_k:
      return relational;
    case "switch_expression"_k:
    case "with_expression"_k:
      return switching;
    case "range_expression"_k:
      return ranging;
    case "prefix_unary_expression"_k:
    case "cast_expression"_k:
    case "await_expression"_k:
      return prefixed;
    default:
      return primary;
  }
}

/// After a name in parentheses, these go on with an expression.
bool is_false_cast(Node cast) {
  const Node type = cast.child("type"_f);
  // The grammar also takes `a[i]` for a type.
  for (Node array = type; array.is("array_type"_k); array = array.child("type"_f)) {
    if (!operands_of(array.child("rank"_f)).empty()) return true;
  }
  return type.is("identifier"_k, "qualified_name"_k) &&
         cast.child("value"_f).text().find_first_of("+-*&^[.") == 0;
}

/// What an expression begins with, if that is an operand of it.
Node leading_operand(Node node) {
  const bool has_one =
      node.is("binary_expression"_k, "conditional_expression"_k, "conditional_access_expression"_k,
              "is_expression"_k, "is_pattern_expression"_k, "as_expression"_k, "switch_expression"_k,
              "with_expression"_k, "member_access_expression"_k, "element_access_expression"_k,
              "invocation_expression"_k, "postfix_unary_expression"_k, "range_expression"_k);
  return has_one && node.first_child().span().begin == node.span().begin ? node.first_child() : Node();
}

bool is_operand(Node child) {
  return child.is_named() || child.is("this"_k, "base"_k);
}

}  // namespace

std::vector<Node> operands_of(Node node) {
  std::vector<Node> operands;
  std::ranges::copy_if(node.all_children(), std::back_inserter(operands), is_operand);
  return operands;
}

Node last_operand(Node node) {
  Node last;
  for (const Node child : node.all_children()) last = is_operand(child) ? child : last;
  return last;
}

Node sign_of(Node operation) {
  if (operation.is("prefix_unary_expression"_k)) return operation.all_children().front();
  if (operation.is("postfix_unary_expression"_k)) return std::ranges::next(operation.all_children()).front();
  return operation.child("operator"_f);
}

std::string_view name_of(Node name) {
  const std::string_view text = (name.is("generic_name"_k) ? name.first_child() : name).text();
  return text.substr(text.starts_with('@') ? 1 : 0);
}

std::string_view last_name_of(Node name) {
  if (name.is("conditional_access_expression"_k)) name = last_operand(name);
  return name_of(name.is("identifier"_k, "generic_name"_k) ? name : name.child("name"_f));
}

bool is_capitalised(std::string_view name) {
  // The grammar makes up an empty name where one is missing.
  return !name.empty() && name.front() >= 'A' && name.front() <= 'Z';
}

bool has_modifier(Node declaration, std::string_view modifier) {
  return std::ranges::count(declaration.children_of_kind("modifier"_k), modifier, &Node::text) > 0;
}

bool is_literal(Node node) {
  return node.is("integer_literal"_k, "real_literal"_k, "character_literal"_k, "boolean_literal"_k,
                 "null_literal"_k, "string_literal"_k, "verbatim_string_literal"_k, "raw_string_literal"_k);
}

Node declared_type(Node declaration) {
  return (declaration.is("variable_declarator"_k) ? declaration.parent() : declaration).child("type"_f);
}

Node whole_declaration(Node declaration) {
  return declaration.is("variable_declarator"_k) ? declaration.parent().parent() : declaration;
}

bool is_alias(Node declaration) {
  return declared_type(declaration).is("ref_type"_k, "scoped_type"_k) || has_modifier(declaration, "ref") ||
         has_modifier(declaration, "out") || has_modifier(declaration, "in") ||
         declaration.is("lambda_expression"_k);
}

bool declares_type(Node node) {
  return node.is("class_declaration"_k, "struct_declaration"_k, "interface_declaration"_k,
                 "record_declaration"_k, "enum_declaration"_k, "delegate_declaration"_k,
                 "extension_declaration"_k);
}

bool is_closure(Node node) {
  return node.is("lambda_expression"_k, "anonymous_method_expression"_k);
}

bool is_function(Node node) {
  if (node.is("property_declaration"_k, "indexer_declaration"_k))
    return node.child("value"_f).is("arrow_expression_clause"_k);
  return node.is("method_declaration"_k, "constructor_declaration"_k, "destructor_declaration"_k,
                 "operator_declaration"_k, "conversion_operator_declaration"_k, "accessor_declaration"_k,
                 "local_function_statement"_k) &&
         (node.child("body"_f) || node.child_of_kind("preproc_if"_k));
}

bool is_listed(Node node, bool in_function) {
  return is_function(node) ||
         (is_closure(node) && !in_function && !member_around(node).is("global_statement"_k));
}

Node function_around(Node node) {
  return enclosing_if(node.parent(), [](Node outer) { return is_function(outer) || is_closure(outer); });
}

bool follows_label(Node part) {
  return part.index() > part.parent().child_of_kind(":"_k).index();
}

Node member_around(Node node) {
  while (node.parent() && !node.parent().is("declaration_list"_k, "extension_body"_k, "compilation_unit"_k))
    node = node.parent();
  return node;
}

std::optional<Span> top_level_span(const Tree& tree) {
  std::optional<Span> span;
  for (const Node item : tree.root().children_of_kind("global_statement"_k))
    span = Span{span.value_or(item.span()).begin, item.code_span().end};
  return span;
}

bool is_null_conditional(Node node) {
  while (node.is("member_access_expression"_k, "element_access_expression"_k, "invocation_expression"_k,
                 "postfix_unary_expression"_k, "assignment_expression"_k))
    node = node.first_child();
  return node.is("conditional_access_expression"_k);
}

bool is_deconstructed(Node tuple) {
  while (tuple.parent().parent().is("tuple_expression"_k)) tuple = tuple.parent().parent();
  return tuple.is("tuple_expression"_k) && tuple.field() == "left"_f &&
         tuple.parent().is("assignment_expression"_k, "foreach_statement"_k);
}

bool is_passed_unseen(Node value) {
  const Node parent = value.parent();
  if (parent.is("await_expression"_k) || value.is("query_expression"_k)) return true;
  if (parent.child_of_kind("tuple_pattern"_k) && value == parent.child_after("="_k)) return true;
  return value.field() == "right"_f &&
         (parent.is("foreach_statement"_k) || parent.child("left"_f).is("tuple_expression"_k));
}

bool is_false_declaration(Node node) {
  if (!node.is("declaration_expression"_k) || node.parent().child_of_kind("out"_k) ||
      is_deconstructed(node.parent().parent()))
    return false;
  return node.child("type"_f).text().ends_with('*') || node.child("type"_f).text().ends_with('>');
}

bool is_misread(Node node) {
  const Node leading = leading_operand(node);
  if (leading && rank_of(leading) < rank_of(node) + (node.is("conditional_expression"_k) ? 1 : 0))
    return true;
  switch (node.kind()) {
    case "binary_expression"_k:
      return rank_of(node.child("right"_f)) < rank_of(node) + (sign_of(node).is("??"_k) ? 0 : 1);
    case "cast_expression"_k:
      return is_false_cast(node) || rank_of(node.child("value"_f)) < prefixed;
    case "prefix_unary_expression"_k:
    case "await_expression"_k:
    case "range_expression"_k:
      return rank_of(last_operand(node)) < prefixed;
    case "constant_pattern"_k:
    case "relational_pattern"_k:
      return rank_of(last_operand(node)) <= relational;
    default:
      return is_false_declaration(node);
  }
}

bool misleads_scopes(Node node) {
  // In `$$"""{{{x}}}"""` the grammar takes the hole for text.
  if (node.is("interpolated_string_expression"_k) && node.text().starts_with("$$"))
    return node.text().find(std::string(node.text().find('"') + 1, '{')) != std::string_view::npos;
  // As in `x is var (a, b)`, read as a call or as a type with constants.
  if (node.is("invocation_expression"_k, "recursive_pattern"_k) && node.first_child().text() == "var")
    return true;
  if (is_false_declaration(node) && node.child("type"_f).text().ends_with('>'))
    return static_cast<bool>(enclosing(node, "constant_pattern"_k, "switch_section"_k));
  return leading_operand(node).is("lambda_expression"_k, "query_expression"_k);
}

}  // namespace metamorphic::csharp
