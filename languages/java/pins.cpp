#include "languages/java/pins.hpp"

#include <algorithm>

#include "languages/common/words.hpp"

namespace metamorphic::java {
namespace {

/// Whether this use of a caught exception leaves its message unread.
bool ignores_message(Node use) {
  const Node parent = use.parent();
  if (parent.is("throw_statement"_s, "instanceof_expression"_s)) return true;
  if (parent.is("argument_list"_s)) return parent.parent().parent().is("throw_statement"_s);
  if (!parent.is("method_invocation"_s)) return false;
  const std::string_view method = parent.child("name"_s).text();
  return method == "getClass" || (method == "printStackTrace" && !parent.child("arguments"_s).first_child());
}

bool reads_null_message(Node handler) {
  static const WordSet types("NullPointerException RuntimeException Exception Throwable");
  const Node parameter = handler.child_of_kind("catch_formal_parameter"_s);
  if (std::ranges::none_of(words_in(parameter.child_of_kind("catch_type"_s).text()),
                           [](std::string_view word) { return types.contains(word); }))
    return false;
  const std::string_view name = parameter.child("name"_s).text();
  for (const Node node : handler.child("body"_s).descendants()) {
    if (node.is("identifier"_s) && node.text() == name && !ignores_message(node)) return true;
  }
  return false;
}

/// Such a message names the variable that was null, the index of an element, or the method that gave it.
void pin_names_in_messages(Unit& unit) {
  NameTable& names = unit.names;
  for (BindingId id = 0; id < names.bindings().size(); ++id) {
    const Binding& binding = names.binding(id);
    if (binding.kind != BindingKind::label && !is_primitive(binding.type))
      names.pin(id, guards::spelling_observed);
  }
  for (const Node node : unit.tree->root().descendants()) {
    if (node.field() != "index"_s) continue;
    for (const Use& use : names.uses_in(node.span())) names.pin(use.binding, guards::spelling_observed);
  }
}

/// Whether a declaration lies in one of the pieces of code that are understood.
bool is_understood(const Unit& unit, const Binding& binding) {
  const Span scope = unit.names.scope(binding.scope).span;
  const auto next =
      std::ranges::upper_bound(unit.code, scope.begin, {}, [](Node node) { return node.span().begin; });
  return next != unit.code.begin() && std::prev(next)->span().contains(scope);
}

const Guard* pin_of_method(const Unit& unit, const Binding& method) {
  if (unit.disguise || unit.tree->root().has_error()) return &guards::not_understood;
  if (unit.reflects_on_members) return &guards::reflection;
  // It may overload an inherited method, or stand in the way of one that a subclass takes from an interface.
  const Class& owner = unit.classes.at(method.scope);
  if (owner.inherits_methods || unit.extended.contains(owner.name)) return &guards::ambiguous_binding;
  const bool is_hidden = unit.selected.contains(method.name) || unit.words_in_strings.contains(method.name);
  return is_hidden ? &guards::hidden_use : nullptr;
}

const Guard* pin_of_local(const Unit& unit, BindingId id) {
  const Binding& local = unit.names.binding(id);
  if (!is_understood(unit, local)) return &guards::not_understood;
  const bool is_seen = (unit.reflects_on_members && unit.compiled_in.contains(id)) ||
                       (unit.reflects_on_parameters && local.kind == BindingKind::parameter);
  return is_seen ? &guards::reflection : nullptr;
}

}  // namespace

void pin_bindings(Unit& unit) {
  for (BindingId id = 0; id < unit.names.bindings().size(); ++id) {
    const Binding& binding = unit.names.binding(id);
    const Guard* pin = nullptr;
    if (binding.kind == BindingKind::function) pin = pin_of_method(unit, binding);
    if (binding.holds_value() || binding.kind == BindingKind::label) pin = pin_of_local(unit, id);
    if (pin != nullptr) unit.names.pin(id, *pin);
  }
  for (const Node node : unit.tree->root().descendants())
    unit.reads_messages |= node.is("catch_clause"_s) && reads_null_message(node);
  if (unit.reads_messages) pin_names_in_messages(unit);
}

}  // namespace metamorphic::java
