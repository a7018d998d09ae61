// Spells out the comparison with zero that a condition implies, or leaves it out.

#include "transforms/support/queries.hpp"
#include "transforms/support/rewriter.hpp"
#include "transforms/support/triggers.hpp"

namespace metamorphic {
namespace {

/// Empty if the expression has no such value.
std::string_view zero_for(const Construct& expression, const Phrasebook& phrases) {
  const auto zero = phrases.zeros.find(expression.type);
  if (zero == phrases.zeros.end() || !expression.bare().has(Trait::testable)) return "";
  return zero->second;
}

void leave_comparison_out(const Construct& site, Rewriter& rewriter) {
  const Construct& tested = *site.child(Part::left);
  const bool differs = site.op == rewriter.phrases.differs_from_zero;
  if (!differs && site.op != rewriter.phrases.equals_zero) return;
  if (rewriter.text_of(*site.child(Part::right)) != zero_for(tested, rewriter.phrases)) return;
  if (rewriter.refuses(!site.has(Trait::builtin), guards::unknown_type)) return;
  rewriter.rewrite(
      site, differs ? rewriter.written(tested) : rewriter.unary(Operator::not_, rewriter.written(tested)));
  rewriter.offer("implicit", "leave the comparison out of " + rewriter.shown(site));
}

void explicit_condition(const Construct& site, Rewriter& rewriter) {
  if (!site.is_expression() || site.usage != Usage::truth) return;
  if (is_comparison(site)) return leave_comparison_out(site, rewriter);
  const bool is_negated = is_operation(site, Form::unary, Operator::not_) && site.has(Trait::builtin);
  const Construct& tested = is_negated ? *site.children.front() : site;
  const Construct& bare = tested.bare();
  if (site.is(Form::parentheses) || bare.is(Form::literal, Form::conditional, Form::other_expression) ||
      is_comparison(bare) || is_junction(bare) || bare.op == Operator::not_)
    return;
  const std::string_view zero = zero_for(tested, rewriter.phrases);
  if (zero.empty()) return rewriter.refuse(guards::unknown_type);
  const Operator op = is_negated ? rewriter.phrases.equals_zero : rewriter.phrases.differs_from_zero;
  rewriter.rewrite(site, rewriter.binary(op, rewriter.written(tested), {zero}));
  rewriter.offer("explicit", "compare " + rewriter.shown(tested) + " with `" + std::string(zero) + "`");
}

}  // namespace

std::unique_ptr<Transform> make_explicit_condition() {
  return make_rewrite(
      {.name = "explicit-condition",
       .summary = "Writes the condition p as p != NULL, or the other way round",
       .soundness =
           "a value of this type is true exactly when it differs from its zero, and only its truth is used",
       .aspects = {"spelling"},
       .guards = {&guards::unknown_type},
       .examples = {{"seed.c", "int f(int n) {\n  return n ? 1 : 2;\n}\n",
                     "int f(int n) {\n  return n != 0 ? 1 : 2;\n}\n"}},
       .trigger = triggers::always({"a comparison with zero or null that is spelled out"})},
      explicit_condition);
}

}  // namespace metamorphic
