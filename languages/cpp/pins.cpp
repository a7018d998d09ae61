// The names that must stay, for reasons that show only once all uses are known.

#include <algorithm>

#include "languages/cpp/keywords.hpp"
#include "languages/cpp/unit.hpp"

namespace metamorphic::cpp {
namespace {

/// If a declaration is not what it seems, its uses belong to whatever else has the name.
void distrust_with_namesakes(Unit& unit, BindingId id) {
  const Binding& binding = unit.names.binding(id);
  for (ScopeId scope = binding.scope; scope != NameTable::outside; scope = unit.names.scope(scope).parent) {
    if (const auto namesake = unit.names.declared_in(scope, binding.name))
      unit.distrust(*namesake, guards::ambiguous_binding);
  }
}

bool spells_mangled_name(const NameTable& names) {
  return std::ranges::any_of(names.scope(NameTable::outside).bindings,
                             [&](BindingId id) { return names.binding(id).name.starts_with("_Z"); });
}

void pin_linked_names(Unit& unit) {
  // These can show the name of any function or static variable that is an argument of a template, and of a
  // function that holds a local type.
  const bool prints_names = std::ranges::any_of(c::function_name_words().list(),
                                                [&](std::string_view word) { return unit.uses(word); }) ||
                            unit.uses("typeid") || unit.mentions("source_location") ||
                            spells_mangled_name(unit.names);
  for (const BindingId id : unit.statics) {
    if (prints_names) unit.names.pin(id, guards::spelling_observed);
  }
  for (const BindingId id : unit.names.scope(NameTable::file).bindings) {
    const std::string& name = unit.names.binding(id).name;
    if (unit.headers.seed_is_one()) unit.names.pin(id, guards::outward_name);
    if (is_called_implicitly(name)) unit.names.pin(id, guards::fixed_name);
    if (unit.headers.mentions(name)) unit.names.pin(id, guards::hidden_use);
    if (unit.qualified.contains(name)) unit.names.pin(id, guards::ambiguous_binding);
    if (prints_names) unit.names.pin(id, guards::spelling_observed);
  }
}

}  // namespace

void pin_bindings(Unit& unit) {
  const NameTable& names = unit.names;
  for (const BindingId id : unit.doubtful) distrust_with_namesakes(unit, id);
  pin_linked_names(unit);
  for (BindingId id = 0; id < names.bindings().size(); ++id) {
    const Binding& binding = names.binding(id);
    if (binding.scope != NameTable::outside && (binding.uses.empty() || unit.pasted.may_be(binding.name)))
      unit.distrust(id, guards::hidden_use);
  }
}

}  // namespace metamorphic::cpp
