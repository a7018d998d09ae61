#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "languages/c_family/declaration_index.hpp"
#include "languages/c_family/preprocessor/includes.hpp"
#include "languages/common/unit_base.hpp"

namespace metamorphic::c {

/// The type that all members of one name have, in whichever struct. `unknown` if they differ.
using MemberTypes = std::map<std::string_view, ValueType>;

/// What the files that a seed includes define, declare and mention.
class Headers final : public Includes {
 public:
  struct Declared {
    BindingKind kind = BindingKind::external;
    ValueType type = ValueType::unknown;
  };

  explicit Headers(Prelude included);

  [[nodiscard]] bool mentions(std::string_view word) const override { return words_.contains(word); }
  /// The kind `external` stands for a name that no header declares.
  [[nodiscard]] Declared declared(std::string_view name) const;
  [[nodiscard]] const DeclarationIndex& index() const { return index_; }
  [[nodiscard]] const MemberTypes& members() const { return members_; }
  [[nodiscard]] bool never_returns(std::string_view function) const {
    return never_returning_.contains(function);
  }

 private:
  void add_words(Tokens code);
  void add_declarations(Lexed expanded);

  Words words_;
  std::unordered_map<std::string_view, Declared> declared_;
  std::shared_ptr<const Tree> tree_;
  DeclarationIndex index_;
  MemberTypes members_;
  Words never_returning_;
};

}  // namespace metamorphic::c
