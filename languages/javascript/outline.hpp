#pragma once

#include "languages/common/brace_outliner.hpp"
#include "languages/common/constructs.hpp"
#include "languages/javascript/typescript.hpp"
#include "languages/javascript/typing.hpp"

namespace metamorphic::javascript {

/// `outline.cpp` shapes the constructs, and the `traits` files judge them.
class ScriptOutliner final : public BraceOutliner {
 public:
  explicit ScriptOutliner(const Unit& unit);

 private:
  struct Jump {
    Offset at = 0;
    Offset target = 0;
    Trait kind = Trait::breaks;
  };

  void shape(Construct& construct) override;
  void shape_inside(Construct& inside);
  bool shape_script_statement(Construct& statement);
  void shape_other_statement(Construct& statement);
  void shape_case(Construct& block);
  void shape_variables(Construct& declaration);
  bool shape_part(Construct& part);
  void shape_script_expression(Construct& expression);
  void add_operands(Construct& expression, Node holder);
  [[nodiscard]] std::vector<TokenGap> find_gaps() const override;

  void add_synonyms(Outline& outline) override;
  void add_switches(Outline& outline) const;
  void add_constants(Outline& outline) const;

  void judge(Construct& construct) override;
  void judge_statement(Construct& statement) override;
  void judge_declarator(Construct& declarator) override;
  void judge_hoisting(Construct& member) const;
  void judge_import(Construct& import) const;

  void judge_expression(Construct& expression) override;
  [[nodiscard]] Effect effect_of(const Construct& expression) const;
  void judge_operator(Construct& operation) const;
  void judge_access(Construct& access) const;

  void limit_by_grammar(Construct& construct) const;
  void limit_expression(Construct& expression) const;
  void limit_statements(const Construct& block) const;
  [[nodiscard]] bool follows_open_line(Node opened) const;
  [[nodiscard]] bool fits_in_place_of(Node expression, Node name) const;

  const Unit& unit_;
  Primitives primitives_;
  CheckerLimits checker_;
  /// In the order of the text.
  std::vector<Jump> jumps_;
  /// By node: one of its statements has no semicolon.
  std::vector<bool> omits_semicolons_;
};

/// Keeps the operand of a `!` from being tested without it.
inline void keep_negation(Construct& negation) {
  negation.set(Trait::testable, false);
  negation.children.front()->set(Trait::testable, false);
}

}  // namespace metamorphic::javascript
