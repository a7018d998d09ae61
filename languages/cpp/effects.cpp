#include <algorithm>

#include "kinds/cpp.hpp"
#include "languages/c_family/keywords.hpp"
#include "languages/cpp/declarators.hpp"
#include "languages/cpp/keywords.hpp"
#include "languages/cpp/macros.hpp"
#include "languages/cpp/statements.hpp"

namespace metamorphic::cpp {
namespace {

/// A word may be a number in one configuration, or part of the file, and a variable in another.
bool is_named_number(const Unit& unit, Span word) {
  const std::string_view text = word.of(unit.tree.text());
  return is_number_macro(text, unit.macros) && !unit.values.contains(text) && !unit.headers.mentions(text) &&
         std::ranges::none_of(unit.names.uses_in(word),
                              [&](const Use& use) { return unit.is_local(use.binding); });
}

/// The grammar may read `f<1, 2>(a)` as two comparisons, and then groups all that follows wrongly.
bool may_hold_template(const Unit& unit, Tokens tokens) {
  bool is_open = false;
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    const Token& token = tokens[index];
    if (is_open && token.text == ">") return true;
    is_open |= token.text == "operator";
    if (!token.is_word() || text_at(tokens, index + 1) != "<" || keywords().contains(token.text)) continue;
    const auto id = unit.names.spelled_at(token.begin);
    const bool is_shift = text_at(tokens, index + 2) == "<" || text_at(tokens, index + 2) == "=";
    is_open |= !is_shift && !is_named_number(unit, token.span()) &&
               (!id || unit.names.binding(*id).type == ValueType::unknown || !unit.is_local(*id));
  }
  return false;
}

}  // namespace

/// A macro can regroup the whole expression around it.
CppBlocks::Value CppBlocks::whole(Node expression) {
  if (!expression) return {};
  const bool has_macro = std::ranges::any_of(unit_.tokens(expression.span()), [&](const Token& token) {
    return unit_.macros.defines(token.text) && token.text != "NULL" && !is_named_number(unit_, token.span());
  });
  return has_macro || may_hold_template(unit_, unit_.tokens(expression.span())) ? unknown(expression)
                                                                                : value_of(expression);
}

CppBlocks::Value CppBlocks::value_of(Node node) {
  switch (node.kind()) {
    case "number_literal"_k:
    case "char_literal"_k:
    case "string_literal"_k:
    case "true"_k:
    case "false"_k:
    case "null"_k:
      return is_any_of(node.text(), {"TRUE", "FALSE"}) ? name(node) : Value{true};
    case "identifier"_k:
      return name(node);
    case "parenthesized_expression"_k:
      return value_of(node.first_child());
    case "initializer_list"_k:
    case "argument_list"_k: {
      Value list;
      for (const Node child : node.children())
        std::ranges::copy(value_of(child).variables, std::back_inserter(list.variables));
      return list;
    }
    case "unary_expression"_k:
      return {value_of(node.child("argument"_f)).is_built_in};
    case "update_expression"_k: {
      // `(T)(n)++` may parse as the increment of a cast.
      if (node.child("argument"_f).is("cast_expression"_k)) return unknown(node);
      Value operand = value_of(node.child("argument"_f));
      modify(operand);
      return operand;
    }
    case "binary_expression"_k:
    case "comma_expression"_k:
      return operation(node);
    case "assignment_expression"_k:
      return assignment(node);
    case "conditional_expression"_k:
      return choice(node);
    case "pointer_expression"_k:
      if (node.child("operator"_f).text() == "*") return element(node.child("argument"_f), {});
      return unknown(node);
    case "subscript_expression"_k:
      return element(node.child("argument"_f), node.child("indices"_f));
    case "cast_expression"_k:
      return conversion(node.child("type"_f), node.child("value"_f));
    case "call_expression"_k:
      return call(node);
    default:
      return unknown(node);
  }
}

CppBlocks::Value CppBlocks::name(Node node) {
  if (is_named_number(unit_, node.span())) return {true};
  const auto id = unit_.binding_at(node);
  if (!id || !unit_.is_local(*id) || unit_.names.binding(*id).type == ValueType::unknown)
    return unknown(node);
  const ValueType type = unit_.names.binding(*id).type;
  const bool points_to_number = unit_.of_numbers.contains(*id);
  read_name(node, *id);
  // Converting a pointer to a virtual base reads the object.
  effects().opaque |= type != ValueType::integer && type != ValueType::floating && !points_to_number;
  return {true, points_to_number, {*id}};
}

CppBlocks::Value CppBlocks::unknown(Node node) {
  assume_worst(node.span());
  return {};
}

CppBlocks::Value CppBlocks::maybe(Node node) {
  const Flow before = flow();
  Value value = value_of(node);
  flow().join(before);
  return value;
}

CppBlocks::Value CppBlocks::operation(Node node) {
  const std::string_view sign = node.child("operator"_f).text();
  // Its result is a class of the library.
  if (sign == "<=>") return unknown(node);
  Value left = value_of(node.child("left"_f));
  // `(T)&a + 1` may parse as `(T) & (a + 1)`.
  if (sign == "&" && !left.is_built_in && node.child("left"_f).text().ends_with(')')) return unknown(node);
  const Value right = maybe(node.child("right"_f));
  effects().opaque |= own_effect(node) >= Effect::faults;
  if (!left.is_built_in || !right.is_built_in) {
    escape(left);
    escape(right);
    return {};
  }
  if (!node.is("comma_expression"_k)) return {true};
  std::ranges::copy(right.variables, std::back_inserter(left.variables));
  return {true, false, std::move(left.variables)};
}

CppBlocks::Value CppBlocks::assignment(Node node) {
  const std::string_view sign = node.child("operator"_f).text();
  const Node target = node.child("left"_f);
  const Value right = value_of(node.child("right"_f));
  const auto id = target.is("identifier"_k) ? unit_.binding_at(target) : std::nullopt;
  if (id && sign == "=") flow().unassigned.erase(*id);
  Value left = value_of(target);
  effects().opaque |= own_effect(node) >= Effect::faults;
  modify(left);
  // `operator=` must be a member, but `operator+=` need not be.
  if (left.is_built_in && (right.is_built_in || sign == "=")) return left;
  escape(left);
  escape(right);
  return {};
}

CppBlocks::Value CppBlocks::element(Node base, Node indices) {
  effects().opaque = true;
  const Value pointer = value_of(base);
  for (const Node index : indices.children()) {
    const Value value = value_of(index);
    if (!pointer.is_built_in) escape(value);
  }
  return {pointer.points_to_number};
}

CppBlocks::Value CppBlocks::choice(Node node) {
  if (!node.child("consequence"_f)) return unknown(node);
  value_of(node.child("condition"_f));
  Value first = maybe(node.child("consequence"_f));
  const Value second = maybe(node.child("alternative"_f));
  std::ranges::copy(second.variables, std::back_inserter(first.variables));
  Value either{first.is_built_in && second.is_built_in, false, std::move(first.variables)};
  if (!either.is_built_in) escape(either);
  return either;
}

CppBlocks::Value CppBlocks::conversion(Node type, Node operand) {
  if (type.text() != "void" && number_type(unit_, type.span()) == ValueType::unknown)
    return unknown(operand.parent());
  value_of(operand);
  return {true};
}

CppBlocks::Value CppBlocks::call(Node node) {
  const Node callee = node.child("function"_f);
  const Node arguments = node.child("arguments"_f);
  const Node type = callee.child("arguments"_f).first_child();
  if (callee.child("name"_f).text() == "static_cast" && number_type(unit_, type.span()) != ValueType::unknown)
    return conversion(type, arguments);
  assume_worst(callee.span());
  escape(value_of(arguments));
  return {};
}

void CppBlocks::modify(const Value& value) {
  std::ranges::copy(value.variables, std::back_inserter(effects().writes));
}

void CppBlocks::escape(const Value& value) {
  modify(value);
  for (const BindingId id : value.variables) unit_.names.binding(id).shared = true;
}

void CppBlocks::assume_worst(Span span) {
  const auto is_label = [&](const Use& use) {
    return unit_.names.binding(use.binding).kind == BindingKind::label;
  };
  assume_control(span, std::ranges::any_of(unit_.names.uses_in(span), is_label));
  assume_anything(span, true);
}

}  // namespace metamorphic::cpp
