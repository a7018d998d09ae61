#include "languages/c/unit.hpp"

#include <algorithm>
#include <utility>

namespace metamorphic::c {

Unit::Unit(ParsedFile file, const std::shared_ptr<const Headers>& included, bool is_closed_world)
    : FamilyUnit(std::move(file), included, is_closed_world), headers(*included), roles(code.size()) {}

Headers::Declared Unit::meaning(ScopeId scope, Offset offset, std::string_view name) const {
  const auto id = names.visible_at(scope, offset, name);
  return id ? meaning(*id) : headers.declared(name);
}

Headers::Declared Unit::meaning(BindingId id) const {
  const Binding& binding = names.binding(id);
  return binding.scope == NameTable::outside ? headers.declared(binding.name)
                                             : Headers::Declared{binding.kind, binding.type};
}

ValueType Unit::member_type(std::string_view name) const {
  const auto own = members.find(name);
  const auto included = headers.members().find(name);
  if (included == headers.members().end()) return own != members.end() ? own->second : ValueType::unknown;
  return own == members.end() || own->second == included->second ? included->second : ValueType::unknown;
}

}  // namespace metamorphic::c
