#include "languages/javascript/value_routes.hpp"

namespace metamorphic::javascript {
namespace {

bool takes_items(std::string_view method) {
  static const WordSet methods("push unshift splice set add");
  return methods.contains(method);
}

}  // namespace

ValueRoutes::ValueRoutes(Unit& unit)
    : unit_(unit),
      lists_values_(unit.may_get_any("keys values entries")),
      gets_accessors_(unit.may_get_any(
          "getOwnPropertyDescriptor getOwnPropertyDescriptors __lookupGetter__ __lookupSetter__")) {
  for (const Node node : unit.tree.root().descendants()) note_store(node);
}

void ValueRoutes::note_accessor(Node method) {
  if (method.child_of_kind("get"_k) && method.child_of_kind("static"_k))
    read_only_.insert(last_name(method.child("name"_f)));
  if (!gets_accessors_) return;
  for (const Node kind : {method.child_of_kind("get"_k), method.child_of_kind("set"_k)}) {
    if (!kind) continue;
    stored_[kind.text()].push_back(method);
    returned_[kind.is("get"_k) ? "__lookupGetter__" : "__lookupSetter__"].push_back(method);
  }
}

void ValueRoutes::note_store(Node node) {
  if (node.is("method_definition"_k)) note_accessor(node);
  if (is_class(node)) read_only_.insert("prototype");
  if (node.is("method_definition"_k) && !node.child_of_kind("get"_k)) {
    stored_[last_name(node.child("name"_f))].push_back(node);
  } else if (node.is("pair"_k, "field_definition"_k, "public_field_definition"_k)) {
    for (const Symbol key : {"key"_f, "property"_f, "name"_f})
      stored_[last_name(node.child(key))].push_back(node.child("value"_f));
  } else if (node.is("shorthand_property_identifier"_k)) {
    stored_[node.text()].push_back(node);
  } else if (is_access(node)) {
    note_access(node);
  } else if (is_class(node) || node.is("new_expression"_k)) {
    stored_["constructor"].push_back(is_class(node) ? node : node.child("constructor"_f));
    for (const std::string_view callee :
         {last_name(original(node.child("constructor"_f))), std::string_view("constructor")})
      passed_[callee].push_back(node.child("arguments"_f));
  } else if (node.is("return_statement"_k, "yield_expression"_k)) {
    note_result(unit_.scopes[unit_.facts_around(node).frame].owner, node.first_child());
    if (node.is("yield_expression"_k)) stored_["value"].push_back(node.first_child());
  } else if (node.is("arrow_function"_k)) {
    note_result(node, node.child("body"_f));
  } else if (node.is("throw_statement"_k)) {
    thrown_.push_back(node.first_child());
  } else if (node.is("call_expression"_k)) {
    note_call(node);
  }
  lists_values_ |= node.is("for_in_statement"_k) && operator_of(node) == "in"_k;
}

void ValueRoutes::note_result(Node function, Node value) {
  (function.child_of_kind("get"_k) ? stored_ : returned_)[name_of(function)].push_back(value);
  results_[function.index()].push_back(value);
}

/// What is stored in a member, or put into a container that a member or a parameter holds.
void ValueRoutes::note_access(Node access) {
  const Node stored = value_stored_in(access);
  if (stored) stored_[last_name(access)].push_back(stored);
  const Node item = item_put_by(access);
  if (!item) return;
  const Node container = original(access.child("object"_f));
  if (container.is("member_expression"_k)) stored_[last_name(container)].push_back(item);
  if (const Node function = function_with_parameter(container)) inserted_[name_of(function)].push_back(item);
}

void ValueRoutes::note_call(Node call) {
  const Node callee = call.child("function"_f);
  const Node arguments = call.child("arguments"_f);
  const std::string_view name = last_name(callee);
  passed_[name == "super" ? "constructor" : name].push_back(arguments);
  passed_[last_name(original(callee))].push_back(arguments);
  // A replacer is given each value of the object.
  const Node replacer = name == "stringify" ? arguments.first_child().next_sibling() : Node();
  lists_values_ |= replacer && !replacer.is("null"_k, "undefined"_k, "array"_k);
  if (name == "call" || name == "apply" || name == "bind") forwarded_.push_back(arguments);
  if (const Node function = function_with_parameter(original(callee)))
    called_back_[name_of(function)].push_back(arguments);
  for (const Node argument : arguments.children()) handed_to_[last_name(original(argument))].push_back(call);
}

Node ValueRoutes::value_stored_in(Node target) {
  if (access_of(target) == Access::read) return {};
  const Node value = value_given_to(target);
  return value ? value : pattern_around(target).parent().child("right"_f);
}

Node ValueRoutes::item_put_by(Node access) const {
  if (takes_items(last_name(access))) return wrapped(access).parent().child("arguments"_f);
  return access.is("subscript_expression"_k) ? value_stored_in(access) : Node();
}

Node ValueRoutes::function_with_parameter(Node name) const {
  const auto id = unit_.binding_of(name);
  if (!id || unit_.names.binding(*id).kind != BindingKind::parameter) return {};
  return unit_.scopes[unit_.names.binding(*id).scope].owner;
}

Node ValueRoutes::original(Node node) const {
  constexpr int most_copies = 8;
  node = unwrapped(node);
  for (int copies = 0; copies < most_copies && unit_.binding_of(node); ++copies) {
    const Node value = unwrapped(value_given_to(unit_.bindings[*unit_.binding_of(node)].mentions.front()));
    if (!value.is("identifier"_k, "member_expression"_k) && unit_.string_at(value).empty()) break;
    node = value;
  }
  return node;
}

std::string_view ValueRoutes::text_in(Node node) const {
  return unit_.string_at(original(node));
}

std::string_view ValueRoutes::last_name(Node node) const {
  node = unwrapped(node);
  if (const Node key = node.child("index"_f)) return text_in(key);
  if (node.is("computed_property_name"_k)) return text_in(node.first_child());
  if (node.is("string"_k)) return unit_.string_at(node);
  return (node.is("member_expression"_k) ? node.child("property"_f) : node).text();
}

std::string_view ValueRoutes::name_of(Node function) const {
  if (const Node name = function.child("name"_f)) return last_name(name);
  const Node owner = wrapped(function).parent();
  return owner.is("variable_declarator"_k, "assignment_expression"_k, "pair"_k)
             ? last_name(owner.first_child())
             : "";
}

}  // namespace metamorphic::javascript
