// Changes one operator: of a bound, of a condition, or of any other expression.

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "transforms/mutants/mutator.hpp"
#include "transforms/support/queries.hpp"

namespace metamorphic {
namespace {

bool is_ordering(const Construct& construct) {
  return is_comparison(construct) && construct.op >= Operator::less;
}

/// Loops without a condition have their bound in the end of a `range`.
void extend_range(const Construct& call, Mutator& mutator) {
  const Construct* callee = call.child(Part::callee);
  const Construct* end = call.child(Part::argument);
  if (callee == nullptr || end == nullptr || mutator.text_of(callee->span) != "range") return;
  if (end->next() != nullptr) end = end->next();
  if (!end->is_expression() || end->precedence < mutator.phrases.syntax_of(Operator::add)->left) return;
  mutator.replace({end->span.end, end->span.end}, " + 1");
  mutator.offer("add one to the end of " + mutator.shown(call));
}

/// The operator itself, if it has no substitute.
Operator substitute_for(Operator op) {
  using enum Operator;
  static constexpr std::array pairs{std::pair(add, subtract),           std::pair(multiply, divide),
                                    std::pair(remainder, multiply),     std::pair(and_, or_),
                                    std::pair(bit_and, bit_or),         std::pair(bit_xor, bit_and),
                                    std::pair(equal, unequal),          std::pair(identical, not_identical),
                                    std::pair(shift_left, shift_right), std::pair(increment, decrement)};
  for (const auto& [one, another] : pairs) {
    if (op == one || op == another) return op == one ? another : one;
  }
  return mirrored(op);
}

/// Whether the swap would change nothing, as in `x + 0`, or the operator is a sign for something else.
bool is_pointless_swap(const Construct& site, const Mutator& mutator) {
  using enum Operator;
  if (site.is(Form::unary) || is_comparison(site) || is_junction(site)) return false;
  const bool shifts = site.op == shift_left || site.op == shift_right;
  const std::string_view right = mutator.text_of(site.child(Part::right)->span);
  const auto is_text = [](const Construct* operand) { return operand->type == ValueType::text; };
  return std::ranges::any_of(site.children, is_text) || (shifts && !site.has(Trait::builtin)) ||
         (right == "0" && (shifts || site.op == add || site.op == subtract)) ||
         (right == "1" && (site.op == multiply || site.op == divide));
}

}  // namespace

void move_bound(const Construct& site, Mutator& mutator) {
  if (site.is(Form::call)) extend_range(site, mutator);
  // The opposite of `<` is `>=`, whose mirror image is `<=`.
  if (is_ordering(site)) mutator.offer_operator(site, mirrored(opposite(site.op)));
}

void negate_condition(const Construct& site, Mutator& mutator) {
  if (site.part != Part::condition || !site.is_expression()) return;
  if (is_comparison(site.bare())) return mutator.offer_operator(site.bare(), opposite(site.bare().op));
  if (is_operation(site, Form::unary, Operator::not_)) {
    mutator.keep_only(*site.child(Part::value), site);
  } else {
    const OperatorSyntax& negation = *mutator.phrases.syntax_of(Operator::not_);
    const bool is_loose = site.precedence < negation.right;
    mutator.replace({site.span.begin, site.span.begin}, std::string(negation.text) + (is_loose ? "(" : ""));
    if (is_loose) mutator.replace({site.span.end, site.span.end}, ")");
  }
  mutator.offer("negate " + mutator.shown(site));
}

void swap_operator(const Construct& site, Mutator& mutator) {
  if (!site.is(Form::unary, Form::binary, Form::assignment) || substitute_for(site.op) == site.op) return;
  if (!is_pointless_swap(site, mutator)) mutator.offer_operator(site, substitute_for(site.op));
}

}  // namespace metamorphic
