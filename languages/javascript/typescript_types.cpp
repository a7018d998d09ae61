// Which declared types are data, and which may be functions, promises or `void`.

#include "languages/javascript/typescript.hpp"

namespace metamorphic::javascript {
namespace {

void add_verdict(std::unordered_map<std::string_view, bool>& verdicts, Node name, bool holds) {
  verdicts.try_emplace(name.text(), true).first->second &= holds;
}

bool verdict_on(const std::unordered_map<std::string_view, bool>& verdicts, std::string_view name,
                const WordSet& in_library) {
  const auto found = verdicts.find(name);
  return found != verdicts.end() ? found->second : in_library.contains(name);
}

const WordSet& data_members() {
  static const WordSet in_library("length size done");
  return in_library;
}

}  // namespace

DeclaredTypes::DeclaredTypes(const Unit& unit) : unit_(unit) {
  if (!unit.is_type_checked) return;
  judge_types();
  for (const Node node : unit.tree.root().descendants()) {
    judge_declaration(node);
    note_void(node);
  }
  // An object literal needs no declaration, and may use the name of one for something else.
  for (const Node node : unit.tree.root().descendants()) {
    if (!node.is("pair"_k, "shorthand_property_identifier"_k)) continue;
    const Node key = node.is("pair"_k) ? node.child("key"_f) : node;
    const Node value = node.is("pair"_k) ? node.child("value"_f) : node;
    const bool is_data = holds_data(node) || value.is("null"_k, "object"_k) || may_be_tested_bare(value);
    if (!is_data && verdict_on(members_, key.text(), data_members())) members_[key.text()] = false;
  }
}

/// A name counts as no data until its only declaration is reached.
void DeclaredTypes::judge_types() {
  std::unordered_map<std::string_view, int> declarations;
  for (const Node node : unit_.tree.root().descendants()) {
    narrows_to_objects_ |= node.is("type_predicate"_k) || operator_of(node) == "instanceof"_k;
    if (is_class(node) || node.child("constraint"_f) ||
        node.is("type_alias_declaration"_k, "interface_declaration"_k, "import_specifier"_k)) {
      ++declarations[node.child("name"_f).text()];
      types_[node.child("name"_f).text()] = false;
      note_void(node);
    }
  }
  for (const Node node : unit_.tree.root().descendants()) {
    if (!node.is("type_alias_declaration"_k, "interface_declaration"_k, "type_parameter"_k)) continue;
    const std::string_view name = node.child("name"_f).text();
    if (node.is("type_parameter"_k)) {
      types_.try_emplace(name, true);
    } else if (declarations[name] == 1 && !node.child_of_kind("extends_type_clause"_k)) {
      types_[name] = is_data_type(node.child(node.is("interface_declaration"_k) ? "body"_f : "value"_f));
    }
  }
}

void DeclaredTypes::judge_declaration(Node node) {
  const Node name = node.child("name"_f);
  if (is_function(node) || is_signature(node))
    add_verdict(results_, name, is_data_type(node.child("return_type"_f)));
  if (node.is("method_signature"_k, "method_definition"_k)) add_verdict(members_, name, false);
  if (node.parent().is("enum_body"_k)) add_verdict(members_, name ? name : node, false);
  const bool is_parameter = node.is("required_parameter"_k, "optional_parameter"_k) &&
                            node.parent().parent().child("name"_f).text() == "constructor";
  if (is_parameter || node.is("property_signature"_k, "public_field_definition"_k)) {
    const Node member = is_parameter ? node.child("pattern"_f) : name;
    add_verdict(members_, member, holds_data(node));
    // If it can be called, it hides the library's function of its name.
    const Node function = node.child("type"_f) ? node.child("type"_f).first_child() : node.child("value"_f);
    if (!holds_data(node)) add_verdict(results_, member, is_data_type(function.child("return_type"_f)));
  }
  if (node.is("pair"_k) && is_function(node.child("value"_f))) {
    for (Verdicts* verdicts : {&members_, &results_}) add_verdict(*verdicts, node.child("key"_f), false);
  }
}

void DeclaredTypes::note_void(Node declaration) {
  const Node name = declaration.child(declaration.child("pattern"_f) ? "pattern"_f : "name"_f);
  if (!name) return;
  const Node given = declaration.child(declaration.child("type"_f) ? "type"_f : "value"_f);
  if (is_void(given)) voids_.insert(name.text());
  const Node inner = given.is("type_annotation"_k) ? given.first_child() : given;
  const Node function = inner ? inner : declaration;
  const Node result = function.child("return_type"_f);
  if (result ? is_void(result) : is_function(function)) void_results_.insert(name.text());
}

/// Whether a type or an expression may be `void`, or hold it as a promise or an array does.
bool DeclaredTypes::is_void(Node node) const {
  static const WordSet in_library("log info warn error debug forEach clear");
  node = unwrapped(node);
  if (node.is("type_annotation"_k, "parenthesized_type"_k, "array_type"_k, "await_expression"_k,
              "subscript_expression"_k))
    return is_void(node.first_child());
  if (node.is("generic_type"_k)) return is_void(node.child("type_arguments"_f).first_child());
  if (node.is("call_expression"_k)) {
    const std::string_view callee = last_name_of(unwrapped(node.child("function"_f))).text();
    return void_results_.contains(callee) || in_library.contains(callee);
  }
  return node.text() == "void" || (node.is("identifier"_k, "type_identifier"_k, "member_expression"_k) &&
                                   voids_.contains(last_name_of(node).text()));
}

/// Data is no function, no promise and not `void`.
bool DeclaredTypes::is_data_type(Node type) const {
  static const WordSet in_library("Array ReadonlyArray Map Set Record Date RegExp Error");
  static const WordSet wide("any unknown object");
  switch (type.kind()) {
    case "type_annotation"_k:
    case "parenthesized_type"_k:
    case "readonly_type"_k:
    case "generic_type"_k:
      return is_data_type(type.first_child());
    case "union_type"_k:
      return std::ranges::all_of(type.children(), [&](Node part) { return is_data_type(part); });
    case "type_identifier"_k:
      return verdict_on(types_, type.text(), in_library);
    case "object_type"_k:
    case "interface_body"_k:
      return std::ranges::none_of(type.children(), [](Node member) {
        return member.is("call_signature"_k) || member.child("name"_f).text() == "then";
      });
    default:
      return type.is("predefined_type"_k, "literal_type"_k, "array_type"_k, "tuple_type"_k,
                     "type_predicate_annotation"_k) &&
             type.text() != "void" && !(narrows_to_objects_ && wide.contains(type.text()));
  }
}

bool DeclaredTypes::holds_data(Node declaration) const {
  if (const Node type = declaration.child("type"_f)) return is_data_type(type);
  return declaration.child("value"_f).is("number"_k, "string"_k, "true"_k, "false"_k, "array"_k);
}

bool DeclaredTypes::gives_data(Node call) const {
  static const WordSet in_library(
      "includes startsWith endsWith has test some every delete is isArray isInteger isNaN isFinite hasOwn "
      "hasOwnProperty indexOf match trim Boolean Number String");
  const Node callee = unwrapped(call.child("function"_f));
  // A variable may hide the function of its name.
  return !declaration_of(callee) && verdict_on(results_, last_name_of(callee).text(), in_library);
}

bool DeclaredTypes::may_be_tested_bare(Node expression) const {
  Node node = expression;
  while (node.is("parenthesized_expression"_k, "non_null_expression"_k)) node = node.first_child();
  switch (node.kind()) {
    case "as_expression"_k:
      return is_data_type(node.last_child());
    case "binary_expression"_k:
      return !is_logic(node) ||
             (may_be_tested_bare(node.child("right"_f)) && may_be_tested_bare(node.child("left"_f)));
    case "shorthand_property_identifier"_k:
    case "identifier"_k: {
      const auto id = unit_.binding_of(node);
      const Node declaration = declaration_of(node);
      return holds_data(declaration) || (id && unit_.bindings[*id].plain && !declaration.child("type"_f));
    }
    case "member_expression"_k:
      return verdict_on(members_, node.child("property"_f).text(), data_members());
    case "call_expression"_k:
      return gives_data(node);
    default:
      return node.is("unary_expression"_k, "update_expression"_k);
  }
}

bool DeclaredTypes::may_be_tested(Node expression) const {
  const Node node = unwrapped(expression);
  if (node.is("await_expression"_k)) return may_be_tested(node.first_child());
  if (node.is("call_expression"_k)) return gives_data(node);
  if (node.is("identifier"_k, "member_expression"_k, "subscript_expression"_k)) return !is_void(node);
  return node.is("this"_k, "binary_expression"_k, "update_expression"_k, "assignment_expression"_k) ||
         (node.is("unary_expression"_k) && operator_of(node) != "void"_k);
}

bool DeclaredTypes::may_be_function(Node reference) const {
  const auto id = unit_.binding_of(reference);
  const bool is_declared =
      id ? unit_.names.binding(*id).kind != BindingKind::external
         : reference.is("member_expression"_k) && members_.contains(reference.child("property"_f).text());
  return is_declared && !may_be_tested_bare(reference);
}

Node DeclaredTypes::declaration_of(Node name) const {
  const auto id = unit_.binding_of(name);
  if (!id || !unit_.names.binding(*id).holds_value()) return {};
  return unit_.first_declaration(*id).parent();
}

}  // namespace metamorphic::javascript
