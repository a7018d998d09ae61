#include "languages/common/speller_base.hpp"

#include <algorithm>

namespace metamorphic {

SpellerBase::SpellerBase(const UnitBase& unit, const WordSet& reserved)
    : tree_(unit.parsed), reserved_(reserved), hiding_(unit.hiding) {
  for (const Scope& scope : unit.names.scopes()) {
    for (const BindingId id : scope.bindings) {
      const Binding& binding = unit.names.binding(id);
      if (must_stand_alone(binding)) locals_[binding.name].push_back(id);
    }
  }
}

const Guard* SpellerBase::objection_to_name(const NameTable& names, BindingId id,
                                            std::string_view name) const {
  if (reserved_.contains(name)) return &guards::reserved_name;
  if (const Guard* objection = own_objection(names, id, name)) return objection;
  return would_nest(names, names.binding(id), name) ? &guards::reserved_name : nullptr;
}

bool SpellerBase::must_stand_alone(const Binding& binding) const {
  if (hiding_ == Hiding::allowed) return binding.kind == BindingKind::label;
  return binding.kind != BindingKind::member && binding.kind != BindingKind::external;
}

/// The scope of `inner` lies inside that of `outer`.
bool SpellerBase::hides(const NameTable& names, const Binding& inner, const Binding& outer) const {
  if (hiding_ == Hiding::nowhere) return true;
  for (ScopeId scope = inner.scope; scope > outer.scope; scope = names.scope(scope).parent) {
    if (names.scope(scope).kind == ScopeKind::type) return false;
  }
  return inner.space == outer.space && outer.visible_from < names.scope(inner.scope).span.end;
}

bool SpellerBase::would_nest(const NameTable& names, const Binding& binding, std::string_view name) const {
  const auto found = locals_.find(std::string(name));
  if (found == locals_.end() || !must_stand_alone(binding)) return false;
  const std::vector<BindingId>& namesakes = found->second;
  const auto scope_of = [&](BindingId id) { return names.binding(id).scope; };
  for (ScopeId scope = binding.scope; scope > NameTable::file;) {
    scope = names.scope(scope).parent;
    for (const BindingId outer : std::ranges::equal_range(namesakes, scope, {}, scope_of)) {
      if (hides(names, binding, names.binding(outer))) return true;
    }
  }
  // Inner scopes follow their parent.
  for (auto inner = std::ranges::upper_bound(namesakes, binding.scope, {}, scope_of);
       inner != namesakes.end() && names.encloses(binding.scope, scope_of(*inner)); ++inner) {
    if (hides(names, names.binding(*inner), binding)) return true;
  }
  return false;
}

}  // namespace metamorphic
