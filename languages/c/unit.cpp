#include "languages/c/unit.hpp"

#include <algorithm>
#include <utility>

namespace metamorphic::c {

Unit::Unit(const Tree& parsed, std::string_view parsed_text, const Lexed& tokens, Macros known_macros,
           const Headers& included)
    : tree(parsed),
      disguise(parsed_text),
      lexed(tokens),
      macros(std::move(known_macros)),
      headers(included),
      names(static_cast<Offset>(parsed_text.size())),
      roles(tokens.code.size()) {}

std::span<const Directive> Unit::directives(Span span) const {
  const auto begin = [](const Directive& directive) { return directive.span.begin; };
  return {std::ranges::lower_bound(lexed.directives, span.begin, {}, begin),
          std::ranges::lower_bound(lexed.directives, span.end, {}, begin)};
}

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
