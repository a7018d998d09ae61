#include "languages/csharp/typing.hpp"

#include <cctype>
#include <map>

namespace metamorphic::csharp {
namespace {

std::string type_of_number(Node literal) {
  const std::string_view text = literal.text();
  const int suffix = std::tolower(static_cast<unsigned char>(text.back()));
  if (literal.is("real_literal"_k)) return suffix == 'f' ? "float" : (suffix == 'm' ? "decimal" : "double");
  // A longer number may need a wider type.
  if (text.size() > 9 || text.find_first_of("uU") != std::string_view::npos) return "";
  return suffix == 'l' ? "long" : "int";
}

bool is_nested_name(Node name) {
  return name.is("identifier"_k) ||
         (name.is("member_access_expression"_k) && name.child("expression"_f).is("this"_k));
}

/// Whether the name of a type, where it stands, can mean this class. If not, it means a namesake elsewhere.
bool can_mean(Node type, Node declaration) {
  return declaration.parent().span().contains(type.span()) &&
         declaration.child_of_kind("type_parameter_list"_k).children().count() ==
             type.child_of_kind("type_argument_list"_k).children().count();
}

/// Whether it may be a `bool` only because it stands where one is asked for.
bool may_take_type(Node expression) {
  expression = without_parentheses(expression);
  if (expression.is("conditional_expression"_k))
    return may_take_type(expression.child("consequence"_f)) ||
           may_take_type(expression.child("alternative"_f));
  if (expression.is("checked_expression"_k, "postfix_unary_expression"_k))
    return may_take_type(last_operand(expression));
  return expression.is("default_expression"_k, "implicit_object_creation_expression"_k,
                       "switch_expression"_k);
}

const WordSet& library_classes() {
  static const WordSet names(
      "StringBuilder Stream MemoryStream FileStream StreamReader StreamWriter StringReader StringWriter "
      "TextReader TextWriter IDisposable Exception Random List Dictionary HashSet Queue Stack IEnumerable "
      "IList");
  return names;
}

}  // namespace

bool is_integral(std::string_view type) {
  static const WordSet types("int long uint ulong short ushort byte sbyte char");
  return types.contains(type);
}

bool is_numeric(std::string_view type) {
  return is_integral(type) || type == "double" || type == "float" || type == "decimal";
}

std::string_view promoted(std::string_view left, std::string_view right) {
  if (!is_numeric(left) || !is_numeric(right)) return "";
  for (const std::string_view wide : {"decimal", "double", "float", "ulong", "long"}) {
    if (left == wide || right == wide) return wide;
  }
  if (left != "uint" && right != "uint") return "int";
  return left == right ? "uint" : "";
}

std::string Typing::plain_type(Node type) const {
  const std::string_view name = name_of(type);
  const auto declared = unit_.type_names.find(name);
  switch (type.kind()) {
    case "predefined_type"_k:
      return name == "void" || name.starts_with('n') ? "" : std::string(name);
    case "nullable_type"_k: {
      std::string inner = plain_type(type.child("type"_f));
      return is_reference(inner) ? inner : "";
    }
    case "array_type"_k: {
      const std::string element = plain_type(type.child("type"_f));
      const bool is_vector = !type.child("rank"_f).child_of_kind(","_k);
      return is_vector && !element.empty() ? element + "[]" : "";
    }
    case "identifier"_k:
    case "generic_name"_k: {
      const auto own = unit_.plain_classes.find(name);
      const bool is_plain =
          declared == unit_.type_names.end()
              ? library_classes().contains(name)
              : declared->second == 1 && own != unit_.plain_classes.end() && can_mean(type, own->second);
      return is_plain && !unit_.tree.root().has_error() ? std::string(type.text()) : "";
    }
    default:
      return "";
  }
}

std::optional<BindingId> Typing::binding_of(Node expression) const {
  if (!is_nested_name(expression)) return std::nullopt;
  const NameTable& names = unit_.names;
  std::optional<BindingId> id;
  ScopeId scope = NameTable::file;
  if (expression.is("identifier"_k)) {
    for (const Use& use : names.uses_in(expression.span())) {
      id = use.binding;
      scope = use.scope;
    }
  } else if (const auto found = unit_.scopes_of_this.find(expression.child("expression"_f).index());
             found != unit_.scopes_of_this.end()) {
    scope = found->second;
    id = names.declared_in(unit_.type_around(scope), name_of(expression.child("name"_f)));
  }
  if (!id || unit_.doubted.contains(*id) || !unit_.first_declaration(*id)) return std::nullopt;
  const Binding& binding = names.binding(*id);
  if (binding.kind != BindingKind::member) return id;
  // An inner type may inherit a namesake, and so may a type that has a primary constructor.
  const Node name = unit_.first_declaration(*id);
  const bool is_sure =
      binding.scope == unit_.type_around(scope) && !unit_.tree.root().has_error() &&
      unit_.understands(name) &&
      name.parent().is("variable_declarator"_k, "property_declaration"_k, "method_declaration"_k) &&
      !member_around(name).parent().is("extension_body"_k);
  return is_sure ? id : std::nullopt;
}

Node Typing::declaration_of(Node expression) const {
  const auto id = binding_of(expression);
  return id ? unit_.first_declaration(*id).parent() : Node();
}

Node Typing::function_called_by(Node call) const {
  static const WordSet of_object("Equals ReferenceEquals ToString GetHashCode GetType MemberwiseClone");
  // After `this.`, an extension method may be meant.
  if (!call.child("function"_f).is("identifier"_k)) return {};
  const Node function = declaration_of(call.child("function"_f));
  if (function.is("local_function_statement"_k)) return function;
  const Node owner = function.parent().parent();
  const auto is_owner = [&](const auto& plain) { return plain.second == owner; };
  const bool may_be_overloaded =
      of_object.contains(name_of(function.child("name"_f))) || has_modifier(owner, "partial") ||
      owner.is("record_declaration"_k) ||
      (owner.child_of_kind("base_list"_k) && std::ranges::none_of(unit_.plain_classes, is_owner));
  return function.is("method_declaration"_k) && !may_be_overloaded ? function : Node();
}

Node Typing::local_function_called_by(Node call) const {
  const Node callee = call.child("function"_f);
  const Node function = declaration_of(callee.is("generic_name"_k) ? callee.first_child() : callee);
  return function.is("local_function_statement"_k) ? function : Node();
}

bool Typing::is_library_class(Node name) const {
  static const WordSet classes(
      "Console Math Convert File Path Directory GC Array String Environment Debug Trace");
  if (name.is("predefined_type"_k)) return true;
  const auto id = name.is("identifier"_k) ? unit_.binding_at(name) : std::nullopt;
  // A type may inherit a member of that name.
  return id && unit_.names.binding(*id).kind == BindingKind::external && classes.contains(name.text()) &&
         !unit_.member_names.contains(name.text());
}

const std::string& Typing::type_of(Node expression) {
  return types_.get(expression, [&] {
    return is_misread(expression) || is_null_conditional(expression) ? "" : find_type(expression);
  });
}

std::string Typing::find_type(Node expression) {
  switch (expression.kind()) {
    case "integer_literal"_k:
    case "real_literal"_k:
      return type_of_number(expression);
    case "character_literal"_k:
      return "char";
    case "boolean_literal"_k:
    case "is_expression"_k:
    case "is_pattern_expression"_k:
      return "bool";
    case "string_literal"_k:
    case "verbatim_string_literal"_k:
    case "raw_string_literal"_k:
    case "interpolated_string_expression"_k:
      return expression.text().ends_with('"') ? "string" : "";
    case "parenthesized_expression"_k:
      return type_of(last_operand(expression));
    case "identifier"_k:
      return type_of_variable(expression);
    case "member_access_expression"_k:
      return is_nested_name(expression) ? type_of_variable(expression) : type_of_member(expression);
    case "element_access_expression"_k: {
      const std::string& whole = type_of(expression.child("expression"_f));
      if (!is_integral(type_of(last_operand(expression.child("subscript"_f).first_child())))) return "";
      return whole == "string" ? "char" : (whole.ends_with("[]") ? whole.substr(0, whole.size() - 2) : "");
    }
    case "cast_expression"_k:
    case "object_creation_expression"_k:
    case "array_creation_expression"_k:
      return plain_type(expression.child("type"_f));
    case "invocation_expression"_k:
      return type_of_call(expression);
    case "binary_expression"_k:
      return type_of_binary(expression);
    case "prefix_unary_expression"_k:
    case "postfix_unary_expression"_k:
      return type_of_unary(expression);
    case "assignment_expression"_k:
      return type_of(expression.child("left"_f));
    case "conditional_expression"_k: {
      const std::string& first = type_of(expression.child("consequence"_f));
      return first == type_of(expression.child("alternative"_f)) ? first : "";
    }
    default:
      return "";
  }
}

std::string Typing::type_of_variable(Node expression) {
  const Node declaration = declaration_of(expression);
  if (declaration.is("variable_declarator"_k)) {
    const Node type = declared_type(declaration);
    if (declaration.child_of_kind("bracketed_argument_list"_k)) return "";
    if (type.text() != "var") return plain_type(type);
    return unit_.type_names.contains("var") ? "" : type_of(declaration.child_after("="_k));
  }
  const bool has_type =
      declaration.is("parameter"_k, "property_declaration"_k, "foreach_statement"_k, "catch_declaration"_k,
                     "declaration_expression"_k, "declaration_pattern"_k);
  return has_type ? plain_type(declaration.child("type"_f)) : "";
}

std::string Typing::type_of_member(Node access) {
  const Node object = access.child("expression"_f);
  const std::string_view name = name_of(access.child("name"_f));
  if (object.is("predefined_type"_k))
    return name == "MaxValue" || name == "MinValue" || name == "Empty" ? plain_type(object) : "";
  const std::string& whole = type_of(object);
  const bool has_length = whole == "string" || whole.ends_with("[]");
  const bool has_count = !has_length && whole.ends_with('>') && !whole.starts_with("IEnumerable") &&
                         !unit_.type_names.contains(std::string_view(whole).substr(0, whole.find('<')));
  const bool is_read = access.field() != "function"_f;
  return is_read && ((has_length && name == "Length") || (has_count && name == "Count")) ? "int" : "";
}

std::string Typing::type_of_call(Node call) {
  // With a dynamic argument, the result is dynamic.
  if (unit_.has_dynamic) return "";
  if (const Node function = function_called_by(call)) {
    const Node type = function.child(function.is("method_declaration"_k) ? "returns"_f : "type"_f);
    return function.child("type_parameters"_f) ? "" : plain_type(type);
  }
  static const std::map<std::string_view, std::string> of_strings{
      {"Contains", "bool"}, {"StartsWith", "bool"}, {"EndsWith", "bool"},  {"IndexOf", "int"},
      {"Trim", "string"},   {"ToUpper", "string"},  {"ToLower", "string"}, {"Substring", "string"}};
  const Node callee = call.child("function"_f);
  if (unit_.extension_methods.contains(last_name_of(callee))) return "";
  if (const Node owner = callee.child("expression"_f); owner.is("predefined_type"_k)) {
    static const WordSet make_values("Concat Format Join Parse");
    static const WordSet test_values("IsNullOrEmpty IsNullOrWhiteSpace TryParse");
    if (test_values.contains(last_name_of(callee))) return "bool";
    return make_values.contains(last_name_of(callee)) ? plain_type(owner) : "";
  }
  const auto method = of_strings.find(last_name_of(callee));
  return method != of_strings.end() && type_of(callee.child("expression"_f)) == "string" ? method->second
                                                                                         : "";
}

std::string Typing::type_of_binary(Node binary) {
  const Node first = binary.child("left"_f);
  const Node second = binary.child("right"_f);
  const std::string& left = type_of(first);
  const std::string& right = type_of(second);
  const std::string number(promoted(left, right));
  const bool are_numbers = is_numeric(left) && is_numeric(right);
  const bool are_truths = left == "bool" && right == "bool";
  switch (sign_of(binary).kind()) {
    case "=="_k:
    case "!="_k: {
      const auto is_object = [&](Node side) {
        return is_reference(type_of(side)) || without_parentheses(side).is("null_literal"_k);
      };
      return are_numbers || are_truths || (is_object(first) && is_object(second)) ? "bool" : "";
    }
    case "<"_k:
    case "<="_k:
    case ">"_k:
    case ">="_k:
      return are_numbers ? "bool" : "";
    case "&&"_k:
    case "||"_k:
      return is_truth(first) && is_truth(second) ? "bool" : "";
    case "<<"_k:
    case ">>"_k:
    case ">>>"_k:
      return are_numbers ? std::string(promoted(left, left)) : "";
    case "??"_k:
      return left == right ? left : "";
    case "+"_k:
      return (left == "string" && !right.empty()) || (right == "string" && !left.empty()) ? "string" : number;
    default:
      return are_truths ? "bool" : number;
  }
}

std::string Typing::type_of_unary(Node unary) {
  const Node sign = sign_of(unary);
  const std::string& operand = type_of(last_operand(unary));
  if (unary.is("postfix_unary_expression"_k) || sign.is("++"_k, "--"_k)) return operand;
  if (sign.is("!"_k)) return is_truth(last_operand(unary)) ? "bool" : "";
  return sign.is("+"_k, "-"_k, "~"_k) && !operand.starts_with('u') ? std::string(promoted(operand, operand))
                                                                   : "";
}

bool Typing::is_truth(Node expression) {
  if (!type_of(expression).empty()) return type_of(expression) == "bool";
  Node whole = with_parentheses(expression);
  while (whole.parent().is("prefix_unary_expression"_k) && sign_of(whole.parent()).is("!"_k))
    whole = with_parentheses(whole.parent());
  const bool is_tested =
      (whole.field() == "condition"_f && !whole.parent().is("conditional_access_expression"_k)) ||
      whole.parent().child("operator"_f).is("&&"_k, "||"_k);
  return is_tested && !unit_.has_odd_truth && !may_take_type(expression);
}

std::string Typing::target_of(Node value) {
  value = with_parentheses(value);
  const Node parent = value.parent();
  if (parent.is("conditional_expression"_k)) return value.field() == "condition"_f ? "" : target_of(parent);
  if (parent.is("variable_declarator"_k)) return type_of(parent.child("name"_f));
  if (parent.is("assignment_expression"_k))
    return value.field() == "right"_f && sign_of(parent).is("="_k) ? type_of(parent.child("left"_f)) : "";
  if (!parent.is("return_statement"_k)) return "";
  Node function = function_around(parent);
  if (function.is("accessor_declaration"_k)) function = function.parent().parent();
  return plain_type(function.child(function.is("method_declaration"_k) ? "returns"_f : "type"_f));
}

}  // namespace metamorphic::csharp
