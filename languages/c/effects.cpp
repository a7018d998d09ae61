#include <algorithm>

#include "kinds/c.hpp"
#include "languages/c/statements.hpp"
#include "languages/c_family/keywords.hpp"

namespace metamorphic::c {
namespace {

bool is_scalar(ValueType type) {
  return type == ValueType::integer || type == ValueType::floating || type == ValueType::pointer;
}

}  // namespace

Effect CBlocks::own_effect(Node node) {
  if (node.is("call_expression"_k)) return Effect::calls;
  const bool follows_pointer =
      node.is("subscript_expression"_k) || (node.is("pointer_expression"_k) && has_child(node, "*"_k));
  return follows_pointer ? Effect::faults : FamilyBlocks::own_effect(node);
}

void CBlocks::evaluate(Node expression) {
  switch (expression.kind()) {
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
    case "subscript_expression"_k:
      return walk_children(expression);
    case "conditional_expression"_k:
      walk(expression.child("condition"_f));
      walk_maybe(expression.child("consequence"_f));
      return walk_maybe(expression.child("alternative"_f));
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

void CBlocks::evaluate_operator(Node node) {
  const std::string_view operation = node.child("operator"_f).text();
  switch (node.kind()) {
    case "binary_expression"_k:
      if (may_be_cast(node)) return assume_worst(node);
      walk(node.child("left"_f));
      return operation == "&&" || operation == "||" ? walk_maybe(node.child("right"_f))
                                                    : walk(node.child("right"_f));
    case "assignment_expression"_k:
      walk(node.child("right"_f));
      return store(node.child("left"_f), operation != "=");
    case "update_expression"_k:
      return store(node.child("argument"_f), true);
    case "pointer_expression"_k:
      if (operation == "&") return take_address(node.child("argument"_f));
      return walk(node.child("argument"_f));
    case "cast_expression"_k:
      if (may_be_value(node.child("type"_f))) return assume_worst(node);
      evaluate_sizes(node.child("type"_f));
      return walk(node.child("value"_f));
    default:
      return assume_worst(node);
  }
}

void CBlocks::evaluate_call(Node call) {
  const Node callee = call.child("function"_f);
  const auto id = unit_.binding_at(callee);
  const BindingKind kind = id ? unit_.meaning(*id).kind : BindingKind::external;
  // What nothing declares may be a macro of another configuration.
  if (callee.is("identifier"_k, "call_expression"_k) && kind == BindingKind::external)
    return assume_worst(call);
  walk(callee);
  walk_children(call.child("arguments"_f));
}

/// The operand of `sizeof` runs only if it has a variable length.
void CBlocks::evaluate_unevaluated(Node node) {
  for (const Node part : node.descendants()) {
    if (part.is("call_expression"_k, "assignment_expression"_k, "update_expression"_k,
                "compound_statement"_k) ||
        (part.is("identifier"_k) && unit_.macros.defines(part.text()) && !is_constant(part))) {
      return assume_worst(node);
    }
  }
  evaluate_sizes(node);
  for (const Use& use : unit_.names.uses_in(node.span())) {
    if (unit_.names.binding(use.binding).holds_value()) effects().reads.push_back(use.binding);
  }
}

void CBlocks::evaluate_sizes(Node type) {
  for (const Node part : type.descendants()) {
    if (part.is("macro_type_specifier"_k)) assume_worst(part);
    if (part.is("type_identifier"_k) && unit_.macros.defines(part.text()) && !is_constant(part))
      assume_worst(part);
    if (part.field() == "size"_f && !is_constant(part)) {
      effects().opaque = true;
      walk(part);
    }
    if (part.field() == "value"_f && part.parent().is("enumerator"_k) && !is_constant(part))
      assume_worst(part);
  }
}

bool CBlocks::is_constant(Node node) {
  return std::ranges::all_of(unit_.tokens(node.span()), [&](const Token& token) {
    if (!token.is_word()) return true;
    if (const MacroTraits* macro = unit_.macros.traits(token.text))
      return !macro->computes && !may_name_variable(token);
    const auto id = unit_.names.spelled_at(token.begin);
    return id ? unit_.meaning(*id).kind == BindingKind::constant : keywords().contains(token.text);
  });
}

/// A word may be a macro in one configuration and a variable in another.
bool CBlocks::may_name_variable(const Token& macro) const {
  return std::ranges::any_of(unit_.names.uses_in(macro.span()), [&](const Use& use) {
    const BindingKind kind = unit_.meaning(use.binding).kind;
    return kind == BindingKind::variable || kind == BindingKind::parameter;
  });
}

void CBlocks::evaluate_name(Node name) {
  if (is_constant(name)) return;
  const auto id = unit_.binding_at(name);
  if (!id) return assume_worst(name);
  const Headers::Declared meaning = unit_.meaning(*id);
  if (meaning.kind == BindingKind::function) return;
  effects().positional |= position_words().contains(name.text());
  // An array stands for its address. A whole record may have volatile members.
  if (meaning.type != ValueType::array && !is_scalar(meaning.type)) effects().opaque = true;
  read_name(name, *id);
}

/// A member of a named record counts as the whole record, which also covers unions.
void CBlocks::evaluate_member(Node member, bool writes) {
  bool is_plain = is_scalar(unit_.member_type(member.child("field"_f).text()));
  Node object = member;
  for (; object.is("field_expression"_k); object = without_parentheses(object.child("argument"_f))) {
    const Node field = object.child("field"_f);
    if (unit_.macros.defines(field.text())) return assume_worst(member);
    if (object.child("operator"_f).text() == "->") {
      effects().opaque = true;
      return walk(object.child("argument"_f));
    }
    is_plain &= object == member || unit_.member_type(field.text()) == ValueType::record;
  }
  const auto id = variable_named_by(object);
  if (!id || !is_plain || unit_.meaning(*id).type != ValueType::record) return assume_worst(member);
  if (writes) return write(*id);
  read(*id);
}

void CBlocks::store(Node target, bool reads) {
  target = without_parentheses(target);
  const auto id = variable_named_by(target);
  if (reads || !id) {
    const bool only_stores = !reads && target.is("field_expression"_k);
    if (!only_stores) walk(target);
  }
  if (target.is("field_expression"_k)) return evaluate_member(target, true);
  if (!id) {
    if (!target.is("pointer_expression"_k, "subscript_expression"_k)) assume_worst(target);
    return;
  }
  effects().opaque |= !is_scalar(unit_.meaning(*id).type);
  assign(*id);
}

void CBlocks::take_address(Node operand) {
  operand = without_parentheses(operand);
  if (const auto id = variable_named_by(operand)) {
    unit_.names.binding(*id).shared = true;
  } else if (operand.is("subscript_expression"_k, "pointer_expression"_k) ||
             operand.child("operator"_f).text() == "->") {
    walk(operand);
  } else {
    assume_worst(operand);
  }
}

std::optional<BindingId> CBlocks::variable_named_by(Node name) const {
  if (!name.is("identifier"_k, "type_identifier"_k)) return std::nullopt;
  const auto id = unit_.binding_at(name);
  if (!id) return std::nullopt;
  const BindingKind kind = unit_.meaning(*id).kind;
  return kind == BindingKind::variable || kind == BindingKind::parameter ? id : std::nullopt;
}

/// `(x) - 1` and `(f()) - 1` parse as casts.
bool CBlocks::may_be_value(Node type) const {
  const Node name = type.child("type"_f);
  return variable_named_by(name) ||
         (name.is("type_identifier"_k) &&
          type.child("declarator"_f).is("abstract_function_declarator"_k, "abstract_array_declarator"_k));
}

/// `(T) &x` and `(T) *p` may parse as operations on a value `T`, and `(T) (U)` as a call.
bool CBlocks::may_be_cast(Node binary) const {
  const Node operation = binary.child("operator"_f);
  if (operation.text() != "&" && operation.text() != "*") return false;
  Node left = binary.child("left"_f);
  while (left && !left.is("parenthesized_expression"_k, "argument_list"_k)) {
    const Node name = left.is("call_expression"_k) ? left.child("function"_f) : left;
    if (name.is("identifier"_k)) {
      const MacroTraits* macro = unit_.macros.traits(name.text());
      return macro != nullptr && macro->wants_operand;
    }
    left = left.last_child().span().end == left.span().end ? left.last_child() : Node();
  }
  const Node inner = left.first_child();
  return inner.is("identifier"_k, "call_expression"_k) && !variable_named_by(inner);
}

void CBlocks::assume_worst(Node node) {
  assume_control(node.span(), holds_kind(node, "labeled_statement"_k));
  // Only `&`, `asm`, and a member that is an array can let out the address of a variable that is not yet
  // shared.
  bool escapes = !node.is("call_expression"_k, "identifier"_k) ||
                 !unit_.macros.defines(unit_.tokens(node.span()).front().text);
  for (const Token& token : unit_.tokens(node.span())) {
    escapes |= token.text == "&" || argument_hiding_words().contains(token.text);
    // One that gives a storage class may declare a static variable, which hides the one that it seems to
    // name.
    if (const MacroTraits* macro = unit_.macros.traits(token))
      escapes |= macro->takes_addresses || macro->pastes || macro->qualifies;
  }
  assume_anything(node.span(), escapes);
  for (const Use& use : unit_.names.uses_in(node.span())) {
    Binding& binding = unit_.names.binding(use.binding);
    binding.shared |= binding.holds_value() && !is_scalar(binding.type);
  }
}

}  // namespace metamorphic::c
