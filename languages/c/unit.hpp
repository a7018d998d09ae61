#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "languages/c/headers.hpp"
#include "languages/c_family/unit.hpp"

namespace metamorphic::c {

/// What the tree says that a word is.
struct Role {
  enum class Kind : std::uint8_t { unparsed, reference, declaration, member, label, tag };

  Kind kind = Kind::unparsed;
  /// What a declaration declares.
  BindingId binding = 0;
};

/// A function's definition, beside its entry in Unit::functions.
struct Definition {
  Node body;
  ScopeId scope = NameTable::file;
  std::optional<BindingId> binding;
};

/// What the passes over one file know of it.
struct Unit : FamilyUnit {
  Unit(ParsedFile file, const std::shared_ptr<const Headers>& included, bool is_closed_world);

  /// What a name means, by the seed's declarations or else by those of its headers.
  [[nodiscard]] Headers::Declared meaning(ScopeId scope, Offset offset, std::string_view name) const;
  [[nodiscard]] Headers::Declared meaning(BindingId id) const;
  [[nodiscard]] ValueType member_type(std::string_view name) const;

  const Headers& headers;
  /// One for each token of `code`.
  std::vector<Role> roles;
  std::vector<Definition> definitions;
  MemberTypes members;
  Words never_returning;
  /// The names with external linkage.
  std::unordered_set<std::string> exported;
};

/// The passes, in their order. The first finds the scopes, bindings and functions, and the role of each word
/// that parsed.
void declare(Unit& unit);
/// Resolves every word of the file and seals the name table. It goes through the tokens and not the tree, so
/// a word that the tree does not explain counts as a hidden use.
void resolve_uses(Unit& unit);
void pin_bindings(Unit& unit);
Undeclared find_undeclared(const Unit& unit);
void find_blocks(Unit& unit);
std::shared_ptr<const Outline> make_outline(const Unit& unit);
/// Takes what it needs out of the unit.
std::shared_ptr<const Speller> make_speller(Unit& unit);

/// As `declare` without the bodies of functions, which is enough for headers.
void declare_outside_bodies(Unit& unit);

}  // namespace metamorphic::c
