#pragma once

#include <vector>

#include "languages/common/flow.hpp"
#include "languages/cpp/unit.hpp"

namespace metamorphic::cpp {

/// Adds what expressions do to some effects, and marks the variables that they let escape as shared.
/// Only built-in operators on local numbers, and on local pointers to numbers, are quiet.
class ExpressionEffects {
 public:
  ExpressionEffects(Unit& unit, BindingSet& unassigned, Effects& effects)
      : unit_(unit), unassigned_(unassigned), effects_(effects) {}

  /// For a whole expression whose value is dropped, tested, or copied into a scalar.
  void evaluate(Node expression);
  /// For a whole expression to which a reference may be bound.
  void bind(Node expression);
  /// It may do anything to the variables that it names, now or later.
  void assume_anything(Span span);

 private:
  struct Value {
    /// Its type is built in, so it selects no overloaded operator.
    bool is_built_in = false;
    bool points_to_number = false;
    /// The variables that it may be.
    std::vector<BindingId> variables;
  };

  Value whole(Node expression);
  Value value_of(Node node);
  Value name(Node node);
  Value unknown(Node node);
  Value operation(Node node);
  Value assignment(Node node);
  Value element(Node base, Node indices);
  Value choice(Node node);
  Value conversion(Node type, Node operand);
  Value call(Node node);
  /// An assignment in an operand that may be skipped assigns nothing for certain.
  Value maybe(Node node);
  void escape(const Value& value);
  void modify(const Value& value);

  Unit& unit_;
  BindingSet& unassigned_;
  Effects& effects_;
};

/// Whether an expression is a call that is known not to return.
bool never_returns(const Unit& unit, Node call);

}  // namespace metamorphic::cpp
