#pragma once

#include "languages/c/unit.hpp"
#include "languages/c_family/statements.hpp"

namespace metamorphic::c {

/// Finds what the statements of C do, and marks the variables whose addresses they let out.
class CBlocks final : public FamilyBlocks {
 public:
  explicit CBlocks(Unit& unit) : FamilyBlocks(unit), unit_(unit) {}

 private:
  // statements.cpp
  void visit(Node node) override;
  void finish_statement(Statement& statement) override;
  void visit_loop(Node loop);
  void visit_declaration(Node node);
  [[nodiscard]] std::vector<BindingId> declared_by(Node statement) const;
  [[nodiscard]] bool may_hide_declaration(Node statement) const;
  [[nodiscard]] bool never_returns(Node expression) const;

  // effects.cpp
  Effect own_effect(Node node) override;
  void evaluate(Node expression) override;
  void assume_worst(Node node) override;
  /// The sizes of variable-length arrays in a type or a declarator.
  void evaluate_sizes(Node type);
  [[nodiscard]] bool is_constant(Node node);
  void evaluate_operator(Node node);
  void evaluate_call(Node call);
  void evaluate_unevaluated(Node node);
  void evaluate_name(Node name);
  void evaluate_member(Node member, bool writes);
  void store(Node target, bool reads);
  void take_address(Node operand);

  [[nodiscard]] std::optional<BindingId> variable_named_by(Node name) const;
  [[nodiscard]] bool may_name_variable(const Token& macro) const;
  [[nodiscard]] bool may_be_value(Node type) const;
  [[nodiscard]] bool may_be_cast(Node binary) const;

  Unit& unit_;
};

}  // namespace metamorphic::c
