#include "languages/java/expressions.hpp"

#include "languages/java/declarations.hpp"

namespace metamorphic::java {
namespace {

bool is_plain(ValueType type) {
  return is_primitive(type) || type == ValueType::text;
}

/// The type of a binary operation or of a compound assignment, whose operands have been evaluated.
ValueType operate(Node node, ValueType left, ValueType right, Effects& effects) {
  const Node operation = node.child("operator"_f);
  const Node second = without_parentheses(node.child("right"_f));
  if (operation.is("=="_k, "!="_k) &&
      (second.is("null_literal"_k) || node.child("left"_f).is("null_literal"_k)))
    return ValueType::integer;
  if (operation.is("+"_k, "+="_k) && (left == ValueType::text || right == ValueType::text)) {
    // Any other operand has its `toString` called.
    effects.opaque |= !is_plain(left) || !is_plain(right);
    return ValueType::text;
  }
  if (!is_primitive(left) || !is_primitive(right)) {
    effects.opaque = true;
    return ValueType::unknown;
  }
  if (operation.is("=="_k, "!="_k, "<"_k, "<="_k, ">"_k, ">="_k)) return ValueType::integer;
  if (left == ValueType::floating || right == ValueType::floating) return ValueType::floating;
  if (operation.is("/"_k, "%"_k, "/="_k, "%="_k))
    effects.opaque |= !second.is("decimal_integer_literal"_k) || second.text().starts_with('0');
  return ValueType::integer;
}

}  // namespace

/// The local, or the field of the innermost class, that an expression names. Any other field may belong to a
/// class that is not yet initialised, or to no object.
std::optional<BindingId> Expressions::variable_of(Node node) const {
  const NameTable& names = unit_.names;
  // Text that did not parse may declare or qualify a field.
  const bool knows_fields = !unit_.tree->root().has_error();
  if (node.is("field_access"_k) && node.child("object"_f).is("this"_k) && knows_fields) {
    Node body = node;
    while (body && !is_class_body(body)) body = body.parent();
    if (!body) return std::nullopt;
    return names.declared_in(unit_.class_scopes.at(body.index()), node.child("field"_f).text());
  }
  if (!node.is("identifier"_k, "type_identifier"_k)) return std::nullopt;
  for (const Use& use : names.uses_in(node.span())) {
    const Binding& binding = names.binding(use.binding);
    if (binding.holds_value()) return use.binding;
    if (binding.shared && binding.scope == unit_.class_around(use.scope) && knows_fields) return use.binding;
  }
  return std::nullopt;
}

ValueType Expressions::read(Node node, Effects& effects) const {
  // The grammar takes `yield (a);` for a call.
  effects.leaves |= node.text() == "yield" && !node.parent().child("object"_f);
  const auto id = variable_of(node);
  if (!id) {
    effects.opaque = true;
    for (const Node child : node.children()) evaluate(child, effects);
    return ValueType::unknown;
  }
  effects.reads.push_back(*id);
  const Binding& binding = unit_.names.binding(*id);
  // A class that captures a local may inherit a field of that name.
  const bool may_be_inherited = unit_.maybe_inherited.contains(*id) && [&] {
    const Use& use = unit_.names.uses_in(node.span()).front();
    return unit_.class_around(use.scope) != unit_.class_around(binding.scope);
  }();
  effects.opaque |= may_be_inherited || unit_.unsafe.contains(*id);
  return binding.type;
}

ValueType Expressions::modify(Node target, Effects& effects) const {
  target = without_parentheses(target);
  const std::size_t known = effects.reads.size();
  const ValueType type = evaluate(target, effects);
  if (const auto id = variable_of(target)) {
    effects.writes.push_back(*id);
  } else if (!target.is("identifier"_k, "field_access"_k, "array_access"_k)) {
    // The grammar may take `-i++` for `(-i)++`.
    effects.writes.insert(effects.writes.end(), effects.reads.begin() + static_cast<std::ptrdiff_t>(known),
                          effects.reads.end());
  }
  return type;
}

bool Expressions::stores_quietly(ValueType target, ValueType value) const {
  if (is_primitive(target)) return is_primitive(value);
  return !unit_.watches_collector && (target != ValueType::unknown || is_primitive(value));
}

ValueType Expressions::assign(Node node, Effects& effects) const {
  const ValueType target = modify(node.child("left"_f), effects);
  const ValueType value = evaluate(node.child("right"_f), effects);
  if (!node.child("operator"_f).is("="_k)) operate(node, target, value, effects);
  effects.opaque |= !stores_quietly(target, value);
  return target;
}

void Expressions::initialise(Node declarator, Effects& effects) const {
  const Node value = declarator.child("value"_f);
  if (!value) return;
  const ValueType type = evaluate(value, effects);
  const auto id = unit_.names.spelled_at(declarator.child("name"_f).span().begin);
  if (id) effects.writes.push_back(*id);
  effects.opaque |= !id || !stores_quietly(unit_.names.binding(*id).type, type);
}

ValueType Expressions::choose(Node node, Effects& effects) const {
  evaluate_primitive(node.child("condition"_f), effects);
  const ValueType first = evaluate(node.child("consequence"_f), effects);
  const ValueType second = evaluate(node.child("alternative"_f), effects);
  if (is_primitive(first) && is_primitive(second)) return first == second ? first : ValueType::integer;
  if (first == ValueType::text && second == ValueType::text) return first;
  effects.opaque = true;
  return ValueType::unknown;
}

ValueType Expressions::cast(Node node, Effects& effects) const {
  if (is_false_cast(node)) modify(node.child("type"_f), effects);
  const ValueType type = type_named(unit_, node.child("type"_f));
  if (!is_primitive(type)) evaluate(node.child("type"_f), effects);
  evaluate_primitive(node.child("value"_f), effects);
  effects.opaque |= !is_primitive(type);
  return type;
}

ValueType Expressions::evaluate_primitive(Node node, Effects& effects) const {
  const ValueType type = evaluate(node, effects);
  effects.opaque |= !is_primitive(type);
  return type;
}

ValueType Expressions::evaluate(Node node, Effects& effects) const {
  const ValueType literal = type_of_literal(node);
  if (literal != ValueType::unknown && !node.child_of_kind("string_interpolation"_k)) return literal;
  if (node.is("lambda_expression"_k, "switch_expression"_k) || is_class_body(node)) {
    nested_(node, effects);
    return ValueType::unknown;
  }
  switch (node.kind()) {
    case "this"_k:
      return ValueType::pointer;
    case "parenthesized_expression"_k:
      return evaluate(node.first_child(), effects);
    case "unary_expression"_k:
      return evaluate_primitive(node.child("operand"_f), effects);
    case "update_expression"_k: {
      const ValueType type = modify(node.first_child(), effects);
      effects.opaque |= !is_primitive(type);
      return type;
    }
    case "binary_expression"_k: {
      const ValueType left = evaluate(node.child("left"_f), effects);
      return operate(node, left, evaluate(node.child("right"_f), effects), effects);
    }
    case "assignment_expression"_k:
      return assign(node, effects);
    case "variable_declarator"_k:
      initialise(node, effects);
      return ValueType::unknown;
    case "ternary_expression"_k:
      return choose(node, effects);
    case "cast_expression"_k:
      return cast(node, effects);
    default:
      return read(node, effects);
  }
}

bool Expressions::may_be_constant(Node node) const {
  if (node.is("identifier"_k)) {
    const auto id = variable_of(node);
    return !id || unit_.finals.contains(*id) || unit_.maybe_inherited.contains(*id) ||
           unit_.names.binding(*id).pin == &guards::ambiguous_binding;
  }
  if (node.is("field_access"_k)) return may_be_constant(node.child("object"_f));
  if (node.is("method_invocation"_k, "array_access"_k, "null_literal"_k, "this"_k, "instanceof_expression"_k,
              "assignment_expression"_k, "update_expression"_k, "object_creation_expression"_k))
    return false;
  for (const Node child : node.children()) {
    if (!may_be_constant(child)) return false;
  }
  return true;
}

bool Expressions::may_be_decided(Node condition) const {
  if (condition.is("switch_expression"_k)) return true;
  if (!condition.is("parenthesized_expression"_k, "ternary_expression"_k) &&
      !condition.child("operator"_f).is("!"_k, "&&"_k, "||"_k))
    return may_be_constant(condition);
  for (const Node child : condition.children()) {
    if (may_be_decided(child)) return true;
  }
  return false;
}

}  // namespace metamorphic::java
