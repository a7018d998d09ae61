#include "languages/java/constants.hpp"

#include "languages/common/descent.hpp"
#include "languages/common/grammar.hpp"

namespace metamorphic::java {

Constants::Constants(const Unit& unit, Typing& typing) : unit_(unit), typing_(typing) {
  for (const Node node : unit.tree->root().descendants()) {
    if (!node.is("assignment_expression"_s, "update_expression"_s)) continue;
    if (const auto id = typing.variable_of(without_parentheses(node.first_child()))) assigned_.insert(*id);
  }
}

bool Constants::may_be_constant(Node expression) {
  if (!expression) return false;
  const auto [entry, is_new] = known_.try_emplace(expression.index(), true);
  bool& answer = entry->second;
  const Descent descent;
  if (is_new && descent.may_go_on(max_tree_depth)) answer = is_constant_form(expression);
  return answer;
}

bool Constants::is_constant_form(Node expression) {
  switch (expression.kind()) {
    case "identifier"_s: {
      const auto id = typing_.variable_of(expression);
      if (!id || unit_.reaches.contains(*id)) return true;
      const Node declarator = typing_.declarator_of(*id);
      const bool is_fixed =
          unit_.finals.contains(*id) || (unit_.names.binding(*id).holds_value() && !assigned_.contains(*id));
      return is_fixed && declarator.is("variable_declarator"_s) &&
             may_be_constant(declarator.child("value"_s));
    }
    case "field_access"_s: {
      // The compiler folds a static constant even if it is selected from an object.
      const auto id = typing_.variable_of(expression);
      return id ? unit_.finals.contains(*id) : !typing_.type_of(expression.first_child()).ends_with("[]");
    }
    case "cast_expression"_s:
      return may_be_constant(expression.child("value"_s));
    case "parenthesized_expression"_s:
    case "unary_expression"_s:
    case "binary_expression"_s:
    case "ternary_expression"_s:
      for (const Node operand : expression.children()) {
        if (!may_be_constant(operand)) return false;
      }
      return true;
    default:
      return expression.is("decimal_integer_literal"_s, "hex_integer_literal"_s, "octal_integer_literal"_s,
                           "binary_integer_literal"_s, "decimal_floating_point_literal"_s,
                           "hex_floating_point_literal"_s, "character_literal"_s, "string_literal"_s,
                           "true"_s, "false"_s);
  }
}

bool Constants::may_be_decided(Node condition) {
  if (condition.is("switch_expression"_s)) return true;
  if (!condition.is("parenthesized_expression"_s, "ternary_expression"_s) &&
      !condition.child("operator"_s).is("!"_s, "&&"_s, "||"_s))
    return may_be_constant(condition);
  for (const Node operand : condition.children()) {
    if (may_be_decided(operand)) return true;
  }
  return false;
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
  const Node sign = parent.child("operator"_s);
  switch (parent.kind()) {
    case "argument_list"_s:
    case "array_access"_s:
    case "dimensions_expr"_s:
    case "field_access"_s:
    case "method_invocation"_s:
    case "instanceof_expression"_s:
    case "enhanced_for_statement"_s:
      return false;
    case "parenthesized_expression"_s:
      return !parent.parent().is("switch_expression"_s, "synchronized_statement"_s) && is_needed(parent);
    case "unary_expression"_s:
    case "cast_expression"_s:
      return is_needed(parent);
    case "binary_expression"_s:
      if (sign.is("&&"_s, "||"_s)) return true;
      // Constant strings are joined by the compiler, and the result is interned.
      if (sign.is("+"_s) && !is_numeric(typing_.type_of(parent))) return may_be_constant(parent);
      return is_needed(parent);
    case "ternary_expression"_s:
      return expression.field() == "condition"_s || typing_.type_of(parent).empty() ||
             typing_.type_of(parent) == "boolean" || may_be_narrowed(parent) || is_needed(parent);
    case "variable_declarator"_s:
      return has_modifier(parent.parent(), "final"_s) ||
             !parent.parent().is("local_variable_declaration"_s) || may_be_narrowed(expression);
    case "assignment_expression"_s:
      return sign.is("="_s) && may_be_narrowed(expression);
    case "return_statement"_s:
      return may_be_narrowed(expression);
    default:
      return true;
  }
}

}  // namespace metamorphic::java
