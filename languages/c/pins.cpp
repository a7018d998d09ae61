#include <algorithm>

#include "languages/c/unit.hpp"
#include "languages/c_family/keywords.hpp"

namespace metamorphic::c {
namespace {

void pin_scope_tree(NameTable& names, ScopeId root) {
  for (ScopeId id = root; id < names.scopes().size() && names.encloses(root, id); ++id) {
    for (const BindingId binding : names.scope(id).bindings)
      names.binding(binding).pin = &guards::not_understood;
  }
}

void pin_function(Unit& unit, const Function& function, const Definition& definition) {
  if (!function.problem.empty() && definition.scope != NameTable::file)
    pin_scope_tree(unit.names, definition.scope);
  const auto names_its_function = [&](const Use& use) {
    return function_name_words().contains(unit.names.binding(use.binding).name);
  };
  if (definition.binding && std::ranges::any_of(unit.names.uses_in(function.span), names_its_function)) {
    unit.names.pin(*definition.binding, guards::spelling_observed);
  }
}

/// Where its branch is compiled out, a use outside that branch means whatever else has the name.
void pin_conditional(Unit& unit, const ConditionalBinding& conditional) {
  NameTable& names = unit.names;
  Binding& binding = names.binding(conditional.binding);
  if (std::ranges::all_of(binding.uses,
                          [&](auto use) { return conditional.branch.contains(names.uses()[use].span); }))
    return;

  const auto hidden_by = [&](BindingId inner) {
    return names.visible_at(names.scope(names.binding(inner).scope).parent, binding.visible_from,
                            binding.name);
  };
  auto outer = hidden_by(conditional.binding);
  if (!outer && binding.scope != NameTable::file &&
      unit.headers.declared(binding.name).kind == BindingKind::external)
    return;
  names.pin(conditional.binding, guards::ambiguous_binding);
  if (binding.scope != NameTable::file) binding.type = ValueType::unknown;
  binding.shared = true;
  // The one that it hides may be compiled out as well.
  for (; outer; outer = hidden_by(*outer)) {
    names.pin(*outer, guards::ambiguous_binding);
    names.binding(*outer).shared = true;
  }
}

}  // namespace

void pin_bindings(Unit& unit) {
  for (std::size_t index = 0; index < unit.functions.size(); ++index) {
    pin_function(unit, unit.functions[index], unit.definitions[index]);
  }
  for (const ConditionalBinding& conditional : unit.conditionals) pin_conditional(unit, conditional);
  for (BindingId id = 0; id < unit.names.bindings().size(); ++id) {
    Binding& binding = unit.names.binding(id);
    if (binding.scope == NameTable::file) {
      if (unit.headers.seed_is_one()) unit.names.pin(id, guards::outward_name);
      if (unit.headers.mentions(binding.name)) unit.names.pin(id, guards::hidden_use);
      if (is_known_to_the_implementation(binding.name)) unit.names.pin(id, guards::fixed_name);
    }
    if (binding.scope != NameTable::outside && unit.pasted.may_be(binding.name)) {
      unit.names.pin(id, guards::hidden_use);
      binding.shared = true;
    }
  }
}

Undeclared find_undeclared(const Unit& unit) {
  const auto declares = [&](std::string_view word) {
    return unit.headers.declared(word).kind != BindingKind::external;
  };
  return Undeclared(
      {unit.code, unit.names, unit.macros, unit.functions, declares, unit.headers.lacks_some()});
}

}  // namespace metamorphic::c
