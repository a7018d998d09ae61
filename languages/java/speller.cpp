#include "languages/java/speller.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "languages/java/words.hpp"

namespace metamorphic::java {
namespace {

bool is_local(const Binding& binding) {
  return binding.holds_value() || binding.kind == BindingKind::label;
}

/// Whether one local is declared where the other is in scope, with no class between them.
bool lies_under(const NameTable& names, const Binding& inner, const Binding& outer) {
  if (inner.space != outer.space) return false;
  ScopeId scope = inner.scope;
  for (; scope > outer.scope; scope = names.scope(scope).parent) {
    if (names.scope(scope).kind == ScopeKind::type) return false;
  }
  return scope == outer.scope && outer.visible_from < names.scope(inner.scope).span.end;
}

/// A word whose mere presence makes the front end more careful.
bool is_telling(std::string_view name) {
  return member_reflection().contains(name) || collector_words().contains(name) || name == "getParameters";
}

class JavaSpeller final : public Speller {
 public:
  JavaSpeller(Unit& unit, std::shared_ptr<const Tree> tree)
      : tree_(std::move(tree)),
        selected_(std::move(unit.selected)),
        stale_tags_(std::move(unit.stale_tags)),
        words_in_strings_(std::move(unit.words_in_strings)) {
    const NameTable& names = unit.names;
    for (ScopeId scope = 0; scope < names.scopes().size(); ++scope) {
      for (const BindingId id : names.scope(scope).bindings) {
        if (is_local(names.binding(id))) locals_[names.binding(id).name].push_back(id);
      }
    }
  }

  [[nodiscard]] const Guard* objection_to_name(const NameTable& names, BindingId id,
                                               std::string_view name) const override {
    const Binding& binding = names.binding(id);
    if (keywords().contains(name) || is_telling(name)) return &guards::reserved_name;
    if (binding.kind == BindingKind::function) {
      if (special_methods().contains(name)) return &guards::reserved_name;
      return words_in_strings_.contains(name) ? &guards::hidden_use : nullptr;
    }
    if (binding.kind == BindingKind::parameter && stale_tags_.contains(name)) return &guards::hidden_use;
    return would_nest(names, binding, name) ? &guards::reserved_name : nullptr;
  }

  [[nodiscard]] std::vector<WordList> vocabulary() const override {
    return {{"a name of the library, or one that analyzers know", library_names().list()},
            {"a method of another object", {selected_.begin(), selected_.end()}}};
  }

 private:
  /// No local or label may hide another of its function, even if that one is not used there.
  [[nodiscard]] bool would_nest(const NameTable& names, const Binding& binding, std::string_view name) const {
    for (ScopeId scope = binding.scope; scope > NameTable::file;) {
      scope = names.scope(scope).parent;
      const auto outer = names.declared_in(scope, name, binding.space);
      if (outer && is_local(names.binding(*outer)) && lies_under(names, binding, names.binding(*outer)))
        return true;
    }
    const auto found = locals_.find(std::string(name));
    if (found == locals_.end()) return false;
    const auto scope_of = [&](BindingId id) { return names.binding(id).scope; };
    for (auto inner = std::ranges::upper_bound(found->second, binding.scope, {}, scope_of);
         inner != found->second.end() && names.encloses(binding.scope, scope_of(*inner)); ++inner) {
      if (lies_under(names, names.binding(*inner), binding)) return true;
    }
    return false;
  }

  std::shared_ptr<const Tree> tree_;
  std::set<std::string_view> selected_;
  Words stale_tags_;
  Words words_in_strings_;
  /// By name, and then in the order of their scopes.
  std::unordered_map<std::string, std::vector<BindingId>> locals_;
};

}  // namespace

std::shared_ptr<const Speller> make_speller(Unit& unit, std::shared_ptr<const Tree> tree) {
  return std::make_shared<const JavaSpeller>(unit, std::move(tree));
}

}  // namespace metamorphic::java
