#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "core/model/model.hpp"
#include "languages/c_family/preprocessor/macros.hpp"

namespace metamorphic::c {

/// The places where a function uses a name that nothing in sight declares. Such a name may be a type, a
/// variable of any kind, or a macro that regroups its statement, jumps, and uses any name in scope.
class Undeclared {
 public:
  struct Sight {
    Tokens code;
    const NameTable& names;
    const Macros& macros;
    std::span<const Function> functions;
    /// Whether the seed or a header declares a word that no scope holds.
    std::function<bool(std::string_view)> declares;
    bool lacks_header = false;
  };

  Undeclared() = default;
  explicit Undeclared(const Sight& sight);

  [[nodiscard]] bool any_in(Span span) const;
  /// Also counts those outside its body, as in a default argument.
  [[nodiscard]] bool any_in_definition(Span span) const;
  /// No step may bring in such a word, since it may be a macro.
  [[nodiscard]] const std::unordered_set<std::string>& words() const { return words_; }
  /// Whether a later mention may mean another variable, as it does after `T(x);`.
  [[nodiscard]] bool may_redeclare(BindingId id) const { return redeclared_.contains(id); }

  /// Comes before the effects of statements are found.
  void share_variables(NameTable& names) const;
  void add_jumps(std::vector<Block>& blocks) const;
  /// Comes after the outline, which would take a pin for a doubt about the variable's type.
  void pin_names(NameTable& names) const;

 private:
  void note_declarator(const Sight& sight, const Token& type, const Token& name);
  void note_declarations(const Sight& sight, const Use& first);

  /// In order.
  std::vector<Offset> places_;
  /// In order. Those outside the bodies of functions regroup no statement, and still may use any name.
  std::vector<Offset> outer_places_;
  std::unordered_set<std::string> words_;
  std::unordered_set<BindingId> redeclared_;
  bool lacks_header_ = false;
};

}  // namespace metamorphic::c
