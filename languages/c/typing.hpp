#pragma once

#include <optional>
#include <unordered_map>

#include "languages/c/unit.hpp"
#include "languages/c_family/typing.hpp"

namespace metamorphic::c {

/// The types of names and tags, by the declarations of the seed and of its headers.
class CTypes final : public DeclaredTypes {
 public:
  explicit CTypes(const Unit& unit) : DeclaredTypes(unit), unit_(unit) {}

  const Type& of_binding(BindingId id);
  /// Notes the names of types that the macros of a statement may declare for the rest of a function.
  void hide_types_of(Span statement, Offset end);
  [[nodiscard]] bool may_be_hidden(std::string_view word, Span place, bool as_tag) const;

 private:
  struct Redeclaration {
    Span span;
    bool defines_type = false;
  };

  bool may_have_twin(std::string_view name, const std::vector<Node>& declarations);
  Type named(Node name) override;
  Type tagged(Node specifier) override;

  const Unit& unit_;
  std::unordered_map<BindingId, Type> of_bindings_;
  std::unordered_map<std::string_view, std::vector<Redeclaration>> hidden_;
  std::optional<Words> macro_words_;
};

}  // namespace metamorphic::c
