// The forms of expressions.

#include "languages/python/outline.hpp"

namespace metamorphic::python {
namespace {

/// A type checker reads such an argument as it is written, and not by its value.
bool is_type_form(std::string_view callee, std::size_t position) {
  static const WordSet defining("TypeVar TypeVarTuple ParamSpec NewType NamedTuple TypedDict TypeAliasType");
  const std::string_view name = callee.substr(callee.rfind('.') + 1);
  return defining.contains(name) || name == (position == 0 ? "cast" : "assert_type");
}

/// Any other expression of a stub may be a type or a special form, which must stay as it is written.
bool has_one_meaning_in_stub(Node node) {
  return node.is("assignment"_k, "integer"_k, "float"_k, "true"_k, "false"_k);
}

}  // namespace

void PythonOutliner::shape_expression(Construct& construct) {
  const Node node = construct.node;
  construct.form = Form::other_expression;
  if (unit_.is_stub_file && !has_one_meaning_in_stub(node)) return;
  if (is_literal(node)) construct.form = Form::literal;
  switch (node.kind()) {
    case "identifier"_k:
      construct.form = Form::name;
      return;
    case "parenthesized_expression"_k:
      construct.form = Form::parentheses;
      return add_children(construct, Part::value);
    case "not_operator"_k:
    case "unary_operator"_k:
      set_operation(construct, Form::unary, node.all_children().front());
      return add_children(construct, Part::value);
    case "comparison_operator"_k:
    case "boolean_operator"_k:
    case "binary_operator"_k:
      return shape_operation(construct);
    case "conditional_expression"_k:
      construct.form = Form::conditional;
      add(construct, node.first_child().next_sibling(), Part::condition);
      add(construct, node.first_child(), Part::body);
      add(construct, node.last_child(), Part::otherwise);
      return;
    case "assignment"_k:
    case "augmented_assignment"_k:
      return shape_assignment(construct);
    case "call"_k:
      return shape_invocation(construct);
    case "keyword_argument"_k:
      return shape_named_value(construct, Form::keyword_argument, node.child("name"_f),
                               node.child("value"_f));
    case "attribute"_k:
      return shape_selection(construct, node.child("object"_f), node.child("attribute"_f));
    case "subscript"_k:
      if (!node.child_of_kind(","_k)) construct.form = Form::index;
      add(construct, node.child("value"_f), Part::object);
      for (const Node part : node.children("subscript"_f)) add_eager(construct, part);
      return;
    default:
      return shape_container(construct);
  }
}

void PythonOutliner::shape_operation(Construct& construct) {
  const Node node = construct.node;
  if (node.children().count() == 2) {
    set_operation(construct, Form::binary,
                  node.child(node.is("comparison_operator"_k) ? "operators"_f : "operator"_f));
    add(construct, node.first_child(), Part::left);
    add(construct, node.last_child(), Part::right);
    return;
  }
  for (const Node operand : node.children()) {
    Construct* link = add_operand(construct, operand, scale::bit_or);
    link->is_eager = link->rank < 2;
  }
}

void PythonOutliner::shape_assignment(Construct& construct) {
  const Node node = construct.node;
  const Node target = node.child("left"_f);
  Node value = node.child("right"_f);
  if (node.is("augmented_assignment"_k)) {
    set_operation(construct, Form::assignment, node.child("operator"_f));
    add(construct, target, Part::left);
    add(construct, value, Part::right);
  } else if (target.is("identifier"_k, "attribute"_k, "subscript"_k) && !node.child("type"_f) &&
             !value.is("assignment"_k)) {
    set_operation(construct, Form::assignment, node.child_of_kind("="_k));
    add(construct, value, Part::right);
    add(construct, target, Part::left);
  } else {
    while (value.is("assignment"_k)) value = value.child("right"_f);
    add_eager(construct, value);
  }
  // The grammar takes `(x) = 1` for a tuple.
  if (Construct* left = construct.child(Part::left)) left->set(Trait::groupable, false);
}

void PythonOutliner::shape_invocation(Construct& call) {
  const Node arguments = call.node.child("arguments"_f);
  const Node callee = call.node.child("function"_f);
  const bool is_generator = arguments.is("generator_expression"_k);
  shape_call(call, callee, is_generator ? Node() : arguments);
  if (is_generator) add(call, arguments, Part::other);
  // In `f(key=a, *b)`, `b` is evaluated first.
  const bool is_in_order =
      !arguments.child_of_kind("list_splat"_k) || !arguments.child_of_kind("keyword_argument"_k);
  for (Construct* argument : call.children) {
    if (argument->part != Part::argument) continue;
    argument->is_eager = is_in_order;
    if (is_type_form(callee.text(), argument->rank - 1)) argument->pin = &guards::fixed_form;
  }
}

void PythonOutliner::shape_container(Construct& construct) {
  const Node node = construct.node;
  switch (node.kind()) {
    case "list"_k:
    case "tuple"_k:
    case "expression_list"_k:
    case "slice"_k:
    case "yield"_k:
    case "pair"_k:
    case "dictionary"_k:
      for (const Node part : node.children()) add_eager(construct, part);
      return;
    case "named_expression"_k:
      add_eager(construct, node.child("value"_f));
      return;
    case "await"_k:
    case "list_splat"_k:
    case "dictionary_splat"_k:
      add_operand(construct, node.first_child(), scale::postfix);
      return;
    case "lambda"_k:
      add_lazy(construct, node.child("body"_f));
      return;
    default:
      if (!is_collection(node)) return;
  }
  // A set of constants is built in another way, and may get another order.
  for (const Node part : node.children()) {
    if (part.is("if_clause"_k)) {
      add_lazy(construct, part.first_child(), Part::condition)->slot = scale::disjunction;
    } else if (part.is("for_in_clause"_k)) {
      add_lazy(construct, part.child("right"_f))->slot = scale::disjunction;
    } else {
      add_lazy(construct, part);
    }
  }
}

}  // namespace metamorphic::python
