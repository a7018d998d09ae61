#pragma once

#include "languages/common/constructs.hpp"
#include "languages/common/outliner.hpp"
#include "languages/python/imports.hpp"
#include "languages/python/typing.hpp"

namespace metamorphic::python {

/// Below `conditional` lie `yield`, `:=` and a tuple without parentheses.
namespace scale {
inline constexpr Precedence conditional = 1;
inline constexpr Precedence disjunction = 2;
inline constexpr Precedence comparison = 5;
inline constexpr Precedence bit_or = 6;
inline constexpr Precedence sign = 12;
inline constexpr Precedence power = 13;
/// That of a number too, since `1.real` is no attribute.
inline constexpr Precedence await = 14;
inline constexpr Precedence postfix = 15;
}  // namespace scale

Phrasebook make_phrasebook();

class PythonOutliner final : public Outliner {
 public:
  PythonOutliner(const Unit& unit, Typing& typing, const DropOrder& drops);

 private:
  // In outline.cpp.
  [[nodiscard]] std::vector<TokenGap> find_gaps() const override;
  void shape(Construct& construct) override;
  void shape_module(Construct& file);
  bool shape_compound(Construct& construct);
  /// `locals()` lists variables, and a function drops them, in the order in which the text first names them.
  [[nodiscard]] bool orders_locals(Node branch) const;
  /// Patterns and the classes of exceptions stay as they are.
  void add_clauses(Construct& statement, Node holder);
  void shape_with_items(Construct& statement);
  /// Decorators, bases and annotations stay as they are.
  void shape_definition(Construct& construct);
  void shape_simple(Construct& statement);
  [[nodiscard]] bool declares_local(Node assignment) const;

  // In outline_expressions.cpp.
  void shape_expression(Construct& construct);
  void shape_operation(Construct& construct);
  void shape_assignment(Construct& construct);
  void shape_invocation(Construct& call);
  void shape_container(Construct& construct);

  void add_synonyms(Outline& outline) override;
  void add_switches(Outline& outline) const;
  void add_constants(Outline& outline) const;

  // In traits.cpp.
  void judge_statement(Construct& statement) override;
  void judge_declarator(Construct& declarator) override;
  void judge_member(Construct& function) override;
  void judge_import(Construct& statement) const;
  [[nodiscard]] bool is_order_hidden(Node statement) const;
  [[nodiscard]] bool is_quiet_annotation(Node annotation) const;
  [[nodiscard]] bool is_quiet_head(Node function) const;

  // In synonyms.cpp.

  // In traits_expressions.cpp.
  void judge_expression(Construct& expression) override;
  void judge_call(Construct& call) const;
  void judge_comparison(Construct& comparison);
  void judge_assignment(Construct& assignment) const;
  [[nodiscard]] bool is_immutable(const Construct& expression) const;
  [[nodiscard]] bool is_storable(const Construct& expression) const;
  [[nodiscard]] bool lives_until_return(Node name) const;
  [[nodiscard]] bool ends_function(Node statement) const;

  const Unit& unit_;
  Typing& typing_;
  const Stores& stores_;
  const DropOrder& drops_;
  /// Whether the order in which a function first names its variables may show.
  bool sees_order_;
  bool lists_members_;
  bool postpones_annotations_;
  Imports imports_;
};

}  // namespace metamorphic::python
