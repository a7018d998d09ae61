#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "languages/c_family/declaration_index.hpp"
#include "languages/c_family/types.hpp"
#include "languages/c_family/unit.hpp"

namespace metamorphic::c {

/// Reads types from declarations. Each language says what a name or a tag means.
class DeclaredTypes {
 public:
  explicit DeclaredTypes(const FamilyUnit& unit)
      : unit_(unit), index_(unit.tree, DeclarationIndex::Depth::everywhere) {}
  DeclaredTypes(const DeclaredTypes&) = delete;
  DeclaredTypes& operator=(const DeclaredTypes&) = delete;
  virtual ~DeclaredTypes() = default;

  /// What a declaration or a type descriptor says before its declarators.
  Type base_of(Node declaration);
  Type of_declarator(Node declarator);
  Type of_descriptor(Node descriptor);
  /// Unknown unless they all agree.
  Type of_declarators(const std::vector<Node>& declarators);
  Type of_member(const Type& record, std::string_view name);

  [[nodiscard]] std::vector<Node> declarators_of(BindingId id) const;
  /// Those of a record's own members.
  [[nodiscard]] static std::vector<Node> declarators_in(Node members, std::string_view name);
  [[nodiscard]] const DeclarationIndex& index() const { return index_; }

 protected:
  /// A type that is written as a name, which may be qualified.
  virtual Type named(Node name) = 0;
  virtual Type tagged(Node specifier) = 0;
  [[nodiscard]] virtual bool may_be_declared_by_macro(std::string_view name) const;

  [[nodiscard]] bool is_of_seed(Node node) const;

 private:
  Type specified(Node type);
  Type derive(Type type, Node declarator);
  bool takes_values(Node parameters);
  bool is_in_special_record(Node field);
  [[nodiscard]] bool is_disguised(Node declaration, Offset end) const;

  const FamilyUnit& unit_;
  DeclarationIndex index_;
  /// Whether a pragma may pack the seed's records.
  std::optional<bool> may_pack_;
  /// By the address of a declarator's text.
  std::unordered_map<const char*, Type> known_;
  mutable std::unordered_map<std::string, std::unordered_map<BindingId, std::vector<Node>>> by_binding_;
};

}  // namespace metamorphic::c
