// What each node may do by itself. The statements and the outline both ask here.

#include "languages/java/typing.hpp"

namespace metamorphic::java {
namespace {

/// Whether the code around only passes the value on or drops it, or takes it as the object that it is.
bool is_taken_as_it_is(Node expression) {
  if (expression.is("this"_k)) return true;
  const Node parent = expression.parent();
  if (parent.is("parenthesized_expression"_k)) {
    return !parent.parent().is("if_statement"_k, "while_statement"_k, "do_statement"_k, "switch_expression"_k,
                               "synchronized_statement"_k);
  }
  if (expression.is("assignment_expression"_k) && parent.is("expression_statement"_k, "for_statement"_k))
    return expression.field() != "condition"_f;
  return expression.field() == "object"_f || expression.field() == "array"_f ||
         parent.is("instanceof_expression"_k);
}

}  // namespace

Effect Typing::own_effect(Node node) {
  if (holds_statements(node) || type_of_literal(node) != ValueType::unknown ||
      node.is(";"_k, "expression_statement"_k, "local_variable_declaration"_k, "if_statement"_k,
              "while_statement"_k, "do_statement"_k, "for_statement"_k, "labeled_statement"_k,
              "break_statement"_k, "continue_statement"_k, "try_statement"_k, "switch_label"_k))
    return Effect::none;
  if (node.is("switch_expression"_k) && stands_as_statement(node))
    return is_primitive(type_of(node.child("condition"_f))) ? Effect::none : Effect::faults;
  const Effect effect = effect_of_operation(node);
  return effect >= Effect::calls || node.is("variable_declarator"_k)
             ? effect
             : std::max(effect, effect_of_conversion(node));
}

Effect Typing::effect_of_operation(Node node) {
  switch (node.kind()) {
    case "this"_k:
    case "parenthesized_expression"_k:
    case "unary_expression"_k:
    case "update_expression"_k:
    case "ternary_expression"_k:
      return Effect::none;
    case "identifier"_k:
    case "field_access"_k:
      return effect_of_reading(node);
    case "variable_declarator"_k:
    case "assignment_expression"_k:
      // To drop a reference may end an object.
      if (unit_.watches_collector && has_child(node, "="_k, "+="_k) &&
          !is_primitive(declared_type_of(node.first_child())))
        return Effect::calls;
      [[fallthrough]];
    case "binary_expression"_k: {
      const Node divisor = node.child("right"_f);
      if (!may_divide_by_zero(node.child("operator"_f), divisor)) return Effect::none;
      const std::string_view type = promoted(type_of(node.child("left"_f)), type_of(divisor));
      return type == "float" || type == "double" ? Effect::none : Effect::faults;
    }
    case "instanceof_expression"_k:
      // It takes a record apart by calling its accessors.
      return node.child("pattern"_f) ? Effect::calls : Effect::none;
    case "cast_expression"_k:
      return is_primitive(type_of(node)) && is_unboxed(node.child("value"_f)) ? Effect::none : Effect::faults;
    case "array_access"_k:
    case "array_creation_expression"_k:
    case "array_initializer"_k:
      return Effect::faults;
    case "method_invocation"_k:
    case "object_creation_expression"_k:
    case "lambda_expression"_k:
    case "class_literal"_k:
      return Effect::calls;
    default:
      return Effect::writes;
  }
}

/// An operand is unboxed, or turned into a string, before the next one is evaluated.
Effect Typing::effect_of_conversion(Node expression) {
  if (is_plain(expression)) return Effect::none;
  const Node parent = expression.parent();
  const std::string& type = type_of(expression);
  const bool is_operand = parent.is("binary_expression"_k, "assignment_expression"_k);
  const Node sign = is_operand ? parent.child("operator"_f) : Node();
  if (sign.is("+"_k, "+="_k) && !is_primitive(unboxed(type))) return Effect::calls;
  if (is_taken_as_it_is(expression)) return Effect::none;
  if (sign.is("=="_k, "!="_k)) {
    const Node other =
        without_parentheses(parent.child(expression.field() == "left"_f ? "right"_f : "left"_f));
    const std::string& other_type = type_of(other);
    if (other.is("null_literal"_k, "this"_k) || !(other_type.empty() || is_primitive(other_type)))
      return Effect::none;
  }
  if (sign.is("="_k) || parent.is("variable_declarator"_k)) {
    // The target is not read, and a variable that holds references takes one as it is.
    const ValueType target = declared_type_of(parent.first_child());
    if (expression == parent.first_child() || (target != ValueType::unknown && !is_primitive(target)))
      return Effect::none;
  }
  return may_be_box(type) ? Effect::faults : Effect::none;
}

/// Any field of another class may be volatile, or make the class initialise itself.
Effect Typing::effect_of_reading(Node variable) {
  const auto id = variable_of(variable);
  if (!id) return type_of(variable.first_child()).ends_with("[]") ? Effect::faults : Effect::calls;
  if (unit_.doubted.contains(*id)) return Effect::calls;
  const Binding& binding = unit_.names.binding(*id);
  if (binding.holds_value()) return Effect::reads;
  const Node declarator = unit_.first_declaration(*id).parent();
  if (has_modifier(declarator.parent(), "volatile"_k)) return Effect::calls;
  const ValueType value = type_of_literal(declarator.child("value"_f));
  if (is_final_with_value(declarator) && value != ValueType::unknown && value != ValueType::pointer &&
      is_plain(variable))
    return Effect::reads;
  const bool is_own =
      !variable.is("identifier"_k) || !unit_.crosses(ScopeKind::type, unit_.use_in(variable)->scope, *id);
  return is_own ? Effect::reads_shared : Effect::calls;
}

/// Whether it gives a primitive value or a string, even where its exact type is not known.
bool Typing::is_plain(Node expression) {
  const Node bare = without_parentheses(expression);
  if (bare.is("binary_expression"_k, "unary_expression"_k, "string_literal"_k)) return true;
  if (bare.is("ternary_expression"_k) && type_of(bare).empty())
    return is_plain(bare.child("consequence"_f)) && is_plain(bare.child("alternative"_f));
  return is_primitive(type_of(bare)) || type_of(bare) == "String";
}

/// For the operand of a cast to a primitive type. Arms of two sorts, as in `c ? 1 : true`, give an object.
bool Typing::is_unboxed(Node operand) {
  const Node bare = without_parentheses(operand);
  if (!bare.is("ternary_expression"_k) || !type_of(bare).empty()) return is_plain(bare);
  return is_numeric(type_of(bare.child("consequence"_f))) && is_numeric(type_of(bare.child("alternative"_f)));
}

/// Tells whether a variable is primitive or holds references, also where `type_of` cannot spell its type.
ValueType Typing::declared_type_of(Node target) {
  const auto id = variable_of(without_parentheses(target));
  if (!id) return ValueType::unknown;
  const ValueType declared = unit_.names.binding(*id).type;
  // A `var` that starts with more than a literal has no coarse type.
  return declared == ValueType::unknown && is_primitive(type_of(target)) ? ValueType::integer : declared;
}

}  // namespace metamorphic::java
