#include "languages/c/expression_effects.hpp"

#include <algorithm>
#include <charconv>

#include "kinds/c.hpp"
#include "languages/c/keywords.hpp"

namespace metamorphic::c {
namespace {

bool is_scalar(ValueType type) {
  return type == ValueType::integer || type == ValueType::floating || type == ValueType::pointer;
}

/// The value of a decimal literal, or -1.
long small_number(Node expression) {
  const Node literal = without_parentheses(expression);
  const std::string_view text = literal.text();
  if (!literal.is("number_literal"_k) || (text.size() > 1 && text[0] == '0')) return -1;
  long value = -1;
  std::from_chars(text.data(), text.data() + text.size(), value);
  return value;
}

/// Division faults on zero, and a shift is undefined past the width of its type.
bool may_fault(std::string_view operation, Node right) {
  if (operation.starts_with('/') || operation.starts_with('%')) return small_number(right) < 1;
  if (operation.starts_with("<<") || operation.starts_with(">>"))
    return small_number(right) < 0 || small_number(right) > 30;
  return false;
}

}  // namespace

Node without_parentheses(Node expression) {
  while (expression.is("parenthesized_expression"_k)) expression = expression.first_child();
  return expression;
}

void ExpressionEffects::evaluate(Node expression) {
  switch (expression.kind()) {
    case Symbol::none:
    case "number_literal"_k:
    case "char_literal"_k:
    case "string_literal"_k:
    case "field_designator"_k:
    case "field_identifier"_k:
      return;
    case "identifier"_k:
    case "true"_k:
    case "false"_k:
    case "null"_k:
      return evaluate_name(expression);
    case "parenthesized_expression"_k:
    case "comma_expression"_k:
    case "unary_expression"_k:
    case "concatenated_string"_k:
    case "initializer_list"_k:
    case "initializer_pair"_k:
    case "subscript_designator"_k:
      for (const Node child : expression.children()) evaluate(child);
      return;
    case "conditional_expression"_k:
      evaluate(expression.child("condition"_f));
      evaluate_maybe(expression.child("consequence"_f));
      return evaluate_maybe(expression.child("alternative"_f));
    case "subscript_expression"_k:
      effects_.opaque = true;
      for (const Node child : expression.children()) evaluate(child);
      return;
    case "field_expression"_k:
      return evaluate_member(expression, false);
    case "call_expression"_k:
      return evaluate_call(expression);
    case "sizeof_expression"_k:
    case "alignof_expression"_k:
      return evaluate_unevaluated(expression);
    default:
      return evaluate_operator(expression);
  }
}

void ExpressionEffects::evaluate_operator(Node node) {
  const std::string_view operation = node.child("operator"_f).text();
  switch (node.kind()) {
    case "binary_expression"_k:
      if (may_be_cast(node)) return assume_anything(node);
      effects_.opaque |= may_fault(operation, node.child("right"_f));
      evaluate(node.child("left"_f));
      return operation == "&&" || operation == "||" ? evaluate_maybe(node.child("right"_f))
                                                    : evaluate(node.child("right"_f));
    case "assignment_expression"_k:
      effects_.opaque |= may_fault(operation, node.child("right"_f));
      evaluate(node.child("right"_f));
      return assign(node.child("left"_f), operation != "=");
    case "update_expression"_k:
      return assign(node.child("argument"_f), true);
    case "pointer_expression"_k:
      if (operation == "&") return take_address(node.child("argument"_f));
      effects_.opaque = true;
      return evaluate(node.child("argument"_f));
    case "cast_expression"_k:
      if (may_be_value(node.child("type"_f))) return assume_anything(node);
      evaluate_sizes(node.child("type"_f));
      return evaluate(node.child("value"_f));
    default:
      return assume_anything(node);
  }
}

/// An assignment in an operand that may be skipped assigns nothing for certain.
void ExpressionEffects::evaluate_maybe(Node node) {
  const Flow before = flow_;
  evaluate(node);
  flow_.join(before);
}

void ExpressionEffects::evaluate_call(Node call) {
  const Node callee = call.child("function"_f);
  const auto id = unit_.names.spelled_at(callee.span().begin);
  const BindingKind kind = id ? unit_.meaning(*id).kind : BindingKind::external;
  // What nothing declares may be a macro of another configuration.
  if (callee.is("identifier"_k, "call_expression"_k) && kind == BindingKind::external)
    return assume_anything(call);
  effects_.opaque = true;
  evaluate(callee);
  for (const Node argument : call.child("arguments"_f).children()) evaluate(argument);
}

/// The operand of `sizeof` runs only if it has a variable length.
void ExpressionEffects::evaluate_unevaluated(Node node) {
  for (const Node part : node.descendants()) {
    if (part.is("call_expression"_k, "assignment_expression"_k, "update_expression"_k,
                "compound_statement"_k) ||
        (part.is("identifier"_k) && unit_.macros.defines(part.text()) && !is_constant(part))) {
      return assume_anything(node);
    }
  }
  evaluate_sizes(node);
  for (const Use& use : unit_.names.uses_in(node.span())) {
    if (unit_.names.binding(use.binding).holds_value()) effects_.reads.push_back(use.binding);
  }
}

void ExpressionEffects::evaluate_sizes(Node type) {
  for (const Node part : type.descendants()) {
    if (part.is("macro_type_specifier"_k)) assume_anything(part);
    if (part.is("type_identifier"_k) && unit_.macros.defines(part.text()) && !is_constant(part))
      assume_anything(part);
    if (part.field() == "size"_f && !is_constant(part)) {
      effects_.opaque = true;
      evaluate(part);
    }
    if (part.field() == "value"_f && part.parent().is("enumerator"_k) && !is_constant(part))
      assume_anything(part);
  }
}

bool ExpressionEffects::is_constant(Node node) {
  return std::ranges::all_of(unit_.tokens(node.span()), [&](const Token& token) {
    if (!token.is_word()) return true;
    if (const MacroTraits* macro = unit_.macros.traits(token.text))
      return !macro->computes && !may_name_variable(token);
    const auto id = unit_.names.spelled_at(token.begin);
    return id ? unit_.meaning(*id).kind == BindingKind::constant : keywords().contains(token.text);
  });
}

/// A word may be a macro in one configuration and a variable in another.
bool ExpressionEffects::may_name_variable(const Token& macro) const {
  return std::ranges::any_of(unit_.names.uses_in(macro.span()), [&](const Use& use) {
    const BindingKind kind = unit_.meaning(use.binding).kind;
    return kind == BindingKind::variable || kind == BindingKind::parameter;
  });
}

void ExpressionEffects::evaluate_name(Node name) {
  if (is_constant(name)) return;
  const auto id = unit_.names.spelled_at(name.span().begin);
  if (!id) return assume_anything(name);
  const Headers::Declared meaning = unit_.meaning(*id);
  if (meaning.kind == BindingKind::function) return;
  effects_.positional |= position_words().contains(name.text());
  // An array stands for its address. A whole record may have volatile members.
  if (meaning.type != ValueType::array && !is_scalar(meaning.type)) effects_.opaque = true;
  if (!flow_.unassigned.contains(*id)) unit_.assigned_reads.insert(name.span().begin);
  read(*id);
}

void ExpressionEffects::read(BindingId id) {
  effects_.reads.push_back(id);
  effects_.opaque |= flow_.unassigned.contains(id);
}

/// A member of a named record counts as the whole record, which also covers unions.
void ExpressionEffects::evaluate_member(Node member, bool writes) {
  bool is_plain = is_scalar(unit_.member_type(member.child("field"_f).text()));
  Node object = member;
  for (; object.is("field_expression"_k); object = without_parentheses(object.child("argument"_f))) {
    const Node field = object.child("field"_f);
    if (unit_.macros.defines(field.text())) return assume_anything(member);
    if (object.child("operator"_f).text() == "->") {
      effects_.opaque = true;
      return evaluate(object.child("argument"_f));
    }
    is_plain &= object == member || unit_.member_type(field.text()) == ValueType::record;
  }
  const auto id = variable_named_by(object);
  if (!id || !is_plain || unit_.meaning(*id).type != ValueType::record) return assume_anything(member);
  writes ? effects_.writes.push_back(*id) : read(*id);
}

void ExpressionEffects::assign(Node target, bool reads) {
  target = without_parentheses(target);
  const auto id = variable_named_by(target);
  if (reads || !id) {
    const bool only_stores = !reads && target.is("field_expression"_k);
    if (!only_stores) evaluate(target);
  }
  if (target.is("field_expression"_k)) return evaluate_member(target, true);
  if (!id) {
    if (!target.is("pointer_expression"_k, "subscript_expression"_k)) assume_anything(target);
    return;
  }
  effects_.opaque |= !is_scalar(unit_.meaning(*id).type);
  effects_.writes.push_back(*id);
  flow_.unassigned.erase(*id);
}

void ExpressionEffects::take_address(Node operand) {
  operand = without_parentheses(operand);
  if (const auto id = variable_named_by(operand)) {
    unit_.names.binding(*id).shared = true;
  } else if (operand.is("subscript_expression"_k, "pointer_expression"_k) ||
             operand.child("operator"_f).text() == "->") {
    evaluate(operand);
  } else {
    assume_anything(operand);
  }
}

std::optional<BindingId> ExpressionEffects::variable_named_by(Node name) const {
  if (!name.is("identifier"_k, "type_identifier"_k)) return std::nullopt;
  const auto id = unit_.names.spelled_at(name.span().begin);
  if (!id) return std::nullopt;
  const BindingKind kind = unit_.meaning(*id).kind;
  return kind == BindingKind::variable || kind == BindingKind::parameter ? id : std::nullopt;
}

/// `(x) - 1` and `(f()) - 1` parse as casts.
bool ExpressionEffects::may_be_value(Node type) const {
  const Node name = type.child("type"_f);
  return variable_named_by(name) ||
         (name.is("type_identifier"_k) &&
          type.child("declarator"_f).is("abstract_function_declarator"_k, "abstract_array_declarator"_k));
}

/// `(T) &x` and `(T) *p` may parse as operations on a value `T`, and `(T) (U)` as a call.
bool ExpressionEffects::may_be_cast(Node binary) const {
  const Node operation = binary.child("operator"_f);
  if (operation.text() != "&" && operation.text() != "*") return false;
  Node left = binary.child("left"_f);
  while (left && !left.is("parenthesized_expression"_k, "argument_list"_k)) {
    const Node name = left.is("call_expression"_k) ? left.child("function"_f) : left;
    if (name.is("identifier"_k)) {
      const MacroTraits* macro = unit_.macros.traits(name.text());
      return macro != nullptr && macro->wants_operand;
    }
    const std::vector<Node> parts = left.children().to_vector();
    left = !parts.empty() && parts.back().span().end == left.span().end ? parts.back() : Node();
  }
  const Node inner = left.first_child();
  return inner.is("identifier"_k, "call_expression"_k) && !variable_named_by(inner);
}

void ExpressionEffects::assume_anything(Node node) {
  effects_.opaque = true;
  // Only `&`, `asm`, and a member that is an array can let out the address of a variable that is not yet
  // shared.
  bool escapes = !node.is("call_expression"_k, "identifier"_k) ||
                 !unit_.macros.defines(unit_.tokens(node.span()).front().text);
  for (const Token& token : unit_.tokens(node.span())) {
    escapes |= token.text == "&" || argument_hiding_words().contains(token.text);
    effects_.positional |= position_words().contains(token.text);
    effects_.leaves |=
        token.text == "return" || token.text == "goto" || token.text == "break" || token.text == "continue";
    effects_.has_label |= token.text == "case" || token.text == "default";
  }
  for (const Node part : node.descendants()) effects_.has_label |= part.is("labeled_statement"_k);
  add_macros(node, escapes);
  add_named_variables(node.span(), escapes);
}

void ExpressionEffects::add_macros(Node node, bool& takes_addresses) {
  for (const Token& token : unit_.tokens(node.span())) {
    const MacroTraits* macro = token.is_word() ? unit_.macros.traits(token.text) : nullptr;
    if (macro == nullptr) continue;
    // One that gives a storage class may declare a static variable, which hides the one that it seems to
    // name.
    takes_addresses |= macro->takes_addresses || macro->pastes || macro->qualifies;
    // A pasted name may be declared for, or used from, any statement around.
    effects_.positional |= macro->positional || macro->pastes;
    effects_.leaves |= macro->jumps;
    effects_.has_label |= macro->has_labels;
  }
}

void ExpressionEffects::add_named_variables(Span span, bool escape) {
  for (const Use& use : unit_.names.uses_in(span)) {
    Binding& binding = unit_.names.binding(use.binding);
    if (!binding.holds_value()) continue;
    effects_.writes.push_back(use.binding);
    binding.shared |= escape || !is_scalar(binding.type);
  }
}

}  // namespace metamorphic::c
