#pragma once

#include <algorithm>
#include <deque>

#include "languages/c_family/preprocessor/macro_shapes.hpp"
#include "languages/c_family/syntax.hpp"
#include "languages/c_family/typing.hpp"
#include "languages/common/brace_outliner.hpp"
#include "languages/common/constructs.hpp"

namespace metamorphic::c {

/// The phrases that C and C++ share.
Phrasebook family_phrasebook();
void spell_truth_as_numbers(Phrasebook& phrases);

/// What the outlines of C and C++ have in common. In C every operator is the language's own, and in C++ only
/// one whose operands are known to be built in.
class FamilyOutliner : public BraceOutliner {
 public:
  FamilyOutliner(const FamilyUnit& unit, Dialect dialect, DeclaredTypes& types, Phrasebook phrases);

  /// In place of `build`.
  std::shared_ptr<const Outline> finish();

 protected:
  void shape(Construct& construct) override;
  void judge(Construct& construct) override;

  /// For a name that has a binding.
  virtual Type type_of_name(Construct& name) = 0;
  /// Whether a name surely stands for a value.
  [[nodiscard]] virtual bool is_declared(Node name) const = 0;
  [[nodiscard]] virtual bool may_be_type(std::string_view word) const = 0;
  /// Whether nothing but its mentions can tell where a function is defined. It may set `hoisted`.
  virtual bool is_inert(Construct& definition, Node name) = 0;
  /// Whether a call surely makes no reference to an argument and no object of one.
  virtual bool passes_values(const Construct& call) = 0;
  /// Whether the compiler may have to evaluate the code of a function.
  [[nodiscard]] virtual bool may_run_in_compiler(Node function) const = 0;

  Type& type_of(const Construct& construct);
  void set_type(Construct& construct, Type type);
  /// Says that more than the value of an expression is needed, as when a reference may be bound to it.
  static void need_place(Construct& expression);
  /// Says that only the value of an operand is needed, and what it is converted to.
  void need_value(Construct& operand, const Type& wanted);
  /// For an operation that may be a function of the user's.
  static void assume_call(Construct& operation);
  void judge_cast(Construct& cast, Node descriptor, Construct& operand);
  void knows_its_line(Construct& construct);
  /// The innermost function or lambda around a construct.
  static Node function_around(const Construct& construct);

  void add_switches(Outline& outline);
  void add_constants(Outline& outline);

 private:
  struct Facts {
    Type type;
    /// Why it is anchored, other than by a `case`.
    bool is_placed = false;
    bool has_label = false;
    /// Other than in a statement of a block.
    bool has_undeclared = false;
  };

  // outline.cpp
  bool shape_operand(Construct& construct);
  void shape_access(Construct& access);
  bool shape_holder(Construct& statement);
  void shape_declaring(Construct& declaration);
  [[nodiscard]] bool is_macro_call(Node call);
  [[nodiscard]] bool is_misread(const Construct& expression) const;
  [[nodiscard]] bool may_read_as_cast(const Construct& expression) const;

  // outline_gaps.cpp
  [[nodiscard]] std::vector<TokenGap> find_gaps() const override;

  // outline_macros.cpp
  void scan_own_text(Construct& construct);
  std::size_t scan_macro(Construct& construct, std::size_t index, Offset end);
  void scan_word(Construct& construct, std::string_view word);
  void judge_macro(Construct& macro);
  void scan_conditions(Construct& file);
  [[nodiscard]] bool changes_statements() const;
  [[nodiscard]] bool changes_int() const;
  [[nodiscard]] bool changes_type(std::string_view spelling) const;

  // outline_pragmas.cpp
  void judge_pragmas(Construct& statement);
  void judge_naked(Construct& definition, Node name);

  // traits_expressions.cpp
  void judge_expression(Construct& expression) override;
  void judge_literal(Construct& literal);
  void judge_name(Construct& name);
  void judge_access(Construct& access);
  void judge_call(Construct& call);
  void judge_other(Construct& expression);
  [[nodiscard]] bool has_value(const Construct& name) const;
  [[nodiscard]] bool decays_freely(const Construct& operand) const;
  bool needs_path(const Construct& array);
  [[nodiscard]] static Effect effect_of_reading(const Type& type, Effect least);
  [[nodiscard]] Effect effect_of_store(const Construct& target) const;
  [[nodiscard]] Effect effect_of_unread(Span span) const;
  [[nodiscard]] Type truth() const;

  // traits_operators.cpp
  void judge_unary(Construct& unary);
  void judge_binary(Construct& binary);
  void judge_assignment(Construct& assignment);
  void judge_conditional(Construct& conditional);
  void keep_stores_apart(const Construct& assignment);
  bool may_be_constant(const Construct& test);
  void keep_constant(Construct& test);
  bool may_be_shielded(const Construct& operand);
  bool may_be_undefined(const Construct& operation);
  bool may_be_no_constant(const Construct& part);
  [[nodiscard]] bool may_be_unset_field(const Construct& part) const;
  /// Tells whether the operator is the language's own, and treats it as a call if not.
  bool judge_builtin(Construct& operation);

  // traits.cpp
  void judge_statement(Construct& statement) override;
  void judge_block(Construct& block);
  void judge_declaration(Construct& declaration);
  void judge_declarator(Construct& declarator) override;
  void judge_definition(Construct& definition);
  void gather_jumps(Construct& construct);

  Facts& facts_of(const Construct& construct);

  const FamilyUnit& unit_;
  bool is_cpp_;
  DeclaredTypes& types_;
  MacroShapes macro_shapes_;
  bool observes_floats_;
  /// Whether an attribute may tell a constant argument from a variable.
  bool observes_constants_;
  /// Whether a macro would change the statements, or the locals, that steps write.
  bool forbids_statements_;
  bool forbids_locals_;
  /// By the index of a construct.
  std::deque<Facts> facts_;
  std::vector<Construct*> with_undeclared_;
};

}  // namespace metamorphic::c
