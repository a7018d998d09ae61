#include "selftest/reference/lowering.hpp"

#include <utility>

#include "kinds/c.hpp"

namespace metamorphic::reference {

using namespace c::kinds;

namespace {

/// The declarator that says what the declared name itself is: a pointer, an array or a function.
Node nearest_declarator(Node name) {
  Node node = name.parent();
  while (node.is("parenthesized_declarator"_k, "attributed_declarator"_k)) node = node.parent();
  return node;
}

bool is_pointer(Node name) {
  return nearest_declarator(name).is("pointer_declarator"_k);
}

bool has_storage_class(Node declaration, std::string_view storage_class) {
  for (const Node child : declaration.children()) {
    if (child.is("storage_class_specifier"_k) && child.text() == storage_class) return true;
  }
  return false;
}

}  // namespace

Node declared_name(Node declarator) {
  while (declarator && !declarator.is("identifier"_k, "type_identifier"_k)) {
    const bool wraps = declarator.is("parenthesized_declarator"_k, "attributed_declarator"_k);
    declarator = wraps ? declarator.first_child() : declarator.child("declarator"_f);
  }
  return declarator;
}

FlowGraph Lowering::lower(Node function, const Outline& outline, Quirks quirks) {
  Lowering lowering(outline, quirks);
  lowering.declare_parameters(function);
  lowering.statement(function.child("body"_f));
  lowering.emit(Action::leave_function);
  return std::move(lowering.graph_);
}

std::size_t Lowering::emit(Action action, Variable variable, Node node, Variable source) {
  const std::size_t operation = graph_.operations.size();
  graph_.operations.push_back({.action = action, .variable = variable, .source = source, .node = node});
  jump_to(operation);
  here_ = {operation};
  return operation;
}

void Lowering::jump_to(std::size_t operation) {
  for (const std::size_t from : here_) graph_.operations[from].successors.push_back(operation);
  here_.clear();
}

Variable Lowering::new_variable(bool followed) {
  graph_.followed.push_back(followed);
  return graph_.followed.size() - 1;
}

void Lowering::open_scope() {
  if (!quirks_.ignores_scopes) scopes_.emplace_back();
}

void Lowering::close_scope() {
  if (!quirks_.ignores_scopes) scopes_.pop_back();
}

Variable Lowering::declare(Node name, bool followed) {
  std::optional<Variable>& variable = scopes_.back()[name.text()];
  if (!variable) variable = new_variable(followed);
  return *variable;
}

std::optional<Variable> Lowering::local(Node name) const {
  for (std::size_t depth = scopes_.size(); depth > 0; --depth) {
    const auto found = scopes_[depth - 1].find(name.text());
    if (found != scopes_[depth - 1].end()) return found->second;
  }
  return std::nullopt;
}

void Lowering::declare_parameters(Node function) {
  const Node signature = nearest_declarator(declared_name(function.child("declarator"_f)));
  for (const Node parameter : signature.child("parameters"_f).children()) {
    const Node name =
        declared_name(parameter.is("identifier"_k) ? parameter : parameter.child("declarator"_f));
    // A parameter that is declared as an array is a pointer.
    const bool is_array = nearest_declarator(name).is("array_declarator"_k);
    if (name) emit(Action::borrow, declare(name, is_pointer(name) || is_array), name);
  }
}

void Lowering::declare_enumerators(Node node) {
  for (const Node part : node.descendants()) {
    if (part.is("enumerator"_k)) declare(part.child("name"_f), false);
  }
}

void Lowering::declaration(Node node) {
  const Node type = node.child("type"_f);
  // The grammar takes the product `a * b;` for a declaration of b.
  if (type.is("type_identifier"_k) && local(type)) return;
  declare_enumerators(type);
  for (const Node declarator : node.children()) {
    const Node name = declarator.field() == "declarator"_f ? declared_name(declarator) : Node();
    if (!name) continue;
    if (node.is("type_definition"_k) || has_storage_class(node, "extern") ||
        nearest_declarator(name).is("function_declarator"_k)) {
      scopes_.back()[name.text()] = std::nullopt;
      continue;
    }
    const Variable variable = declare(name, is_pointer(name) && !has_storage_class(node, "static"));
    assign(variable, value(declarator.child("value"_f)));
  }
}

}  // namespace metamorphic::reference
