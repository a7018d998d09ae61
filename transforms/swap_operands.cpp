// Exchanges the operands of a commutative operator, or mirrors a comparison.

#include "transforms/support/queries.hpp"
#include "transforms/support/rewriter.hpp"
#include "transforms/support/triggers.hpp"

namespace metamorphic {
namespace {

bool has_mirror_image(const Construct& site) {
  const bool is_bitwise =
      site.op == Operator::bit_or || site.op == Operator::bit_xor || site.op == Operator::bit_and;
  return is_comparison(site) || is_junction(site) ||
         (site.is(Form::binary) && (is_bitwise || site.op == Operator::add || site.op == Operator::multiply));
}

void swap_operands(const Construct& site, Rewriter& rewriter) {
  if (!has_mirror_image(site)) return;
  const Construct& left = *site.child(Part::left);
  const Construct& right = *site.child(Part::right);
  if (rewriter.refuses(!site.has(Trait::commutes), guards::unknown_type)) return;
  // The second operand of `and` and `or` may be skipped, so neither may do anything.
  const bool may_swap = is_junction(site) ? site.effect <= Effect::reads_shared
                                          : may_change_order(rewriter.model.names, left, right);
  if (rewriter.refuses(!may_swap, guards::evaluation_order)) return;
  if (rewriter.refuses(!rewriter.is_on_one_line({left.span.end, right.span.begin}), guards::layout)) return;
  rewriter.rewrite(site, rewriter.binary(mirrored(site.op), rewriter.written(right), rewriter.written(left)));
  rewriter.offer("", "exchange the operands of " + rewriter.shown(site));
}

}  // namespace

std::unique_ptr<Transform> make_swap_operands() {
  return make_rewrite(
      {.name = "swap-operands",
       .summary = "Mirrors a comparison, or exchanges the operands of a commutative operator",
       .soundness = "the operator gives the same either way for these types, and neither operand can "
                    "tell which of them is evaluated first",
       .aspects = {"spelling"},
       .guards = {&guards::unknown_type, &guards::evaluation_order},
       .examples = {{"seed.c", "int f(int n) {\n  return n < 4;\n}\n",
                     "int f(int n) {\n  return 4 > n;\n}\n"}},
       .trigger = triggers::always({"the order of operands"})},
      swap_operands);
}

}  // namespace metamorphic
