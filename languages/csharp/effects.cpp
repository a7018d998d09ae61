// What each node may do by itself, and whether the compiler may do it instead. The statements and the outline
// both ask here.

#include "languages/csharp/typing.hpp"

namespace metamorphic::csharp {

bool Typing::is_builtin(Node operation) {
  return !type_of(operation).empty();
}

bool Typing::converts_quietly(Node value, std::string_view target) {
  // To drop a reference may end an object.
  if (is_reference(target) && unit_.watches_collector) return false;
  if (is_reference(target) && without_parentheses(value).is("null_literal"_k)) return true;
  return !target.empty() && (type_of(value) == target || (is_numeric(target) && is_numeric(type_of(value))));
}

Effect Typing::own_effect(Node node) {
  const auto quiet_if = [](bool holds) { return holds ? Effect::none : Effect::calls; };
  switch (node.kind()) {
    case "local_declaration_statement"_k:
      return quiet_if(!node.child_of_kind("using"_k));
    case "variable_declarator"_k: {
      const Node value = node.child_after("="_k);
      return quiet_if(!value || converts_quietly(value, type_of(node.child("name"_f))));
    }
    case "if_statement"_k:
    case "while_statement"_k:
    case "do_statement"_k:
    case "for_statement"_k:
      return quiet_if(type_of(node.child("condition"_f)) == "bool");
    case "switch_statement"_k:
      return quiet_if(is_integral(type_of(node.child("value"_f))));
    default:
      return node.is("block"_k, "expression_statement"_k, "empty_statement"_k, "variable_declaration"_k,
                     "checked_statement"_k, "break_statement"_k, "continue_statement"_k, "switch_body"_k,
                     "switch_section"_k, "constant_pattern"_k, "local_function_statement"_k)
                 ? Effect::none
                 : effect_of_expression(node);
  }
}

Effect Typing::effect_of_expression(Node expression) {
  if (is_literal(expression) || expression.is("parenthesized_expression"_k)) return Effect::none;
  const std::string& type = type_of(expression);
  const Node sign = sign_of(expression);
  switch (expression.kind()) {
    case "identifier"_k:
      return effect_of_reading(expression);
    case "member_access_expression"_k:
      if (expression.child("expression"_f).is("this"_k)) return effect_of_reading(expression);
      // A getter may change the struct that a local holds.
      if (type.empty()) return Effect::writes;
      if (expression.child("expression"_f).is("predefined_type"_k)) return Effect::none;
      return name_of(expression.child("name"_f)) == "Length" ? Effect::faults : Effect::calls;
    case "element_access_expression"_k:
      return type.empty() ? Effect::writes : Effect::faults;
    case "binary_expression"_k:
      return type.empty() ? Effect::calls : effect_of_arithmetic(expression, type);
    case "prefix_unary_expression"_k:
    case "postfix_unary_expression"_k:
      if (type.empty()) return Effect::writes;
      return effect_of_arithmetic(expression, type);
    case "assignment_expression"_k: {
      const Node value = expression.child("right"_f);
      if (!converts_quietly(value, type)) return Effect::writes;
      return sign.is("="_k) ? Effect::none : effect_of_arithmetic(expression, type);
    }
    case "conditional_expression"_k:
      return !type.empty() && type_of(expression.child("condition"_f)) == "bool" ? Effect::none
                                                                                 : Effect::calls;
    case "cast_expression"_k: {
      const std::string& from = type_of(expression.child("value"_f));
      if (!is_numeric(type) || !is_numeric(from)) return Effect::calls;
      return unit_.has_checked || type == "decimal" || from == "decimal" ? Effect::faults : Effect::none;
    }
    case "invocation_expression"_k:
    case "object_creation_expression"_k:
      return Effect::calls;
    default:
      return Effect::writes;
  }
}

Effect Typing::effect_of_arithmetic(Node operation, std::string_view type) {
  const Node sign = sign_of(operation);
  if (type == "bool") {
    // An operand that only counts as a `bool` may be converted to one.
    const bool is_logic = sign.is("!"_k, "&&"_k, "||"_k);
    const auto is_converted = [&](Node operand) { return type_of(operand).empty(); };
    return is_logic && std::ranges::any_of(operands_of(operation), is_converted) ? Effect::calls
                                                                                 : Effect::none;
  }
  if (is_reference(type)) {
    // To join anything else with a string asks the current culture, or calls `ToString`.
    const auto is_text = [&](Node operand) { return type_of(operand) == "string"; };
    return std::ranges::all_of(operands_of(operation), is_text) ? Effect::none : Effect::calls;
  }
  if (type == "decimal" || (is_integral(type) && unit_.has_checked)) return Effect::faults;
  return is_integral(type) && may_divide_by_zero(sign, operation.child("right"_f)) ? Effect::faults
                                                                                   : Effect::none;
}

Effect Typing::effect_of_reading(Node variable) {
  const auto id = binding_of(variable);
  const Node declaration = declaration_of(variable);
  if (id && unit_.first_declaration(*id) == variable) return Effect::none;
  if (!id || declaration.is("property_declaration"_k)) return Effect::calls;
  if (is_function(declaration) || declaration.is("method_declaration"_k)) return Effect::reads;
  const Node whole = whole_declaration(declaration);
  if (has_modifier(whole, "const")) return Effect::reads;
  if (is_alias(declaration)) return Effect::calls;
  const Binding& binding = unit_.names.binding(*id);
  const bool is_shared = binding.shared || unit_.has_hidden_references;
  if (binding.kind != BindingKind::member) return is_shared ? Effect::reads_shared : Effect::reads;
  // An attribute may lay one field over another.
  const bool is_special = has_modifier(whole, "volatile") || whole.child_of_kind("attribute_list"_k) ||
                          (has_modifier(whole, "static") && has_lazy_statics(whole.parent()));
  return is_special ? Effect::calls : Effect::reads_shared;
}

/// Without a static constructor, the first use of any static field may run the initialisers of all.
bool Typing::has_lazy_statics(Node body) {
  const auto runs_code = [&](Node declaration) {
    const Node value = declaration.child_after("="_k);
    return value &&
           (!is_literal(value) || (unit_.has_operators && plain_type(declared_type(declaration)).empty()));
  };
  const auto is_lazy = [&](Node member) {
    return has_modifier(member, "static") &&
           (runs_code(member) ||
            std::ranges::any_of(member.child_of_kind("variable_declaration"_k).children(), runs_code));
  };
  return lazy_statics_.get(body, [&] {
    return has_modifier(body.parent(), "partial") || body.child_of_kind("preproc_if"_k) ||
           std::ranges::any_of(body.children(), is_lazy);
  });
}

bool Typing::may_be_constant(Node expression) {
  return expression &&
         constants_.get(expression, [&] { return is_misread(expression) || is_constant_form(expression); });
}

bool Typing::is_constant_form(Node expression) {
  switch (expression.kind()) {
    case "identifier"_k: {
      const Node declaration = declaration_of(expression);
      return !declaration || has_modifier(whole_declaration(declaration), "const");
    }
    case "member_access_expression"_k: {
      // A field or a property may have the name of its type.
      const Node object = expression.child("expression"_f);
      const auto id = binding_of(object);
      const bool is_value = !object.is("predefined_type"_k) &&
                            (!type_of(expression).empty() || (id && unit_.names.binding(*id).holds_value()));
      return !is_value &&
             !object.is("this"_k, "base"_k, "invocation_expression"_k, "element_access_expression"_k) &&
             (!object.is("member_access_expression"_k) || may_be_constant(object));
    }
    case "invocation_expression"_k:
      return expression.child("function"_f).text() == "nameof";
    case "cast_expression"_k:
    case "is_expression"_k:
    case "is_pattern_expression"_k:
      return may_be_constant(expression.is("cast_expression"_k) ? expression.child("value"_f)
                                                                : expression.first_child());
    case "parenthesized_expression"_k:
    case "prefix_unary_expression"_k:
    case "postfix_unary_expression"_k:
    case "checked_expression"_k:
    case "binary_expression"_k:
    case "conditional_expression"_k:
      return std::ranges::all_of(operands_of(expression),
                                 [&](Node operand) { return may_be_constant(operand); });
    default:
      return is_literal(expression) ||
             expression.is("default_expression"_k, "sizeof_expression"_k, "interpolated_string_expression"_k);
  }
}

bool Typing::may_be_decided(Node condition) {
  condition = without_parentheses(condition);
  if (!condition || may_be_constant(condition)) return true;
  if (condition.is("cast_expression"_k, "checked_expression"_k))
    return may_be_decided(last_operand(condition));
  // After a constant `null`, only the right side counts.
  if (sign_of(condition).is("??"_k))
    return may_be_constant(condition.child("left"_f)) && may_be_decided(condition.child("right"_f));
  // Some patterns match every value.
  if (condition.is("is_pattern_expression"_k))
    return !condition.child("pattern"_f).text().ends_with("null") || has_word(condition.text(), "or");
  // What is known of `a || true` holds of `(a || true) == true` too.
  if (sign_of(condition).is("=="_k, "!="_k)) {
    return std::ranges::any_of(operands_of(condition),
                               [&](Node side) { return !may_be_constant(side) && may_be_decided(side); });
  }
  const bool passes_truth =
      condition.is("conditional_expression"_k) || sign_of(condition).is("!"_k, "&&"_k, "||"_k);
  return passes_truth &&
         std::ranges::any_of(operands_of(condition), [&](Node part) { return may_be_decided(part); });
}

}  // namespace metamorphic::csharp
