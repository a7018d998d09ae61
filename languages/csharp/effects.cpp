// What evaluating an expression may do, and whether the compiler may do it instead.

#include <algorithm>

#include "kinds/csharp.hpp"
#include "languages/common/words.hpp"
#include "languages/csharp/typing.hpp"

namespace metamorphic::csharp {
namespace {

bool is_literal(Node node) {
  return node.is("integer_literal"_k, "real_literal"_k, "character_literal"_k, "boolean_literal"_k,
                 "null_literal"_k, "string_literal"_k, "verbatim_string_literal"_k, "raw_string_literal"_k);
}

}  // namespace

bool Typing::is_builtin(Node operation) {
  return !type_of(operation).empty();
}

bool Typing::converts_quietly(Node value, std::string_view target) {
  // To drop a reference may end an object.
  if (is_reference(target) && unit_.watches_collector) return false;
  if (is_reference(target) && without_parentheses(value).is("null_literal"_k)) return true;
  return !target.empty() && (type_of(value) == target || (is_numeric(target) && is_numeric(type_of(value))));
}

Effect Typing::own_effect(Node expression) {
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
  const std::string_view sign = sign_of(operation).text();
  if (type == "bool") {
    // An operand that only counts as a `bool` may be converted to one.
    const bool is_logic = sign == "!" || sign == "&&" || sign == "||";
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
  const Node divisor = operation.child("right"_f);
  const bool may_be_zero = !divisor.is("integer_literal"_k) || divisor.text().starts_with('0');
  return is_integral(type) && sign.find_first_of("/%") == 0 && may_be_zero ? Effect::faults : Effect::none;
}

Effect Typing::effect_of_reading(Node variable) {
  const auto id = binding_of(variable);
  const Node declaration = declaration_of(variable);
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
  const auto [entry, is_new] =
      lazy_statics_.try_emplace(body.index(), has_modifier(body.parent(), "partial"));
  if (!is_new) return entry->second;
  const auto runs_code = [&](Node declaration, Node type) {
    const Node value = child_after(declaration, "="_k);
    return value && (!is_literal(value) || (unit_.has_operators && plain_type(type).empty()));
  };
  for (const Node member : body.children()) {
    entry->second |= member.is("preproc_if"_k);
    if (!has_modifier(member, "static")) continue;
    entry->second |= runs_code(member, member.child("type"_f));
    for (const Node declarator : member.child_of_kind("variable_declaration"_k).children())
      entry->second |= runs_code(declarator, declarator.parent().child("type"_f));
  }
  return entry->second;
}

bool Typing::may_be_constant(Node expression) {
  if (!expression) return false;
  if (const auto known = constants_.find(expression.index()); known != constants_.end()) return known->second;
  bool may_be = is_literal(expression) || is_misread(expression);
  switch (expression.kind()) {
    case "identifier"_k: {
      const Node declaration = declaration_of(expression);
      may_be = !declaration || has_modifier(whole_declaration(declaration), "const");
      break;
    }
    case "member_access_expression"_k: {
      // A field or a property may have the name of its type.
      const Node object = expression.child("expression"_f);
      const auto id = binding_of(object);
      const bool is_value = !object.is("predefined_type"_k) &&
                            (!type_of(expression).empty() || (id && unit_.names.binding(*id).holds_value()));
      may_be = !is_value &&
               !object.is("this"_k, "base"_k, "invocation_expression"_k, "element_access_expression"_k) &&
               (!object.is("member_access_expression"_k) || may_be_constant(object));
      break;
    }
    case "invocation_expression"_k:
      may_be = expression.child("function"_f).text() == "nameof";
      break;
    case "cast_expression"_k:
    case "is_expression"_k:
    case "is_pattern_expression"_k:
      may_be |= may_be_constant(expression.is("cast_expression"_k) ? expression.child("value"_f)
                                                                   : expression.first_child());
      break;
    case "parenthesized_expression"_k:
    case "prefix_unary_expression"_k:
    case "postfix_unary_expression"_k:
    case "checked_expression"_k:
    case "binary_expression"_k:
    case "conditional_expression"_k:
      may_be |= std::ranges::all_of(operands_of(expression),
                                    [&](Node operand) { return may_be_constant(operand); });
      break;
    default:
      may_be |=
          expression.is("default_expression"_k, "sizeof_expression"_k, "interpolated_string_expression"_k);
  }
  return constants_[expression.index()] = may_be;
}

bool Typing::may_be_decided(Node condition) {
  condition = without_parentheses(condition);
  if (!condition || may_be_constant(condition)) return true;
  if (condition.is("cast_expression"_k, "checked_expression"_k))
    return may_be_decided(last_operand(condition));
  // Some patterns match every value.
  if (condition.is("is_pattern_expression"_k))
    return !condition.child("pattern"_f).text().ends_with("null") ||
           std::ranges::count(words_in(condition.text()), "or") > 0;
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
