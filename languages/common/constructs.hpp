#pragma once

// Questions about constructs that front ends ask while they judge them. They know no kind of node.

#include <algorithm>

#include "core/model/construct.hpp"

namespace metamorphic {

constexpr bool is_junction(Operator op) {
  return op == Operator::and_ || op == Operator::or_;
}

constexpr bool is_equality(Operator op) {
  return op >= Operator::equal && op <= Operator::not_identical;
}

constexpr bool is_shift(Operator op) {
  return op == Operator::shift_left || op == Operator::shift_right;
}

/// An assignment, `++` or `--`.
inline bool is_store(const Construct& expression) {
  return expression.is(Form::assignment) || expression.op == Operator::increment ||
         expression.op == Operator::decrement;
}

/// The outermost parentheses around an expression, or itself.
inline const Construct& with_parentheses(const Construct& expression) {
  return expression.parent->is(Form::parentheses) ? with_parentheses(*expression.parent) : expression;
}

/// Whether it is, with its parentheses, one of the two values of a conditional expression.
inline bool is_arm(const Construct& expression) {
  const Construct& whole = with_parentheses(expression);
  return whole.parent->is(Form::conditional) && whole.part != Part::condition;
}

inline bool does_complete(const Construct* statement) {
  return statement->has(Trait::completes);
}

/// Whether a test holds for a construct, or for one inside it.
template <typename Test>
bool any_part(const Construct& construct, const Test& test) {
  return test(construct) || std::ranges::any_of(construct.children, [&](const Construct* child) {
           return any_part(*child, test);
         });
}

/// Takes a trait away, unless it `holds`.
inline void keep_if(Construct& construct, Trait trait, bool holds) {
  construct.set(trait, construct.has(trait) && holds);
}

}  // namespace metamorphic
