#include "languages/java/typing.hpp"

#include <map>

namespace metamorphic::java {
namespace {

using TypeTable = std::map<std::string_view, std::string_view>;

std::string_view type_in(const TypeTable& table, std::string_view key) {
  const auto found = table.find(key);
  return found != table.end() ? found->second : "";
}

std::string_view type_of_number(Node literal) {
  const char suffix = static_cast<char>(literal.text().back() | ' ');
  if (literal.is("decimal_floating_point_literal"_k)) return suffix == 'f' ? "float" : "double";
  return suffix == 'l' ? "long" : "int";
}

/// One pair of brackets for each dimension that a node's own children give.
std::string brackets_of(Node node) {
  std::string brackets;
  for (const Node part : node.children()) {
    if (!part.is("dimensions"_k, "dimensions_expr"_k)) continue;
    for (const Node token : part.all_children()) brackets += token.is("["_k) ? "[]" : "";
  }
  return brackets;
}

bool has_type_parameter(Node owner, std::string_view name) {
  return std::ranges::any_of(owner.child("type_parameters"_f).children(), [&](Node parameter) {
    return parameter.child_of_kind("type_identifier"_k).text() == name;
  });
}

std::string_view result_in_library(std::string_view receiver, std::string_view method) {
  static const TypeTable of_strings{
      {"charAt", "char"},        {"compareTo", "int"},      {"contains", "boolean"},
      {"endsWith", "boolean"},   {"equals", "boolean"},     {"indexOf", "int"},
      {"isEmpty", "boolean"},    {"lastIndexOf", "int"},    {"length", "int"},
      {"replace", "String"},     {"startsWith", "boolean"}, {"substring", "String"},
      {"trim", "String"},        {"concat", "String"},      {"equalsIgnoreCase", "boolean"},
      {"matches", "boolean"},    {"split", "String[]"},     {"toCharArray", "char[]"},
      {"toLowerCase", "String"}, {"toUpperCase", "String"}};
  static const TypeTable of_containers{
      {"contains", "boolean"}, {"containsKey", "boolean"}, {"isEmpty", "boolean"}, {"size", "int"}};
  static const WordSet containers("Collection List ArrayList Set HashSet Map HashMap Queue Deque");
  if (receiver == "String") return type_in(of_strings, method);
  return containers.contains(receiver) ? type_in(of_containers, method) : "";
}

/// For the static methods of `java.lang` whose overloads all have one result.
std::string_view result_of_static(std::string_view type, std::string_view method) {
  static const TypeTable results{{"Boolean.parseBoolean", "boolean"},
                                 {"Double.parseDouble", "double"},
                                 {"Integer.compare", "int"},
                                 {"Integer.parseInt", "int"},
                                 {"Long.parseLong", "long"},
                                 {"Math.ceil", "double"},
                                 {"Math.floor", "double"},
                                 {"Math.pow", "double"},
                                 {"Math.random", "double"},
                                 {"Math.sqrt", "double"},
                                 {"String.format", "String"},
                                 {"String.join", "String"},
                                 {"System.currentTimeMillis", "long"},
                                 {"System.getProperty", "String"},
                                 {"System.nanoTime", "long"}};
  if (method == "valueOf") return type == "String" || unboxed(type) != type ? type : "";
  return type_in(results, std::string(type) + "." + std::string(method));
}

}  // namespace

std::string_view unboxed(std::string_view type) {
  static const TypeTable boxes{{"Boolean", "boolean"}, {"Byte", "byte"},   {"Character", "char"},
                               {"Double", "double"},   {"Float", "float"}, {"Integer", "int"},
                               {"Long", "long"},       {"Short", "short"}};
  return boxes.contains(type) ? boxes.at(type) : type;
}

bool is_integral(std::string_view type) {
  return type == "int" || type == "long" || type == "char" || type == "short" || type == "byte";
}

bool is_numeric(std::string_view type) {
  return is_integral(type) || type == "double" || type == "float";
}

bool is_primitive(std::string_view type) {
  return is_numeric(type) || type == "boolean";
}

std::string_view promoted(std::string_view left, std::string_view right) {
  if (!is_numeric(unboxed(left)) || !is_numeric(unboxed(right))) return "";
  for (const std::string_view wide : {"double", "float", "long"}) {
    if (unboxed(left) == wide || unboxed(right) == wide) return wide;
  }
  return "int";
}

std::optional<BindingId> Typing::variable_of(Node node) const {
  const NameTable& names = unit_.names;
  // Text that did not parse may declare a field.
  const bool knows_fields = !unit_.tree.root().has_error();
  if (node.is("field_access"_k) && node.child("object"_f).is("this"_k) && knows_fields) {
    const auto scope = unit_.class_scopes.find(enclosing_if(node, is_class_body).index());
    if (scope == unit_.class_scopes.end()) return std::nullopt;
    return names.declared_in(scope->second, node.child("field"_f).text());
  }
  if (!node.is("identifier"_k)) return std::nullopt;
  const std::span<const Use> uses = names.uses_in(node.span());
  if (uses.size() != 1) return std::nullopt;
  const Use& use = uses.front();
  const Binding& binding = names.binding(use.binding);
  const bool is_sure = knows_fields
                           ? (binding.holds_value() || binding.kind == BindingKind::member) &&
                                 !unit_.may_inherit(&Class::inherits_fields, use.scope, binding.scope)
                           : binding.holds_value() && !unit_.crosses(ScopeKind::type, use.scope, use.binding);
  return is_sure ? std::optional(use.binding) : std::nullopt;
}

bool Typing::may_be_box(std::string_view type) const {
  static const WordSet supertypes("Object Number Comparable Serializable Constable ConstantDesc");
  const std::string_view name = type.substr(0, type.find('<'));
  return !type.ends_with("[]") && (name.empty() || unboxed(name) != name || name.starts_with("java.") ||
                                   supertypes.contains(name) || unit_.bounded_parameters.contains(name));
}

bool Typing::is_inferred(Node expression) const {
  return expression.is("method_invocation"_k) &&
         unit_.inferred_methods.contains(expression.child("name"_f).text());
}

bool Typing::may_infer_truth(Node condition) {
  condition = without_parentheses(condition);
  if (condition.is("ternary_expression"_k))
    return may_infer_truth(condition.child("consequence"_f)) ||
           may_infer_truth(condition.child("alternative"_f));
  if (!condition.is("method_invocation"_k)) return condition.is("switch_expression"_k);
  if (is_inferred(condition)) return true;
  const Class* owner = class_called_by(condition);
  return type_of(condition).empty() && (owner == nullptr || owner->inherits_methods) &&
         !asks_library(condition);
}

/// The class, if all the methods of that name which a call may mean belong to the innermost one, or to its
/// supertypes.
const Class* Typing::class_called_by(Node call) const {
  const Use* use = unit_.use_in(call.child("name"_f));
  if (use == nullptr || unit_.tree.root().has_error()) return nullptr;
  const ScopeId owner = unit_.names.binding(use->binding).scope;
  return owner > NameTable::file && owner == unit_.type_around(use->scope) ? &unit_.classes.at(owner)
                                                                           : nullptr;
}

bool Typing::is_no_variable(Node name) {
  if (variable_names_.empty()) {
    for (const Binding& binding : unit_.names.bindings()) {
      if (binding.holds_value() || binding.kind == BindingKind::member) variable_names_.insert(binding.name);
    }
    // It is then filled even if the file has no variable.
    variable_names_.insert("");
  }
  return name.is("identifier"_k) && !variable_names_.contains(name.text());
}

/// In the library, and only there, a method that is named like a question surely has a result of its own.
bool Typing::asks_library(Node call) {
  static const WordSet of_language(
      "Boolean Byte CharSequence Character Class Double Enum Float Integer Long Number Object Short String "
      "StringBuffer StringBuilder Thread");
  static const WordSet utilities(
      "ArrayList Arrays Collection Deque HashMap HashSet Iterator List Map Objects Optional Queue Scanner "
      "Set");
  static const WordSet questions(
      "is are was has can may must should needs contains equals starts ends matches exists test "
      "all any none before after boolean");
  const std::string_view name = call.child("name"_f).text();
  if (!questions.contains(name.substr(0, name.find_first_not_of("abcdefghijklmnopqrstuvwxyz")))) return false;
  // For an `Object`, no overload fits better than the library's own.
  const Node arguments = call.child("arguments"_f);
  if (name == "equals" && arguments.first_child() == arguments.last_child() &&
      library(type_of(arguments.first_child())) == "Object")
    return true;
  const Node object = call.child("object"_f);
  const bool is_type = is_no_variable(object);
  const std::string_view type = is_type ? object.text() : std::string_view(type_of(object));
  const std::string owner = library(type.substr(0, type.find('<')));
  return of_language.contains(owner) || unit_.packages.contains(owner) ||
         (utilities.contains(owner) && unit_.imports("java.util", owner));
}

std::string Typing::target_of(Node value) {
  const Node parent = value.parent();
  if (parent.is("variable_declarator"_k))
    return parent.parent().child("type"_f).text() == "var" ? "" : of_variable(parent, value);
  if (parent.child("operator"_f).is("="_k) && value.field() == "right"_f) return type_of(parent);
  if (!parent.is("return_statement"_k)) return "";
  const Node function = returner_around(parent);
  return function.child("dimensions"_f) ? "" : spelled(function.child("type"_f), value);
}

std::string Typing::work_out(Node expression) {
  if (const auto id = variable_of(expression)) return of_variable(unit_.declarator_of(*id), expression);
  const Node type = expression.child("type"_f);
  switch (expression.kind()) {
    case "decimal_integer_literal"_k:
    case "hex_integer_literal"_k:
    case "octal_integer_literal"_k:
    case "binary_integer_literal"_k:
    case "decimal_floating_point_literal"_k:
      return std::string(type_of_number(expression));
    case "character_literal"_k:
      return "char";
    case "string_literal"_k:
      return library("String");
    case "true"_k:
    case "false"_k:
    case "instanceof_expression"_k:
      return "boolean";
    case "parenthesized_expression"_k:
    case "update_expression"_k:
    case "assignment_expression"_k:
      return type_of(expression.first_child());
    case "unary_expression"_k:
      if (expression.child("operator"_f).is("!"_k)) return "boolean";
      return std::string(promoted(type_of(expression.first_child()), "int"));
    case "binary_expression"_k:
      return of_operation(expression);
    case "ternary_expression"_k: {
      const std::string& first = type_of(expression.child("consequence"_f));
      // Each arm has its own capture of a wildcard.
      return first == type_of(expression.child("alternative"_f)) && !has_part(first, "?") ? first : "";
    }
    case "cast_expression"_k:
      return expression.child_of_kind("&"_k) || is_false_cast(expression) ? "" : spelled(type, expression);
    case "object_creation_expression"_k: {
      const bool is_diamond = type.is("generic_type"_k) && !type.last_child().first_child();
      const bool is_plain = expression.text().starts_with("new") && !expression.child_of_kind("."_k) &&
                            !expression.child_of_kind("class_body"_k);
      return is_plain && !is_diamond ? spelled(type, expression) : "";
    }
    case "array_creation_expression"_k: {
      const std::string element = spelled(type, expression);
      return element.empty() ? "" : element + brackets_of(expression);
    }
    case "array_access"_k: {
      const std::string& array = type_of(expression.first_child());
      return array.ends_with("[]") ? array.substr(0, array.size() - 2) : "";
    }
    case "field_access"_k:
      return type_of(expression.first_child()).ends_with("[]") ? "int" : "";
    case "method_invocation"_k:
      return of_call(expression);
    default:
      return "";
  }
}

/// A caught exception has no type here, since `throw` knows more of it than its declaration says.
std::string Typing::of_variable(Node declarator, Node use) {
  const Node owner = whole_declaration(declarator);
  const Node type = owner.child(owner.is("instanceof_expression"_k) ? "right"_f : "type"_f);
  const std::string element = spelled(type, use);
  if (element == "var") return owner == declarator ? "" : type_of(declarator.child("value"_f));
  return element.empty() ? "" : element + brackets_of(declarator);
}

std::string Typing::of_operation(Node operation) {
  const Node sign = operation.child("operator"_f);
  const std::string& left = type_of(operation.child("left"_f));
  const std::string& right = type_of(operation.child("right"_f));
  if (sign.is("=="_k, "!="_k, "<"_k, "<="_k, ">"_k, ">="_k, "&&"_k, "||"_k)) return "boolean";
  if (sign.is("+"_k) && (left == "String" || right == "String")) return "String";
  if (unboxed(left) == "boolean" || unboxed(right) == "boolean") return sign.is("+"_k) ? "" : "boolean";
  return std::string(promoted(left, sign.is("<<"_k, ">>"_k, ">>>"_k) ? "int" : std::string_view(right)));
}

std::string Typing::of_call(Node call) {
  const std::string_view method = call.child("name"_f).text();
  const Node object = call.child("object"_f);
  if (!call.child("arguments"_f).first_child() && (method == "hashCode" || method == "toString"))
    return library(method == "hashCode" ? "int" : "String");
  if (!object || object.is("this"_k)) return of_own_call(call);
  if (is_no_variable(object) && !library(object.text()).empty())
    return library(result_of_static(object.text(), method));
  const std::string receiver = library(type_of(object).substr(0, type_of(object).find('<')));
  return receiver == "String" || unit_.imports("java.util", receiver)
             ? library(result_in_library(receiver, method))
             : "";
}

std::string Typing::of_own_call(Node call) const {
  const Node name = call.child("name"_f);
  const Class* owner = class_called_by(call);
  const Node method = owner != nullptr ? unit_.declarator_of(*unit_.binding_at(name)) : Node();
  if (!method || method.child("dimensions"_f) || method.child("type_parameters"_f)) return "";
  // With a parameter, an inherited overload may fit better, and a raw argument erases the result.
  const Node parameters = method.child("parameters"_f);
  const bool may_lose = parameters.first_child() || call.child("arguments"_f).first_child();
  if (may_lose && (owner->inherits_methods || is_special_method(name.text()))) return "";
  std::string result = spelled(method.child("type"_f), call);
  const bool may_be_erased = has_part(parameters.text(), "<");
  return may_be_erased && !is_primitive(result) && result != "String" ? "" : result;
}

std::string Typing::spelled(Node type, Node place) const {
  const std::string_view text = type.text();
  if (!type || type.is("void_type"_k) || text.find_first_of("@/\n") != std::string_view::npos) return "";
  if (type.is("integral_type"_k, "floating_point_type"_k, "boolean_type"_k)) return std::string(text);
  const std::vector<std::string_view> words = words_in(text);
  const auto is_local = [&](std::string_view word) { return unit_.local_classes.contains(word); };
  if (std::ranges::any_of(words, is_local)) return "";
  const bool is_telling = words.front() == "String" || is_primitive(unboxed(words.front()));
  if (is_telling && words.size() == 1) return library(words.front()).empty() ? "" : std::string(text);
  for (Node around = place; around && !around.span().contains(type.span()); around = around.parent()) {
    const auto is_hidden = [&](std::string_view word) { return has_type_parameter(around, word); };
    if (is_class_body(around) || std::ranges::any_of(words, is_hidden)) return "";
  }
  return std::string(text);
}

/// The name of a type of the library, unless the file gives it another meaning.
std::string Typing::library(std::string_view type) const {
  return unit_.own_types.contains(type.substr(0, type.find('['))) ? "" : std::string(type);
}

}  // namespace metamorphic::java
