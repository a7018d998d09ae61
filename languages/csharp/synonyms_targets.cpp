// What the code around a value asks for, as far as the file shows it.

#include "languages/csharp/synonyms.hpp"

namespace metamorphic::csharp {
namespace {

Node result_type_of(Node function) {
  if (function.is("accessor_declaration"_k)) function = function.parent().parent();
  return function.child(function.is("method_declaration"_k) ? "returns"_f : "type"_f);
}

Node parameter_type_for(const Typing& typing, Node argument) {
  const Node function = typing.function_called_by(argument.parent().parent());
  const Node list = function.child("parameters"_f);
  // A type argument may be inferred from the value.
  if (argument.child("name"_f) || function.child("type_parameters"_f) || list.child_of_kind("params"_k))
    return {};
  Node parameter = list.first_child();
  for (Node earlier = argument.parent().first_child(); parameter && earlier != argument;
       earlier = earlier.next_sibling())
    parameter = parameter.next_sibling();
  return parameter.child("type"_f);
}

/// Each takes only delegates that return a value, if its receiver is a collection of the library.
bool takes_functions(std::string_view method) {
  static const WordSet methods(
      "All Any Count Exists Find FindAll First FirstOrDefault GroupBy Last LastOrDefault Max Min OrderBy "
      "OrderByDescending RemoveAll Select SelectMany Single SingleOrDefault SkipWhile Sum TakeWhile ThenBy "
      "ToDictionary Where");
  return methods.contains(method);
}

Conversion conversion_in_call(const Voucher& voucher, Node callee) {
  static const WordSet keep_sequence("OrderBy OrderByDescending Select SkipWhile TakeWhile ThenBy Where");
  const auto is_of_library = [&](Node method) {
    return !voucher.unit.extension_methods.contains(last_name_of(method));
  };
  if (callee.text() == "Task.Run" && !voucher.is_taken("Task")) return Conversion::some_delegate;
  Node source = callee.child("expression"_f);
  while (keep_sequence.contains(last_name_of(source.child("function"_f))) &&
         is_of_library(source.child("function"_f)))
    source = source.child("function"_f).child("expression"_f);
  if (!is_of_library(callee) || !is_library_object(voucher, source)) return Conversion::maybe_tree;
  if (takes_functions(last_name_of(callee))) return Conversion::function;
  const bool is_of_list = voucher.typing.type_of(callee.child("expression"_f)).starts_with("List<");
  return is_of_list && last_name_of(callee) == "ForEach" ? Conversion::action : Conversion::maybe_tree;
}

}  // namespace

std::function<void(Pen&)> replacing(Span span, std::string text) {
  return [span, text = std::move(text)](Pen& pen) { pen.replace(span, text); };
}

bool is_portable(const Unit& unit, std::string_view type) {
  return type.find_first_of("/\n") == std::string_view::npos &&
         std::ranges::none_of(words_in(type), [&](std::string_view word) {
           const auto declared = unit.type_names.find(word);
           return declared != unit.type_names.end() && declared->second > 1;
         });
}

Node without_question_mark(Node type) {
  return type.is("nullable_type"_k) ? type.child("type"_f) : type;
}

Node written_type_of(const Typing& typing, Node name) {
  const Node declaration = typing.declaration_of(name);
  const Node type = declared_type(declaration);
  return declaration.is("variable_declarator"_k, "parameter"_k, "property_declaration"_k) &&
                 type.text() != "var"
             ? type
             : Node();
}

Node target_type_of(const Voucher& voucher, Node value) {
  const Node parent = value.parent();
  const auto if_portable = [&](Node type) { return is_portable(voucher.unit, type.text()) ? type : Node(); };
  switch (parent.kind()) {
    case "variable_declarator"_k:
    case "property_declaration"_k:
      return declared_type(parent).text() != "var" ? declared_type(parent) : Node();
    case "return_statement"_k:
    case "arrow_expression_clause"_k: {
      const Node function = function_around(parent);
      return is_closure(function) || has_modifier(function, "async") || !returns_value(function)
                 ? Node()
                 : result_type_of(function);
    }
    case "assignment_expression"_k:
      return sign_of(parent).is("="_k) ? if_portable(written_type_of(voucher.typing, parent.child("left"_f)))
                                       : Node();
    case "argument"_k:
      return if_portable(parameter_type_for(voucher.typing, parent));
    default:
      return {};
  }
}

bool returns_value(Node function) {
  if (function.is("accessor_declaration"_k)) return function.child("name"_f).text() == "get";
  const Node type = without_question_mark(result_type_of(function));
  if (has_modifier(function, "async")) return type.text().ends_with('>');
  return type && type.text() != "void";
}

bool stands_alone(Node expression) {
  const Node parent = expression.parent();
  return parent.is("argument"_k, "variable_declarator"_k, "property_declaration"_k, "return_statement"_k,
                   "arrow_expression_clause"_k, "assignment_expression"_k, "parenthesized_expression"_k,
                   "lambda_expression"_k) &&
         expression.field() != "left"_f;
}

bool is_cast_by_spelling(Node type) {
  return type.parent().is("cast_expression"_k) &&
         type.parent().child("value"_f).text().find_first_of("+-*&^[(.") == 0;
}

const Guard* objection_to_root(Node place, std::string_view text) {
  return first_objection(
      {{text.starts_with("global::") && enclosing(place, "interpolation"_k), guards::context}});
}

bool is_library_object(const Voucher& voucher, Node value) {
  const std::string_view type = voucher.typing.type_of(value);
  return Typing::is_reference(type) && !voucher.unit.type_names.contains(type.substr(0, type.find('<')));
}

Conversion conversion_of(const Voucher& voucher, Node closure) {
  static const WordSet functions("Comparison Converter Func Predicate");
  static const WordSet actions("Action EventHandler ThreadStart");
  const Node parent = closure.parent();
  const std::string_view type = last_name_of(without_question_mark(target_type_of(voucher, closure)));
  if (!voucher.is_taken(type)) {
    if (functions.contains(type)) return Conversion::function;
    if (actions.contains(type)) return Conversion::action;
  }
  if (parent.is("argument"_k)) {
    const Conversion in_call = conversion_in_call(voucher, parent.parent().parent().child("function"_f));
    if (in_call != Conversion::maybe_tree) return in_call;
  }
  const bool is_delegate = (voucher.unit.closed_world && !voucher.unit.sees_expression_trees) ||
                           sign_of(parent).is("+="_k) || declared_type(parent).text() == "var";
  return is_delegate ? Conversion::some_delegate : Conversion::maybe_tree;
}

}  // namespace metamorphic::csharp
