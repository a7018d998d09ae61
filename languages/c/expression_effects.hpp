#pragma once

#include "core/model/effects.hpp"
#include "languages/c/unit.hpp"
#include "languages/common/flow.hpp"

namespace metamorphic::c {

/// Adds what expressions do to a statement's effects, and marks the variables whose addresses they let out.
class ExpressionEffects {
 public:
  ExpressionEffects(Unit& unit, Flow& flow, Effects& effects) : unit_(unit), flow_(flow), effects_(effects) {}

  void evaluate(Node expression);
  /// The sizes of variable-length arrays in a type or a declarator.
  void evaluate_sizes(Node type);
  /// For code that the model does not follow: it may do anything to whatever it names.
  void assume_anything(Node node);
  [[nodiscard]] bool is_constant(Node node);

 private:
  void evaluate_operator(Node node);
  void evaluate_maybe(Node node);
  void evaluate_call(Node call);
  void evaluate_unevaluated(Node node);
  void evaluate_name(Node name);
  void evaluate_member(Node member, bool writes);
  void assign(Node target, bool reads);
  void take_address(Node operand);
  void add_macros(Node node, bool& takes_addresses);
  void add_named_variables(Span span, bool escape);
  void read(BindingId id);

  [[nodiscard]] std::optional<BindingId> variable_named_by(Node name) const;
  [[nodiscard]] bool may_name_variable(const Token& macro) const;
  [[nodiscard]] bool may_be_value(Node type) const;
  [[nodiscard]] bool may_be_cast(Node binary) const;

  Unit& unit_;
  Flow& flow_;
  Effects& effects_;
};

Node without_parentheses(Node expression);

}  // namespace metamorphic::c
