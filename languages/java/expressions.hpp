#pragma once

#include <functional>
#include <utility>

#include "languages/java/unit.hpp"

namespace metamorphic::java {

/// Finds the effects of expressions.
class Expressions {
 public:
  /// Adds the effects of a node that holds statements: a lambda, the body of a class or a `switch`.
  using Nested = std::function<void(Node, Effects&)>;

  Expressions(const Unit& unit, Nested nested) : unit_(unit), nested_(std::move(nested)) {}

  /// Adds the effects of an expression or a declarator, and gives its type. What it does not know is opaque.
  ValueType evaluate(Node node, Effects& effects) const;
  /// As `evaluate`, where a value is unboxed if it is not primitive.
  ValueType evaluate_primitive(Node node, Effects& effects) const;
  /// Whether the compiler may know that a condition cannot be true, or that it cannot be false.
  [[nodiscard]] bool may_be_decided(Node condition) const;

 private:
  [[nodiscard]] std::optional<BindingId> variable_of(Node node) const;
  [[nodiscard]] bool may_be_constant(Node node) const;
  ValueType read(Node node, Effects& effects) const;
  ValueType modify(Node target, Effects& effects) const;
  ValueType assign(Node node, Effects& effects) const;
  void initialise(Node declarator, Effects& effects) const;
  ValueType choose(Node node, Effects& effects) const;
  ValueType cast(Node node, Effects& effects) const;
  [[nodiscard]] bool stores_quietly(ValueType target, ValueType value) const;

  const Unit& unit_;
  Nested nested_;
};

}  // namespace metamorphic::java
