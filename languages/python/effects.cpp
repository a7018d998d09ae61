// What each node may do by itself. The statements and the outline both ask here.

#include <algorithm>

#include "languages/python/signatures.hpp"

namespace metamorphic::python {
namespace {

/// Whether a `def` evaluates nothing.
bool has_bare_head(Node function) {
  return !function.has_error() && !function.child("return_type"_f) && !function.child("type_parameters"_f) &&
         std::ranges::none_of(function.child("parameters"_f).children(), [](Node parameter) {
           return parameter.child("type"_f) || parameter.child("value"_f);
         });
}

}  // namespace

Effect Typing::own_effect(Node node) {
  if (is_literal(node) ||
      node.is("parenthesized_expression"_k, "keyword_argument"_k, "argument_list"_k, "assignment"_k,
              "block"_k, "expression_statement"_k, "pass_statement"_k, "if_statement"_k, "while_statement"_k,
              "try_statement"_k, "else_clause"_k, "except_clause"_k, "finally_clause"_k, "return_statement"_k,
              "raise_statement"_k, "break_statement"_k, "continue_statement"_k, "global_statement"_k,
              "nonlocal_statement"_k, "future_import_statement"_k))
    return Effect::none;
  const auto calls_unless = [](bool is_known, Effect known = Effect::none) {
    return is_known ? known : Effect::calls;
  };
  const auto has_builtin_key = [&](Node pair) { return of(pair.child("key"_f)) != Value::anything; };
  switch (node.kind()) {
    case "identifier"_k:
      return effect_of_reading(node);
    case "attribute"_k:
      return effect_of_selecting(node);
    case "not_operator"_k:
    case "boolean_operator"_k:
      return effect_of_testing(node.first_child());
    case "conditional_expression"_k:
      return effect_of_testing(node.first_child().next_sibling());
    case "unary_operator"_k:
    case "augmented_assignment"_k:
      return calls_unless(of(node) != Value::anything);
    case "binary_operator"_k:
      if (type_of(node) != ValueType::unknown) return Effect::none;
      return calls_unless(type_of(node.child("left"_f)) != ValueType::unknown &&
                              type_of(node.child("right"_f)) != ValueType::unknown,
                          Effect::faults);
    case "comparison_operator"_k:
      return calls_unless(is_builtin_comparison(node) || of(node) == Value::integer);
    case "list"_k:
    case "tuple"_k:
    case "expression_list"_k:
      return Effect::reads;
    case "dictionary"_k:
      return calls_unless(std::ranges::all_of(node.children(), has_builtin_key), Effect::reads);
    case "pair"_k:
      return calls_unless(has_builtin_key(node));
    case "call"_k:
      return calls_unless(is_range_of_integers(node), Effect::reads);
    case "for_statement"_k:
      return calls_unless(is_range_of_integers(node.child("right"_f)));
    case "function_definition"_k:
      return calls_unless(has_bare_head(node));
    case "concatenated_string"_k:
    case "string"_k:
      if (holds_kind(node, "named_expression"_k)) return Effect::writes;
      return calls_unless(std::ranges::all_of(node.children(), is_literal), Effect::reads);
    default:
      return is_collection(node) || node.is("subscript"_k, "slice"_k, "list_splat"_k, "dictionary_splat"_k,
                                            "await"_k, "yield"_k, "lambda"_k)
                 ? Effect::calls
                 : Effect::writes;
  }
}

/// Any other object may have a `__bool__`.
Effect Typing::effect_of_testing(Node condition) {
  return type_of(condition) != ValueType::unknown || of(condition) != Value::anything ? Effect::none
                                                                                      : Effect::calls;
}

Effect Typing::effect_of_reading(Node name) const {
  const auto id = unit_.binding_of(name);
  if (!id) return Effect::faults;
  if (stores_.is_settled(*id, name.span().begin)) return Effect::reads;
  const Binding& binding = unit_.names.binding(*id);
  if (unit_.reflected[binding.scope]) return Effect::faults;
  // In a class further inside, a private name is mangled and means another variable.
  const bool may_be_mangled = binding.shared && is_private(binding.name);
  if (binding.kind == BindingKind::parameter && stores_.only_binder(*id) && !may_be_mangled)
    return Effect::reads;
  if (!unit_.safe_reads.contains(name.span().begin)) return Effect::faults;
  return binding.shared ? Effect::reads_shared : Effect::reads;
}

Effect Typing::effect_of_selecting(Node attribute) const {
  const std::string origin = stores_.origin_of(attribute);
  if (origin.empty()) return Effect::calls;
  if (find_library_function(origin) != nullptr) return Effect::reads;
  const std::string owner = origin.substr(0, origin.rfind('.'));
  const auto is_sibling = [&](const LibraryFunction& function) {
    return function.name.substr(0, function.name.rfind('.')) == owner;
  };
  return is_quiet_module(owner) || std::ranges::any_of(library_functions(), is_sibling) ? Effect::faults
                                                                                        : Effect::calls;
}

}  // namespace metamorphic::python
