#pragma once

#include <functional>
#include <map>
#include <string_view>
#include <tuple>
#include <vector>

#include "core/model/outline.hpp"
#include "core/model/synonym_kinds.hpp"
#include "languages/c_family/typing.hpp"

namespace metamorphic::c {

/// One direction of a rewrite.
struct Direction {
  SynonymKind kind{};
  std::string_view argument;
  std::string_view description;
};

struct Replacement {
  Span target;
  Text text;
};

/// What the synonyms of C and C++ are found with, and where they are collected.
class SynonymSites {
 public:
  using TypeOf = std::function<const Type&(const Construct&)>;

  SynonymSites(const FamilyUnit& of_seed, Dialect dialect, DeclaredTypes& declared, Outline& of_unit,
               TypeOf type_of_construct);

  /// The innermost construct that holds a node.
  [[nodiscard]] const Construct& construct_around(Node node) const { return *around_[node.index()]; }
  [[nodiscard]] Text copy(Span span) const { return Text::copy(unit.tree.text(), span); }
  /// Whether some text holds a macro or a directive, or lies among the arguments of a macro.
  [[nodiscard]] bool touches_macro(Span span) const;
  /// Whether it holds a word that nothing in sight declares, which may be a macro.
  [[nodiscard]] bool has_undeclared_word(Span span) const;
  /// Whether all that the headers declare is declared at a place.
  [[nodiscard]] bool follows_includes(Offset offset) const { return offset >= includes_end_; }

  /// All the replacements of one direction in one construct make one step.
  void respell(const Construct& site, const Direction& direction, Replacement replacement,
               const Guard* objection);
  /// Vouches for those steps.
  void finish();

  const FamilyUnit& unit;
  bool is_cpp;
  /// Unless the compiler says that it reads C++98.
  bool has_cpp11;
  DeclaredTypes& types;
  Outline& outline;
  TypeOf type_of;

 private:
  struct Batch {
    Direction direction;
    std::vector<Replacement> replacements;
  };

  /// By the index of a node.
  std::vector<const Construct*> around_;
  /// By the index of a token.
  std::vector<bool> in_macro_;
  Offset includes_end_ = 0;
  std::map<std::tuple<std::uint32_t, SynonymKind, std::string_view>, Batch> batches_;
};

bool is_before_cpp11(const Macros& macros);
/// Whether a node lies in a template, or in a function or a lambda with an `auto` parameter.
bool may_be_generic(const FamilyUnit& unit, Node node);

void add_inert_casts(SynonymSites& sites);
void add_null_spellings(SynonymSites& sites);
void add_type_spellings(SynonymSites& sites);

}  // namespace metamorphic::c
