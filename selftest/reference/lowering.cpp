#include "selftest/reference/lowering.hpp"

#include <utility>

namespace metamorphic::reference {
namespace {

/// The declarator that says what the declared name itself is: a pointer, an array or a function.
Node nearest_declarator(Node name) {
  Node node = name.parent();
  while (node.is("parenthesized_declarator"_s, "attributed_declarator"_s)) node = node.parent();
  return node;
}

bool is_pointer(Node name) {
  return nearest_declarator(name).is("pointer_declarator"_s);
}

bool has_storage_class(Node declaration, std::string_view storage_class) {
  for (const Node child : declaration.children()) {
    if (child.is("storage_class_specifier"_s) && child.text() == storage_class) return true;
  }
  return false;
}

}  // namespace

Node declared_name(Node declarator) {
  while (declarator && !declarator.is("identifier"_s, "type_identifier"_s)) {
    const bool wraps = declarator.is("parenthesized_declarator"_s, "attributed_declarator"_s);
    declarator = wraps ? declarator.first_child() : declarator.child("declarator"_s);
  }
  return declarator;
}

FlowGraph Lowering::lower(Node function, const Outline& outline, Quirks quirks) {
  Lowering lowering(outline, quirks);
  lowering.declare_parameters(function);
  lowering.statement(function.child("body"_s));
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
  const Node signature = nearest_declarator(declared_name(function.child("declarator"_s)));
  for (const Node parameter : signature.child("parameters"_s).children()) {
    const Node name =
        declared_name(parameter.is("identifier"_s) ? parameter : parameter.child("declarator"_s));
    if (name) emit(Action::borrow, declare(name, is_pointer(name)), name);
  }
}

void Lowering::declare_enumerators(Node node) {
  for (const Node part : node.descendants()) {
    if (part.is("enumerator"_s)) declare(part.child("name"_s), false);
  }
}

void Lowering::declaration(Node node) {
  const Node type = node.child("type"_s);
  // The grammar takes the product `a * b;` for a declaration of b.
  if (type.is("type_identifier"_s) && local(type)) return;
  declare_enumerators(type);
  for (const Node declarator : node.children()) {
    const Node name = declarator.field() == "declarator"_s ? declared_name(declarator) : Node();
    if (!name) continue;
    if (node.is("type_definition"_s) || has_storage_class(node, "extern") ||
        nearest_declarator(name).is("function_declarator"_s)) {
      scopes_.back()[name.text()] = std::nullopt;
      continue;
    }
    const Variable variable = declare(name, is_pointer(name) && !has_storage_class(node, "static"));
    assign(variable, value(declarator.child("value"_s)));
  }
}

}  // namespace metamorphic::reference
