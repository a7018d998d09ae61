// Adds parentheses around an expression, or drops a pair that groups nothing.

#include "transforms/support/queries.hpp"
#include "transforms/support/rewriter.hpp"
#include "transforms/support/triggers.hpp"

namespace metamorphic {
namespace {

void drop_parentheses(const Construct& site, Rewriter& rewriter) {
  const Construct& inner = *site.children.front();
  if (inner.precedence < site.slot) return;
  if (rewriter.refuses(!site.has(Trait::groupable) || !inner.has(Trait::groupable), guards::fixed_form))
    return;
  if (rewriter.refuses(!rewriter.is_on_one_line(site.span), guards::layout)) return;
  rewriter.involve(inner);
  rewriter.replace(site.span, rewriter.copy(inner.span));
  rewriter.offer("drop", "drop the parentheses of " + rewriter.shown(site));
}

void parenthesize(const Construct& site, Rewriter& rewriter) {
  if (site.is(Form::parentheses)) return drop_parentheses(site, rewriter);
  if (!site.is_expression()) return;
  if (rewriter.refuses(!site.has(Trait::groupable), guards::fixed_form)) return;
  rewriter.replace(site.span, "(" + rewriter.copy(site.span) + ")");
  rewriter.offer("add", "put " + rewriter.shown(site) + " in parentheses");
}

/// People put parentheses around operations, and not around a name, a call or a whole statement.
Trigger trigger_of_parentheses(const Model& model, const Step& step) {
  const Construct* site = triggers::construct_at(model, step.site);
  const bool is_usual = site != nullptr && site->usage != Usage::discarded &&
                        (site->is(Form::parentheses, Form::binary, Form::conditional, Form::assignment,
                                  Form::unary, Form::other_expression) ||
                         site->parent->is(Form::return_));
  return {"parentheses", 0, !is_usual};
}

}  // namespace

std::unique_ptr<Transform> make_parenthesize() {
  return make_rewrite(
      {.name = "parenthesize",
       .summary = "Adds parentheses around an expression, or drops a needless pair",
       .soundness = "the expression is grouped as it was, and parentheses mean nothing else in this place",
       .aspects = {"parentheses"},
       .examples = {{"seed.c", "int f(int a, int b) {\n  return a + b * 2;\n}\n",
                     "int f(int a, int b) {\n  return a + (b * 2);\n}\n"}},
       .trigger = trigger_of_parentheses},
      parenthesize);
}

}  // namespace metamorphic
