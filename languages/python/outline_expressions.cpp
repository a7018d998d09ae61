#include "languages/python/outliner.hpp"
#include "languages/python/words.hpp"

namespace metamorphic::python {
namespace {

/// A type checker reads such an argument as it is written, and not by its value.
bool is_type_form(std::string_view callee, std::size_t position) {
  static const WordSet defining("TypeVar TypeVarTuple ParamSpec NewType NamedTuple TypedDict TypeAliasType");
  const std::string_view name = callee.substr(callee.rfind('.') + 1);
  return defining.contains(name) || name == (position == 0 ? "cast" : "assert_type");
}

bool is_plain_string(Node string) {
  return string.first_child().text().find_first_of("fFtT") == std::string_view::npos;
}

/// Any other expression of a stub may be a type or a special form, which must stay as it is written.
bool has_one_meaning_in_stub(Node node) {
  return node.is("assignment"_k, "integer"_k, "float"_k, "true"_k, "false"_k);
}

}  // namespace

void PythonOutliner::shape_expression(Construct& construct) {
  const Node node = construct.node;
  const std::vector<Node> parts = node.children().to_vector();
  construct.form = Form::other_expression;
  if (module_.is_stub_file && !has_one_meaning_in_stub(node)) return;
  switch (node.kind()) {
    case "identifier"_k:
      construct.form = Form::name;
      return;
    case "string"_k:
      if (is_plain_string(node)) construct.form = Form::literal;
      return;
    case "integer"_k:
    case "float"_k:
    case "true"_k:
    case "false"_k:
    case "none"_k:
    case "ellipsis"_k:
      construct.form = Form::literal;
      return;
    case "parenthesized_expression"_k:
      construct.form = Form::parentheses;
      return add_children(construct, Part::value);
    case "not_operator"_k:
    case "unary_operator"_k:
      set_operation(construct, Form::unary, *node.all_children().begin());
      return add_children(construct, Part::value);
    case "comparison_operator"_k:
    case "boolean_operator"_k:
    case "binary_operator"_k:
      return shape_operation(construct, parts);
    case "conditional_expression"_k:
      construct.form = Form::conditional;
      add(construct, parts[1], Part::condition);
      add(construct, parts[0], Part::body);
      add(construct, parts[2], Part::otherwise);
      return;
    case "assignment"_k:
    case "augmented_assignment"_k:
      return shape_assignment(construct);
    case "call"_k:
      return shape_call(construct);
    case "keyword_argument"_k:
      construct.form = Form::keyword_argument;
      construct.token = parts[0].span();
      add(construct, parts[1], Part::value);
      return;
    case "attribute"_k:
      construct.form = Form::member;
      construct.token = parts[1].span();
      add(construct, parts[0], Part::object);
      return;
    case "subscript"_k:
      if (!node.child_of_kind(","_k)) construct.form = Form::index;
      add(construct, parts[0], Part::object);
      for (const Node part : std::span(parts).subspan(1)) add_eager(construct, part);
      return;
    default:
      return shape_container(construct);
  }
}

void PythonOutliner::shape_operation(Construct& construct, const std::vector<Node>& operands) {
  const Node node = construct.node;
  if (operands.size() == 2) {
    set_operation(construct, Form::binary,
                  node.child(node.is("comparison_operator"_k) ? "operators"_f : "operator"_f));
    add(construct, operands[0], Part::left);
    add(construct, operands[1], Part::right);
    return;
  }
  for (const Node operand : operands) {
    Construct* link = add(construct, operand, Part::value);
    link->slot = scale::bit_or;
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

void PythonOutliner::shape_call(Construct& call) {
  const Node arguments = call.node.child("arguments"_f);
  call.form = Form::call;
  add(call, call.node.child("function"_f), Part::callee);
  if (arguments.is("generator_expression"_k)) {
    add(call, arguments, Part::other);
    return;
  }
  // In `f(key=a, *b)`, `b` is evaluated first.
  const bool is_in_order =
      !arguments.child_of_kind("list_splat"_k) || !arguments.child_of_kind("keyword_argument"_k);
  std::size_t position = 0;
  for (const Node node : arguments.children()) {
    Construct& argument = *add(call, node, Part::argument);
    argument.is_eager = is_in_order;
    if (is_type_form(call.node.child("function"_f).text(), position++)) argument.pin = &guards::fixed_form;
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
      add(construct, node.first_child(), Part::value)->slot = scale::postfix;
      return;
    case "lambda"_k:
      add_lazy(construct, node.child("body"_f));
      return;
    // A set of constants is built in another way, and may get another order.
    case "set"_k:
    case "list_comprehension"_k:
    case "set_comprehension"_k:
    case "dictionary_comprehension"_k:
    case "generator_expression"_k:
      for (const Node part : node.children()) add_clause_of_comprehension(construct, part);
      return;
    default:
      return;
  }
}

void PythonOutliner::add_clause_of_comprehension(Construct& whole, Node clause) {
  if (!clause.is("for_in_clause"_k, "if_clause"_k)) {
    add_lazy(whole, clause);
    return;
  }
  const bool tests = clause.is("if_clause"_k);
  add_lazy(whole, tests ? clause.first_child() : clause.child("right"_f),
           tests ? Part::condition : Part::value)
      ->slot = scale::disjunction;
}

}  // namespace metamorphic::python
