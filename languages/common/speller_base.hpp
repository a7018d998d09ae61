#pragma once

// The objections to a new name that languages share. It knows no word of any of them.

#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "languages/common/unit_base.hpp"
#include "languages/common/words.hpp"

namespace metamorphic {

/// Objects to reserved words, and to a name under which one local would hide another against `unit.hiding`.
/// It outlives the unit, and keeps the tree alive, so the words that a front end moves into it stay valid.
class SpellerBase : public Speller {
 public:
  /// The reserved words must outlive it.
  SpellerBase(const UnitBase& unit, const WordSet& reserved);

  [[nodiscard]] const Guard* objection_to_name(const NameTable& names, BindingId id,
                                               std::string_view name) const final;

 protected:
  /// The reasons of the language. It is not asked about a reserved word.
  [[nodiscard]] virtual const Guard* own_objection(const NameTable& names, BindingId id,
                                                   std::string_view name) const = 0;
  [[nodiscard]] const Tree& tree() const { return *tree_; }

 private:
  [[nodiscard]] bool must_stand_alone(const Binding& binding) const;
  [[nodiscard]] bool hides(const NameTable& names, const Binding& inner, const Binding& outer) const;
  [[nodiscard]] bool would_nest(const NameTable& names, const Binding& binding, std::string_view name) const;

  std::shared_ptr<const Tree> tree_;
  const WordSet& reserved_;
  Hiding hiding_;
  /// Those that must stand alone, by name and then in the order of their scopes.
  std::unordered_map<std::string, std::vector<BindingId>> locals_;
};

}  // namespace metamorphic
