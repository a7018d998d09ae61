#include <cstdlib>
#include <string>
#include <utility>

#include "selftest/reference/library.hpp"
#include "selftest/reference/lowering.hpp"

namespace metamorphic::reference {
namespace {

Node without_parentheses(Node node) {
  while (node.is("parenthesized_expression"_s)) node = node.first_child();
  return node;
}

/// In whichever base it is written.
bool is_number(Node node, unsigned long long wanted) {
  return node.is("number_literal"_s) && node.text().find('.') == std::string::npos &&
         std::strtoull(std::string(node.text()).c_str(), nullptr, 0) == wanted;
}

bool is_null(Node node) {
  node = without_parentheses(node);
  if (node.is("cast_expression"_s)) return is_null(node.child("value"_s));
  return node.is("null"_s) || is_number(node, 0);
}

Symbol operator_of(Node node) {
  return node.child("operator"_s).kind();
}

Callee top_level_callee(std::string_view name, const Outline& outline) {
  const Callee known = outline.own_names.contains(name) ? Callee::unknown : library_function(name);
  return known == Callee::unknown && outline.functions.contains(name) ? Callee::keeps : known;
}

}  // namespace

Node Lowering::meaning_of(Node node) const {
  node = without_parentheses(node);
  const auto flag = flags_.find(node.is("identifier"_s) ? local(node).value_or(elsewhere) : elsewhere);
  return flag != flags_.end() ? without_parentheses(flag->second) : node;
}

Variable Lowering::value(Node node) {
  node = meaning_of(node);
  switch (node.kind()) {
    case "identifier"_s:
      return local(node).value_or(elsewhere);
    case "cast_expression"_s:
      return value(node.child("value"_s));
    case "update_expression"_s:
      return value(node.child("argument"_s));
    case "comma_expression"_s:
      value(node.child("left"_s));
      return value(node.child("right"_s));
    case "assignment_expression"_s:
      return assignment(node);
    case "conditional_expression"_s:
      return choice(node);
    case "binary_expression"_s:
      return binary(node);
    case "call_expression"_s:
      return call(node);
    case "unary_expression"_s:
      value(node.child("argument"_s));
      break;
    case "pointer_expression"_s:
    case "subscript_expression"_s:
    case "field_expression"_s:
      if (operator_of(node) == "&"_s) {
        take_address(node.child("argument"_s));
      } else {
        emit(Action::use, pointer_behind(node), node);
      }
      break;
    case "compound_statement"_s:
      statement(node);
      break;
    case "sizeof_expression"_s:
    case "alignof_expression"_s:
    case "offsetof_expression"_s:
    case "type_descriptor"_s:
    case "enum_specifier"_s:
    case "struct_specifier"_s:
    case "union_specifier"_s:
      declare_enumerators(node);
      break;
    default:
      for (const Node child : node.children()) escape(value(child));
  }
  return elsewhere;
}

Variable Lowering::assignment(Node node) {
  const Variable source = value(node.child("right"_s));
  const Variable target = value(node.child("left"_s));
  if (operator_of(node) != "="_s) return target;
  assign(target, source);
  return source;
}

Variable Lowering::choice(Node node) {
  const Variable result = new_variable(true);
  Fork fork = condition(node.child("condition"_s));
  here_ = std::move(fork.if_true);
  assign(result, value(node.child("consequence"_s)));
  const Edges after_consequence = std::exchange(here_, std::move(fork.if_false));
  assign(result, value(node.child("alternative"_s)));
  join(after_consequence);
  return result;
}

Variable Lowering::binary(Node node) {
  const Symbol operation = operator_of(node);
  if (operation == "&&"_s || operation == "||"_s) {
    Fork fork = condition(node);
    here_ = std::move(fork.if_true);
    join(fork.if_false);
    emit(Action::nothing);
    return elsewhere;
  }
  const Variable left = value(node.child("left"_s));
  const Variable right = value(node.child("right"_s));
  if (operation == "+"_s) return graph_.followed[right] ? right : left;
  return operation == "-"_s ? left : elsewhere;
}

Variable Lowering::call(Node node) {
  const Node function = without_parentheses(node.child("function"_s));
  const bool is_top_level = function.is("identifier"_s) && !local(function);
  const Callee callee = is_top_level ? top_level_callee(function.text(), *outline_) : Callee::keeps;
  value(function);
  std::vector<std::pair<Variable, Node>> arguments;
  for (const Node argument : node.child("arguments"_s).children())
    arguments.emplace_back(value(argument), argument);

  for (const auto& [variable, argument] : arguments) {
    if (callee != Callee::unknown)
      emit(callee == Callee::releases ? Action::release : Action::use, variable, argument);
    if (callee == Callee::unknown || callee == Callee::keeps || callee == Callee::resizes) escape(variable);
  }
  if (callee == Callee::never_returns) here_.clear();
  if (callee == Callee::fills && !arguments.empty()) return arguments.front().first;
  if (callee != Callee::acquires && callee != Callee::resizes) return elsewhere;
  const Variable result = new_variable(true);
  emit(Action::acquire, result, node);
  return result;
}

/// Evaluates a place such as `p->next.key` without touching it, and gives the pointer that leads to it.
Variable Lowering::pointer_behind(Node place) {
  place = without_parentheses(place);
  if (place.is("field_expression"_s) && operator_of(place) == "."_s)
    return pointer_behind(place.child("argument"_s));
  if (!place.is("pointer_expression"_s, "subscript_expression"_s, "field_expression"_s)) {
    value(place);
    return elsewhere;
  }
  value(place.child("index"_s));
  return value(place.child("argument"_s));
}

void Lowering::take_address(Node place) {
  place = without_parentheses(place);
  if (place.is("identifier"_s)) graph_.followed[value(place)] = false;
  escape(pointer_behind(place));
}

Lowering::Fork Lowering::condition(Node node) {
  node = meaning_of(node);
  if (is_number(node, 0)) return {.if_false = here_};
  if (is_number(node, 1)) return {.if_true = here_};
  const auto negated = [](Fork fork) { return Fork{std::move(fork.if_false), std::move(fork.if_true)}; };
  const Node left = node.child("left"_s);
  const Node right = node.child("right"_s);
  const Symbol operation = operator_of(node);
  if (operation == "!"_s) return negated(condition(node.child("argument"_s)));
  if ((operation == "=="_s || operation == "!="_s) && (is_null(left) || is_null(right))) {
    const Fork fork = null_test(value(is_null(right) ? left : right));
    return operation == "=="_s ? negated(fork) : fork;
  }
  if (operation != "&&"_s && operation != "||"_s) return null_test(value(node));

  // `a || b` is `!(!a && !b)`.
  const auto as_conjunction = [&](const Fork& fork) { return operation == "||"_s ? negated(fork) : fork; };
  const Fork first = as_conjunction(condition(left));
  here_ = first.if_true;
  Fork both = as_conjunction(condition(right));
  both.if_false.insert(both.if_false.end(), first.if_false.begin(), first.if_false.end());
  return as_conjunction(both);
}

Lowering::Fork Lowering::null_test(Variable variable) {
  const std::size_t test = emit(Action::nothing);
  return {.if_true = {test}, .if_false = {emit(Action::assume_null, variable)}};
}

}  // namespace metamorphic::reference
