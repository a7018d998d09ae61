// Writes `x += e` as `x = x + e` and `x++` as `x += 1`, or the other way round.

#include "transforms/support/queries.hpp"
#include "transforms/support/rewriter.hpp"
#include "transforms/support/triggers.hpp"

namespace metamorphic {
namespace {

bool has_compound_form(Operator op) {
  return op >= Operator::bit_or && op <= Operator::remainder;
}

/// In the long form the target is evaluated twice, and perhaps once after the operand.
const Guard* objection_to_two_targets(const Construct& site, const Construct& operand,
                                      const Rewriter& rewriter) {
  const Construct& target = *site.child(Part::left);
  const bool is_in_order = (target.is(Form::name) && rewriter.phrases.evaluates_in_order) ||
                           may_change_order(rewriter.model.names, target, operand);
  return first_objection({{!site.has(Trait::expands), guards::unknown_type},
                          {target.effect > Effect::faults || !is_in_order, guards::evaluation_order},
                          {!rewriter.is_on_one_line(site.span), guards::layout}});
}

void expand_assignment(const Construct& site, Rewriter& rewriter) {
  const Construct& target = *site.child(Part::left);
  const Construct& operand = *site.child(Part::right);
  if (rewriter.refuses(objection_to_two_targets(site, operand, rewriter))) return;
  const Written sum = rewriter.binary(site.op, rewriter.written(target), rewriter.written(operand));
  rewriter.replace(site.span, rewriter.copy(target.span) + " = " + sum.text);
  rewriter.offer("expand", "write out " + rewriter.shown(site));
}

void contract_assignment(const Construct& site, Rewriter& rewriter) {
  const Construct& target = *site.child(Part::left);
  const Construct& sum = *site.child(Part::right);
  if (!sum.is(Form::binary) || !has_compound_form(sum.op)) return;
  if (rewriter.text_of(*sum.child(Part::left)) != rewriter.text_of(target)) return;
  const Construct& operand = *sum.child(Part::right);
  if (rewriter.refuses(objection_to_two_targets(site, operand, rewriter))) return;
  rewriter.replace(site.span, rewriter.copy(target.span) +
                                  (" " + std::string(rewriter.text_of(sum.token)) + "= ") +
                                  rewriter.copy(operand.span));
  rewriter.offer("contract", "write " + rewriter.shown(site) + " as a compound assignment");
}

void expand_increment(const Construct& site, Rewriter& rewriter) {
  if (rewriter.refuses(!site.has(Trait::expands), guards::unknown_type)) return;
  if (site.parent->is_expression()) return;
  rewriter.replace(site.span, rewriter.copy(site.children.front()->span) +
                                  (site.op == Operator::increment ? " += 1" : " -= 1"));
  rewriter.offer("increment", "write " + rewriter.shown(site) + " as a compound assignment");
}

void expand_compound_assignment(const Construct& site, Rewriter& rewriter) {
  if (is_operation(site, Form::assignment, Operator::none)) contract_assignment(site, rewriter);
  if (site.is(Form::assignment) && has_compound_form(site.op)) expand_assignment(site, rewriter);
  if (site.usage == Usage::discarded && (site.op == Operator::increment || site.op == Operator::decrement))
    expand_increment(site, rewriter);
}

}  // namespace

std::unique_ptr<Transform> make_expand_compound_assignment() {
  return make_rewrite(
      {.name = "expand-compound-assignment",
       .summary = "Writes x += e as x = x + e and back, and x++ as x += 1",
       .soundness =
           "both forms store the same for these types, and evaluating the target once more changes nothing",
       .aspects = {"spelling"},
       .guards = {&guards::unknown_type, &guards::evaluation_order},
       .examples = {{"seed.c", "int f(int a, int b) {\n  a *= b + 1;\n  return a;\n}\n",
                     "int f(int a, int b) {\n  a = a * (b + 1);\n  return a;\n}\n"}},
       .trigger = triggers::always({"the spelling of an update"})},
      expand_compound_assignment);
}

}  // namespace metamorphic
