#pragma once

// The rows of a phrasebook's tables of operators. Each language has its own scale of precedence.

#include "core/model/phrasebook.hpp"

namespace metamorphic {

constexpr OperatorSyntax left_to_right(Operator op, std::string_view text, Precedence precedence) {
  return {op, text, precedence, precedence, static_cast<Precedence>(precedence + 1)};
}

/// One that does not chain. An operand that binds less tightly than `operands` keeps, or gets, parentheses.
constexpr OperatorSyntax apart(Operator op, std::string_view text, Precedence precedence,
                               Precedence operands) {
  return {op, text, precedence, operands, operands};
}

constexpr OperatorSyntax prefix(Operator op, std::string_view text, Precedence precedence) {
  return apart(op, text, precedence, precedence);
}

}  // namespace metamorphic
