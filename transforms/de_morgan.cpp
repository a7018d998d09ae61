// Applies De Morgan's laws to a condition.

#include "transforms/support/queries.hpp"
#include "transforms/support/rewriter.hpp"
#include "transforms/support/triggers.hpp"

namespace metamorphic {
namespace {

void de_morgan(const Construct& site, Rewriter& rewriter) {
  const bool is_negated = is_operation(site, Form::unary, Operator::not_);
  const Construct& junction = is_negated ? site.children.front()->bare() : site;
  if (!is_junction(junction)) return;
  if (rewriter.refuses(!site.has(Trait::builtin) || !junction.has(Trait::builtin), guards::unknown_type))
    return;
  if (rewriter.refuses(site.usage != Usage::truth && !rewriter.phrases.logic_gives_truth, guards::context))
    return;
  if (rewriter.refuses(!rewriter.is_on_one_line(site.span), guards::layout)) return;

  const Written left = rewriter.negation(*junction.child(Part::left));
  const Written right = rewriter.negation(*junction.child(Part::right));
  const Written dual =
      rewriter.binary(junction.op == Operator::and_ ? Operator::or_ : Operator::and_, left, right);
  rewriter.rewrite(site, is_negated ? dual : rewriter.unary(Operator::not_, dual));
  rewriter.offer("", "apply De Morgan's law to " + rewriter.shown(site));
}

}  // namespace

std::unique_ptr<Transform> make_de_morgan() {
  return make_rewrite(
      {.name = "de-morgan",
       .summary = "Moves a negation into an and or an or, or out of it",
       .soundness =
           "the same operands are tested in the same order, and only the truth of the result is used",
       .aspects = {"spelling", "parentheses"},
       .guards = {&guards::unknown_type, &guards::context},
       .examples = {{"seed.c", "int f(int *p, int n) {\n  return !(p && n);\n}\n",
                     "int f(int *p, int n) {\n  return !p || !n;\n}\n"}},
       .trigger = triggers::always({triggers::condition})},
      de_morgan);
}

}  // namespace metamorphic
