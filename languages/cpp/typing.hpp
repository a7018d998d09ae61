#pragma once

#include <unordered_map>

#include "languages/c_family/typing.hpp"
#include "languages/cpp/unit.hpp"

namespace metamorphic::cpp {

/// The types of names. Lookup outside functions is not modelled, so there a name has a type only if no header
/// mentions it and all its declarations agree.
class NameTypes final : public c::DeclaredTypes {
 public:
  explicit NameTypes(const Unit& unit) : DeclaredTypes(unit), unit_(unit) {}

  const c::Type& of_binding(BindingId id);
  /// The class that a function is a member of. Unknown if it is none's.
  c::Type class_of(Node function);

 private:
  c::Type named(Node name) override;
  c::Type tagged(Node specifier) override;
  [[nodiscard]] bool may_be_declared_by_macro(std::string_view name) const override;
  [[nodiscard]] bool may_mean_more(std::string_view word) const;
  [[nodiscard]] std::vector<Node> declarators_named(std::string_view word) const;

  const Unit& unit_;
  std::unordered_map<BindingId, c::Type> of_bindings_;
  std::optional<bool> has_unseen_scope_;
};

}  // namespace metamorphic::cpp
