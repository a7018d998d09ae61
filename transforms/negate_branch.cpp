// Negates the condition of a two-way branch, and exchanges its arms.

#include "transforms/support/layout.hpp"
#include "transforms/support/queries.hpp"
#include "transforms/support/rewriter.hpp"
#include "transforms/support/triggers.hpp"

namespace metamorphic {
namespace {

/// The text that moves with an arm. Nothing, if it would not fit in the place of the other.
std::optional<Span> movable_arm(const Construct& arm, const Construct& other, const Rewriter& rewriter) {
  const Tree& tree = *rewriter.model.tree;
  if (arm.is_expression())
    return rewriter.is_on_one_line(arm.parent->span) ? std::optional(arm.span) : std::nullopt;
  // Any other statement might take the `else` for its own.
  if (rewriter.phrases.has_braces) {
    const bool is_closed = arm.has(Trait::braced) || (is_simple(arm) && rewriter.text_of(arm).ends_with(';'));
    if (!is_closed || arm.has(Trait::braced) != other.has(Trait::braced)) return std::nullopt;
    return arm.span;
  }
  const bool is_aligned = indentation_at(tree, arm.span.begin) == indentation_at(tree, other.span.begin);
  if (!arm.is(Form::block) || !is_aligned) return std::nullopt;
  return own_lines(tree, arm.span);
}

void exchange_arms(const Construct& site, const Written& condition, std::string_view argument,
                   Rewriter& rewriter) {
  const Construct& body = *site.child(Part::body);
  const Construct& otherwise = *site.child(Part::otherwise);
  const auto first = movable_arm(body, otherwise, rewriter);
  const auto second = movable_arm(otherwise, body, rewriter);
  if (!first || !second) return rewriter.refuse(guards::layout);

  const Construct& test = *site.child(Part::condition);
  rewriter.involve(test);
  if (site.is(Form::conditional)) {
    const auto arm = [&](const Written& value) { return rewriter.fit(value, rewriter.phrases.arm); };
    const Text text =
        Text::phrase(rewriter.phrases.conditional,
                     {arm(condition), arm(rewriter.written(otherwise)), arm(rewriter.written(body))});
    rewriter.rewrite(site, {text, rewriter.phrases.whole});
  } else {
    rewriter.rewrite(test, condition);
    rewriter.replace(*first, rewriter.copy(*second));
    rewriter.replace(*second, rewriter.copy(*first));
  }
  rewriter.offer(argument, "negate " + rewriter.shown(test) + " and exchange the branches");
}

void negate_branch(const Construct& site, Rewriter& rewriter) {
  const Construct* otherwise = site.is(Form::if_, Form::conditional) ? site.child(Part::otherwise) : nullptr;
  if (otherwise == nullptr || otherwise->is(Form::if_)) return;
  if (rewriter.refuses(site.is(Form::conditional) && !site.has(Trait::builtin), guards::unknown_type)) return;
  const Construct& test = *site.child(Part::condition);
  exchange_arms(site, rewriter.negation(test), "not", rewriter);

  if (!is_comparison(test) || !test.has(Trait::negatable) || !rewriter.is_on_one_line(test.span)) return;
  const Written flipped = rewriter.binary(opposite(test.op), rewriter.written(*test.child(Part::left)),
                                          rewriter.written(*test.child(Part::right)));
  exchange_arms(site, flipped, "opposite", rewriter);
}

}  // namespace

std::unique_ptr<Transform> make_negate_branch() {
  return make_rewrite(
      {.name = "negate-branch",
       .summary =
           "Negates the condition of an if-else or a conditional expression, and exchanges the branches",
       .soundness =
           "the new condition is true exactly when the old one is false; a comparison is flipped only in a "
           "total order",
       .aspects = {"spelling", "order"},
       .guards = {&guards::unknown_type},
       .examples = {{"seed.c",
                     "int f(int *p) {\n  if (p) {\n    return *p;\n  } else {\n    return 0;\n  }\n}\n",
                     "int f(int *p) {\n  if (!p) {\n    return 0;\n  } else {\n    return *p;\n  }\n}\n"}},
       .trigger = triggers::always({"the order of the branches"})},
      negate_branch);
}

}  // namespace metamorphic
