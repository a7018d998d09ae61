#include "languages/python/syntax.hpp"

#include <algorithm>
#include <cstdlib>
#include <memory>

#include <utf8proc.h>

namespace metamorphic::python {

bool has_prefix(Node string, std::string_view letters) {
  return string.first_child().text().find_first_of(letters) != std::string_view::npos;
}

bool is_formatted(Node string) {
  return has_prefix(string, "fFtT");
}

bool is_literal(Node node) {
  return node.is("integer"_k, "float"_k, "true"_k, "false"_k, "none"_k, "ellipsis"_k) ||
         (node.is("string"_k) && !is_formatted(node));
}

bool is_collection(Node node) {
  return node.is("list"_k, "tuple"_k, "set"_k, "dictionary"_k, "list_comprehension"_k, "set_comprehension"_k,
                 "dictionary_comprehension"_k, "generator_expression"_k);
}

bool is_bare_string(Node statement) {
  return statement.is("expression_statement"_k) &&
         without_parentheses(statement.first_child()).is("string"_k, "concatenated_string"_k);
}

bool is_list_of_targets(Node node) {
  return node.is("pattern_list"_k, "tuple_pattern"_k, "list_pattern"_k, "list_splat_pattern"_k,
                 "list_splat"_k, "tuple"_k, "list"_k, "expression_list"_k, "parenthesized_expression"_k,
                 "as_pattern_target"_k);
}

bool is_stored_to(Node attribute) {
  Node outer = attribute;
  while (is_list_of_targets(outer.parent())) outer = outer.parent();
  return outer.parent().is("delete_statement"_k) || outer.is("as_pattern_target"_k) ||
         (outer.field() == "left"_f &&
          outer.parent().is("assignment"_k, "augmented_assignment"_k, "for_statement"_k, "for_in_clause"_k));
}

bool is_variable(Node node) {
  return node.is("identifier"_k) && node.field() != "attribute"_f && node.field() != "name"_f &&
         !node.parent().is("member_type"_k);
}

std::string_view last_name_in(Node expression) {
  return (expression.is("attribute"_k) ? expression.child("attribute"_f) : expression).text();
}

Node definition_in(Node statement) {
  return statement.is("decorated_definition"_k) ? statement.child("definition"_f) : statement;
}

bool is_decorated(Node definition) {
  return definition.parent().is("decorated_definition"_k);
}

Node function_around(Node node) {
  return enclosing(node, "function_definition"_k);
}

bool lies_in_try_or_with(Node node) {
  return enclosing(node, "function_definition"_k, "try_statement"_k, "with_statement"_k) !=
         function_around(node);
}

/// The grammar hangs the `as` of `except A if c else B as e` on `B`.
Node handler_named(Node identifier) {
  const Node outer = outermost(identifier, "as_pattern_target"_k, "as_pattern"_k, "conditional_expression"_k,
                               "boolean_operator"_k)
                         .parent();
  return outer.is("except_clause"_k) ? outer : Node();
}

bool is_starred(Node parameter) {
  return parameter.parent().is("list_splat_pattern"_k, "dictionary_splat_pattern"_k);
}

bool takes_keyword(Node identifier) {
  const Node list = enclosing(identifier, "parameters"_k, "lambda_parameters"_k);
  return !is_starred(identifier) &&
         list.child_of_kind("positional_separator"_k).span().end <= identifier.span().begin;
}

bool is_misread(Node node) {
  const Node parent = node.parent();
  switch (node.kind()) {
    case "as_pattern"_k:
      return true;
    case "named_expression"_k:
      return parent.is("conditional_expression"_k, "boolean_operator"_k, "not_operator"_k);
    case "list_splat"_k:
      return !parent.is("argument_list"_k, "list"_k, "tuple"_k, "set"_k, "expression_list"_k);
    case "binary_operator"_k:
      return parent.is("await"_k) ||
             (node.child("operator"_f).is("^"_k) && parent.child("operator"_f).is("&"_k));
    default:
      return false;
  }
}

bool may_be_builtin(std::string_view name) {
  static const WordSet words(
      "abs aiter all anext any ascii bin bool breakpoint bytearray bytes callable chr classmethod compile "
      "complex copyright credits delattr dict dir divmod enumerate eval exec exit filter float format "
      "frozenset getattr globals hasattr hash help hex id input int isinstance issubclass iter len license "
      "list locals map max memoryview min next object oct open ord pow print property quit range repr "
      "reversed round set setattr slice sorted staticmethod str sum super tuple type vars zip Ellipsis "
      "NotImplemented BaseException Exception BaseExceptionGroup ExceptionGroup GeneratorExit "
      "KeyboardInterrupt StopIteration StopAsyncIteration SystemExit");
  return words.contains(name) || name.ends_with("Error") || name.ends_with("Warning");
}

std::string normalized(std::string_view identifier) {
  std::string name(identifier);
  if (std::ranges::all_of(name, [](unsigned char byte) { return byte < 0x80; })) return name;
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> normal(
      utf8proc_NFKC(reinterpret_cast<const utf8proc_uint8_t*>(name.c_str())), &std::free);
  return normal ? reinterpret_cast<const char*>(normal.get()) : name;
}

}  // namespace metamorphic::python
