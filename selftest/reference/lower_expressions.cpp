#include <cstdlib>
#include <string>
#include <utility>

#include "kinds/c.hpp"
#include "selftest/reference/library.hpp"
#include "selftest/reference/lowering.hpp"

namespace metamorphic::reference {

using namespace c::kinds;

namespace {

Node without_parentheses(Node node) {
  while (node.is("parenthesized_expression"_k)) node = node.first_child();
  return node;
}

/// In whichever base it is written.
bool is_number(Node node, unsigned long long wanted) {
  return node.is("number_literal"_k) && node.text().find('.') == std::string::npos &&
         std::strtoull(std::string(node.text()).c_str(), nullptr, 0) == wanted;
}

bool is_null(Node node) {
  node = without_parentheses(node);
  if (node.is("cast_expression"_k)) return is_null(node.child("value"_f));
  return node.is("null"_k) || is_number(node, 0);
}

Symbol operator_of(Node node) {
  return node.child("operator"_f).kind();
}

Callee top_level_callee(std::string_view name, const Outline& outline) {
  const Callee known = outline.own_names.contains(name) ? Callee::unknown : library_function(name);
  return known == Callee::unknown && outline.functions.contains(name) ? Callee::keeps : known;
}

}  // namespace

Node Lowering::meaning_of(Node node) const {
  node = without_parentheses(node);
  const auto flag = flags_.find(node.is("identifier"_k) ? local(node).value_or(elsewhere) : elsewhere);
  return flag != flags_.end() ? without_parentheses(flag->second) : node;
}

Variable Lowering::value(Node node) {
  node = meaning_of(node);
  switch (node.kind()) {
    case "identifier"_k:
      return local(node).value_or(elsewhere);
    case "cast_expression"_k:
      return value(node.child("value"_f));
    case "update_expression"_k:
      return value(node.child("argument"_f));
    case "comma_expression"_k:
      value(node.child("left"_f));
      return value(node.child("right"_f));
    case "assignment_expression"_k:
      return assignment(node);
    case "conditional_expression"_k:
      return choice(node);
    case "binary_expression"_k:
      return binary(node);
    case "call_expression"_k:
      return call(node);
    case "unary_expression"_k:
      value(node.child("argument"_f));
      break;
    case "pointer_expression"_k:
    case "subscript_expression"_k:
    case "field_expression"_k:
      if (operator_of(node) == "&"_k) {
        take_address(node.child("argument"_f));
      } else {
        emit(Action::use, pointer_behind(node), node);
      }
      break;
    case "compound_statement"_k:
      statement(node);
      break;
    case "sizeof_expression"_k:
    case "alignof_expression"_k:
    case "offsetof_expression"_k:
    case "type_descriptor"_k:
    case "enum_specifier"_k:
    case "struct_specifier"_k:
    case "union_specifier"_k:
      declare_enumerators(node);
      break;
    default:
      for (const Node child : node.children()) escape(value(child));
  }
  return elsewhere;
}

Variable Lowering::assignment(Node node) {
  const Variable source = value(node.child("right"_f));
  const Variable target = value(node.child("left"_f));
  if (operator_of(node) != "="_k) return target;
  assign(target, source);
  return source;
}

Variable Lowering::choice(Node node) {
  const Variable result = new_variable(true);
  Fork fork = condition(node.child("condition"_f));
  here_ = std::move(fork.if_true);
  assign(result, value(node.child("consequence"_f)));
  const Edges after_consequence = std::exchange(here_, std::move(fork.if_false));
  assign(result, value(node.child("alternative"_f)));
  join(after_consequence);
  return result;
}

Variable Lowering::binary(Node node) {
  const Symbol operation = operator_of(node);
  if (operation == "&&"_k || operation == "||"_k) {
    Fork fork = condition(node);
    here_ = std::move(fork.if_true);
    join(fork.if_false);
    emit(Action::nothing);
    return elsewhere;
  }
  const Variable left = value(node.child("left"_f));
  const Variable right = value(node.child("right"_f));
  if (operation == "+"_k) return graph_.followed[right] ? right : left;
  return operation == "-"_k ? left : elsewhere;
}

Variable Lowering::call(Node node) {
  const Node function = without_parentheses(node.child("function"_f));
  const bool is_top_level = function.is("identifier"_k) && !local(function);
  const Callee callee = is_top_level ? top_level_callee(function.text(), *outline_) : Callee::keeps;
  value(function);
  std::vector<std::pair<Variable, Node>> arguments;
  for (const Node argument : node.child("arguments"_f).children())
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
  if (place.is("field_expression"_k) && operator_of(place) == "."_k)
    return pointer_behind(place.child("argument"_f));
  if (!place.is("pointer_expression"_k, "subscript_expression"_k, "field_expression"_k)) {
    value(place);
    return elsewhere;
  }
  value(place.child("index"_f));
  return value(place.child("argument"_f));
}

void Lowering::take_address(Node place) {
  place = without_parentheses(place);
  if (place.is("identifier"_k)) graph_.followed[value(place)] = false;
  escape(pointer_behind(place));
}

Lowering::Fork Lowering::condition(Node node) {
  node = meaning_of(node);
  if (is_number(node, 0)) return {.if_false = here_};
  if (is_number(node, 1)) return {.if_true = here_};
  const auto negated = [](Fork fork) { return Fork{std::move(fork.if_false), std::move(fork.if_true)}; };
  const Node left = node.child("left"_f);
  const Node right = node.child("right"_f);
  const Symbol operation = operator_of(node);
  if (operation == "!"_k) return negated(condition(node.child("argument"_f)));
  if ((operation == "=="_k || operation == "!="_k) && (is_null(left) || is_null(right))) {
    const Fork fork = null_test(value(is_null(right) ? left : right));
    return operation == "=="_k ? negated(fork) : fork;
  }
  if (operation != "&&"_k && operation != "||"_k) return null_test(value(node));

  // `a || b` is `!(!a && !b)`.
  const auto as_conjunction = [&](const Fork& fork) { return operation == "||"_k ? negated(fork) : fork; };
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
