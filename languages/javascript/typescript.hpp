#pragma once

// What only TypeScript's checker needs. It also checks JavaScript that asks for it.

#include "languages/javascript/unit.hpp"

namespace metamorphic::javascript {

/// What the annotations of a file say of the tests that TypeScript accepts. Members and callees go by name
/// alone.
class DeclaredTypes {
 public:
  explicit DeclaredTypes(const Unit& unit);

  /// Whether the checker lets it be tested without `!`. It does not for a function, a promise or the member
  /// of an enum, which it takes for a mistake.
  [[nodiscard]] bool may_be_tested_bare(Node expression) const;
  /// Whether the checker lets it be tested at all. It does not for `void` or a literal, but only looks at the
  /// left of `&&` and `||`.
  [[nodiscard]] bool may_be_tested(Node expression) const;
  /// Whether the file declares a variable or a member, and not as data.
  [[nodiscard]] bool may_be_function(Node reference) const;
  /// The declarator or the parameter of a variable, if the name is one.
  [[nodiscard]] Node declaration_of(Node name) const;

 private:
  using Verdicts = std::unordered_map<std::string_view, bool>;

  void judge_types();
  void judge_declaration(Node node);
  void note_void(Node declaration);

  [[nodiscard]] bool is_data_type(Node type) const;
  [[nodiscard]] bool holds_data(Node declaration) const;
  [[nodiscard]] bool gives_data(Node call) const;
  [[nodiscard]] bool is_void(Node node) const;

  const Unit& unit_;
  /// By name: whether each type, member, or result of a function that has it is declared to be data.
  Verdicts types_;
  Verdicts members_;
  Verdicts results_;
  /// The types, variables and members that may be `void`, and the functions that may give it.
  Words voids_;
  Words void_results_;
  /// Whether a test may turn a value of a wide type into a promise or a function.
  bool narrows_to_objects_ = false;
};

/// What code does to the types that TypeScript infers after it.
class Narrowing {
 public:
  explicit Narrowing(const Unit& unit);

  /// Adds the effects of one node, without those of its parts. To narrow a variable's type is to write it.
  void add(Node node, Effects& effects) const;

 private:
  void add_tested(Node test, int aliases_left, Effects& effects) const;
  [[nodiscard]] bool may_not_return(Node call) const;

  const Unit& unit_;
  Words never_returning_;
  /// Some function's type returns `never`, and the model does not know which names have that type.
  bool has_never_returning_type_;
  bool has_assertion_ = false;
};

/// Which variables and members the checker follows by their names, to narrow their types.
class References {
 public:
  explicit References(const Unit& unit);

  /// Whether it is a standard global or a member of one. Their types are no unions.
  [[nodiscard]] bool is_standard(Node reference) const;
  /// Whether it belongs to the callee or is an argument of a statement that may assert, or never return.
  [[nodiscard]] bool may_assert(Node part) const;
  /// Whether this use may narrow its type, or that of an object of it.
  [[nodiscard]] bool narrows(Node reference) const;
  /// Whether some use of its last name may.
  [[nodiscard]] bool may_be_narrowed(Node reference) const;
  /// Whether this use narrows, or leads to a member that may be narrowed.
  [[nodiscard]] bool is_followed(Node reference) const;
  /// Whether it leads to a member that a constant tests. That narrows only a chain of bare names.
  [[nodiscard]] bool leads_to_alias(Node reference) const;

 private:
  [[nodiscard]] bool may_have_imported_type(Node root) const;

  const Unit& unit_;
  Words narrowed_;
  Words aliased_;
  bool has_imports_ = false;
  bool has_predicates_ = false;
  /// The file has `asserts` or `never`.
  bool has_endings_ = false;
};

/// Takes back the traits that hold at run time, but under which TypeScript would infer other types.
class CheckerLimits {
 public:
  explicit CheckerLimits(const Unit& unit);

  void apply(Construct& construct) const;
  [[nodiscard]] const DeclaredTypes& types() const { return types_; }
  [[nodiscard]] const References& references() const { return references_; }

 private:
  void limit_expression(Construct& expression) const;
  void limit_test(Construct& expression) const;
  void limit_statement(Construct& statement) const;
  [[nodiscard]] bool needs_bare_form(const Construct& expression) const;
  [[nodiscard]] bool has_own_type(Node expression) const;
  [[nodiscard]] bool ignores_context(Node expression) const;
  [[nodiscard]] bool moves_freely(Node expression) const;
  [[nodiscard]] bool may_take_key(const Construct& access) const;
  [[nodiscard]] bool is_wide_variable(Node name) const;
  [[nodiscard]] bool is_matched_with_test(Node expression) const;
  [[nodiscard]] bool is_excused_by_branch(Node logic) const;
  [[nodiscard]] bool is_only_assignment(Node assignment) const;
  [[nodiscard]] bool is_expando(Node target) const;
  [[nodiscard]] bool may_narrow_while_unassigned(BindingId id) const;
  [[nodiscard]] bool may_infer_in_circle(Node node) const;
  [[nodiscard]] bool may_narrow(Node mention) const;

  const Unit& unit_;
  bool has_constraints_;
  bool has_assertions_;
  DeclaredTypes types_;
  References references_;
  /// The text of each condition that may be a function.
  Words tested_functions_;
  /// By binding: a test or an assertion may narrow its type.
  std::vector<bool> is_narrowed_;
  /// Where a variable that a closure uses is assigned. The closure sees a narrowed type only after the whole
  /// statement of the last assignment, so that statement must not be parted or joined.
  Marks captured_writes_;
};

bool is_reference(Node node);
/// The `a` of `a.b[c]`.
Node root_of(Node reference);
/// The `key` of `key in a` or `a.hasOwnProperty(key)`, which may narrow the member of that name.
bool is_sought_key(Node expression);
/// The checker takes a literal here for a name: of a type, of a key, or of a sign.
bool wants_literal(Node expression);
/// The checker rejects a literal here, though not a constant that holds one.
bool is_tested(Node expression);
/// In JavaScript the checker takes some assignments and calls for declarations. Whether it is a part of one.
bool may_declare_by_form(Node expression);
/// A literal that takes its type from its place.
bool is_loose_literal(Node expression);

}  // namespace metamorphic::javascript
