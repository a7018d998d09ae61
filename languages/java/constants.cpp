// Where the compiler may see a constant expression.

#include "languages/java/typing.hpp"

namespace metamorphic::java {

Constants::Constants(const Unit& unit, Typing& typing, Locals locals)
    : unit_(unit), typing_(typing), locals_(locals) {
  if (locals == Locals::vary) return;
  for (const Node node : unit.tree.root().descendants()) {
    if (!node.is("assignment_expression"_k, "update_expression"_k)) continue;
    if (const auto id = typing.variable_of(without_parentheses(node.first_child()))) assigned_.insert(*id);
  }
}

bool Constants::may_be_constant(Node expression) {
  return expression && known_.get(expression, [&] { return is_constant_form(expression); });
}

bool Constants::is_constant_form(Node expression) {
  switch (expression.kind()) {
    case "identifier"_k: {
      const auto id = typing_.variable_of(expression);
      if (!id || unit_.reaches.contains(*id)) return true;
      const Node declarator = unit_.declarator_of(*id);
      const bool may_be_inlined = locals_ == Locals::may_be_inlined &&
                                  declarator.is("variable_declarator"_k) &&
                                  unit_.names.binding(*id).holds_value() && !assigned_.contains(*id);
      return (is_final_with_value(declarator) || may_be_inlined) &&
             may_be_constant(declarator.child("value"_f));
    }
    case "field_access"_k: {
      // The compiler folds a static constant even if it is selected from an object.
      const auto id = typing_.variable_of(expression);
      return id ? is_final_with_value(unit_.declarator_of(*id))
                : !typing_.type_of(expression.first_child()).ends_with("[]");
    }
    case "cast_expression"_k:
      return may_be_constant(expression.child("value"_f));
    case "parenthesized_expression"_k:
    case "unary_expression"_k:
    case "binary_expression"_k:
    case "ternary_expression"_k:
      return std::ranges::all_of(expression.children(),
                                 [&](Node operand) { return may_be_constant(operand); });
    default:
      return expression.is("hex_floating_point_literal"_k) ||
             (type_of_literal(expression) != ValueType::unknown && !expression.is("null_literal"_k));
  }
}

bool Constants::may_be_decided(Node condition) {
  if (!condition || condition.is("switch_expression"_k)) return true;
  if (!condition.is("parenthesized_expression"_k, "ternary_expression"_k) &&
      !condition.child("operator"_f).is("!"_k, "&&"_k, "||"_k))
    return may_be_constant(condition);
  return std::ranges::any_of(condition.children(), [&](Node operand) { return may_be_decided(operand); });
}

bool Constants::may_be_narrowed(Node value) {
  const std::string& type = typing_.type_of(value);
  const std::string target = typing_.target_of(value);
  if (!type.empty() && (!is_integral(type) || type == "long" || type == target)) return false;
  return target.empty() || (promoted(target, "int") == "int" && unboxed(target) != "int");
}

bool Constants::is_needed(Node expression) {
  if (!may_be_constant(expression)) return false;
  const Node parent = expression.parent();
  const Node sign = parent.child("operator"_f);
  switch (parent.kind()) {
    case "argument_list"_k:
    case "array_access"_k:
    case "dimensions_expr"_k:
    case "field_access"_k:
    case "method_invocation"_k:
    case "instanceof_expression"_k:
    case "enhanced_for_statement"_k:
      return false;
    case "parenthesized_expression"_k:
      return !parent.parent().is("switch_expression"_k, "synchronized_statement"_k) && is_needed(parent);
    case "unary_expression"_k:
    case "cast_expression"_k:
      return is_needed(parent);
    case "binary_expression"_k:
      if (sign.is("&&"_k, "||"_k)) return true;
      // Constant strings are joined by the compiler, and the result is interned.
      if (sign.is("+"_k) && !is_numeric(typing_.type_of(parent))) return may_be_constant(parent);
      return is_needed(parent);
    case "ternary_expression"_k:
      return expression.field() == "condition"_f || typing_.type_of(parent).empty() ||
             typing_.type_of(parent) == "boolean" || may_be_narrowed(parent) || is_needed(parent);
    case "variable_declarator"_k:
      return has_modifier(parent.parent(), "final"_k) ||
             !parent.parent().is("local_variable_declaration"_k) || may_be_narrowed(expression);
    case "assignment_expression"_k:
      return sign.is("="_k) && may_be_narrowed(expression);
    case "return_statement"_k:
      return may_be_narrowed(expression);
    default:
      return true;
  }
}

}  // namespace metamorphic::java
