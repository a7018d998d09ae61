// How Python spells operators and new code.

#include "languages/common/operators.hpp"
#include "languages/python/outline.hpp"

namespace metamorphic::python {

Phrasebook make_phrasebook() {
  constexpr Precedence conjunction = scale::disjunction + 1;
  constexpr Precedence negation = conjunction + 1;
  constexpr Precedence shift = scale::bit_or + 3;
  constexpr Precedence sum = shift + 1;
  constexpr Precedence product = sum + 1;
  // Comparisons would form a chain.
  const auto comparison = [](Operator op, std::string_view text) {
    return apart(op, text, scale::comparison, scale::bit_or);
  };
  const auto sign = [](std::string_view text) { return prefix(Operator::other, text, scale::sign); };
  return {
      .has_braces = false,
      .logic_gives_truth = false,
      .merges_arms = false,
      .binary_operators = {left_to_right(Operator::or_, "or", scale::disjunction),
                           left_to_right(Operator::and_, "and", conjunction),
                           comparison(Operator::equal, "=="),
                           comparison(Operator::unequal, "!="),
                           comparison(Operator::identical, "is"),
                           comparison(Operator::not_identical, "is not"),
                           comparison(Operator::less, "<"),
                           comparison(Operator::less_or_equal, "<="),
                           comparison(Operator::greater, ">"),
                           comparison(Operator::greater_or_equal, ">="),
                           comparison(Operator::other, "in"),
                           comparison(Operator::other, "not in"),
                           left_to_right(Operator::bit_or, "|", scale::bit_or),
                           // The grammar ranks `&` and `^` the wrong way round.
                           apart(Operator::bit_xor, "^", scale::bit_or + 1, shift),
                           apart(Operator::bit_and, "&", scale::bit_or + 2, shift),
                           left_to_right(Operator::shift_left, "<<", shift),
                           left_to_right(Operator::shift_right, ">>", shift),
                           left_to_right(Operator::add, "+", sum),
                           left_to_right(Operator::subtract, "-", sum),
                           left_to_right(Operator::multiply, "*", product),
                           left_to_right(Operator::divide, "/", product),
                           left_to_right(Operator::remainder, "%", product),
                           left_to_right(Operator::other, "//", product),
                           left_to_right(Operator::other, "@", product),
                           {Operator::other, "**", scale::power, scale::postfix, scale::sign}},
      .unary_operators = {prefix(Operator::not_, "not ", negation), sign("-"), sign("+"), sign("~")},
      .whole = scale::conditional,
      .arm = scale::disjunction,
      .postfix = scale::postfix,
      .comment = "# $1",
      .continuation = " \\",
      .false_ = "False",
      .zeros = {{ValueType::integer, "0"}, {ValueType::floating, "0.0"}, {ValueType::text, "\"\""}},
      .quotes = "\"'",
      .conditional = "$2 if $1 else $3",
      .if_else = "if $1:\n\t$2\nelse:\n\t$3",
      .if_head = "if $1:",
      .while_head = "while $1:",
      .temporary = "$2 = $3",
      .integer_type = "int",
      .type_alias = "$2 = $1",
      .import_alias = "$1 as $2",
      .keyword_argument = "$1=$2",
      // The seed may have rebound `range`.
      .fillers = {{"loop", "$1 = 0\nfor $2 in (0, 1, 2):\n\t$1 += $2"},
                  {"branch", "$1 = 1\nif $1 > 0:\n\t$1 = 2\nelse:\n\t$1 = 3"}},
      .wrappers = {{Wrapper::Kind::branch, "if True:", ""}, {Wrapper::Kind::loop, "for $1 in (0,):", ""}}};
}

}  // namespace metamorphic::python
