#include "languages/c_family/speller.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "languages/cpp/keywords.hpp"
#include "languages/cpp/unit.hpp"

namespace metamorphic::cpp {
namespace {

const WordSet& library_names() {
  static const WordSet words(
      "free malloc printf strlen memcpy exit abort fopen rand time read close move forward swap size data "
      "begin end string vector list map set array pair min max count find");
  return words;
}

class CppSpeller final : public c::FamilySpeller {
 public:
  explicit CppSpeller(Unit& unit)
      : FamilySpeller(unit),
        headers_(unit.headers),
        qualified_(std::move(unit.qualified)),
        members_(std::move(unit.members)),
        rules_(std::move(unit.rules)) {
    for (const Binding& binding : unit.names.bindings()) {
      if (binding.scope > NameTable::file && binding.space == NameSpace::ordinary)
        taken_.emplace(outermost_joined(binding.scope), binding.name);
    }
    // A hidden word in a statement's head may be declared there.
    std::set<ScopeId> heads;
    for (const auto& [body, head] : rules_.joined_to) heads.insert(head);
    for (const Use& use : unit.names.uses()) {
      if (!use.spelled && heads.contains(use.scope))
        taken_.emplace(outermost_joined(use.scope), unit.names.binding(use.binding).name);
    }
    for (const auto& [scope, name] : rules_.captured_names) taken_.emplace(scope, name);
  }

  [[nodiscard]] std::vector<WordList> vocabulary() const override {
    return {{"a name from the library", library_names().list()}, {"a member", members_}};
  }

 private:
  [[nodiscard]] bool is_keyword(std::string_view name) const override {
    return keywords().contains(name) || has_part(name, "__") ||
           is_any_of(name, {"restrict", "import", "module", "source_location"});
  }

  [[nodiscard]] bool is_taken(const NameTable& names, const Binding& binding,
                              std::string_view name) const override {
    return rules_.template_parameters.contains(name) ||
           (binding.scope == NameTable::file ? !is_free_for_function(name)
                                             : would_redeclare(names, binding, name));
  }

  /// Any other declaration of the name could hide the function, or join its overloads.
  [[nodiscard]] bool is_free_for_function(std::string_view name) const {
    return !headers_.mentions(name) && !qualified_.contains(name) && !is_called_implicitly(name) &&
           !library_names().contains(name) && name != "std";
  }

  [[nodiscard]] ScopeId outermost_joined(ScopeId scope) const {
    for (auto outer = rules_.joined_to.find(scope); outer != rules_.joined_to.end();
         outer = rules_.joined_to.find(scope))
      scope = outer->second;
    return scope;
  }

  [[nodiscard]] bool would_redeclare(const NameTable& names, const Binding& binding,
                                     std::string_view name) const {
    if (binding.space != NameSpace::ordinary || names.declared_in(binding.scope, name)) return false;
    return taken_.contains({outermost_joined(binding.scope), std::string(name)}) ||
           std::ranges::any_of(binding.uses, [&](std::uint32_t use) {
             const auto lambda = rules_.captures.find(names.uses()[use].span.begin);
             return lambda != rules_.captures.end() && names.declared_in(lambda->second, name);
           });
  }

  const Headers& headers_;
  Words qualified_;
  std::vector<std::string_view> members_;
  RedeclarationRules rules_;
  /// The names of each group of joined scopes.
  std::set<std::pair<ScopeId, std::string>> taken_;
};

}  // namespace

std::shared_ptr<const Speller> make_speller(Unit& unit) {
  return std::make_shared<const CppSpeller>(unit);
}

}  // namespace metamorphic::cpp
