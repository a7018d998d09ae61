// The whole of metamorphic, with one more transform. It works in every language.

#include "cli/run.hpp"
#include "transforms/support/queries.hpp"
#include "transforms/support/rewriter.hpp"

namespace {

using namespace metamorphic;

constexpr Guard partial_order{"partial-order",
                              "two values may be neither below nor above each other, as with NaN"};

void rewrite(const Construct& site, Rewriter& rewriter) {
  if (!is_operation(site, Form::binary, Operator::less)) return;
  if (!site.has(Trait::negatable)) return rewriter.refuse(partial_order);
  if (!rewriter.is_on_one_line(site.span)) return rewriter.refuse(guards::layout);
  const Written at_least =
      rewriter.binary(Operator::greater_or_equal, rewriter.written(*site.child(Part::left)),
                      rewriter.written(*site.child(Part::right)));
  rewriter.rewrite(site, rewriter.unary(Operator::not_, at_least));
  rewriter.offer("", "negate the opposite of " + rewriter.shown(site));
}

std::unique_ptr<Transform> make_transform() {
  return make_rewrite(
      {.name = "flip-less",
       .summary = "Writes a < b as the negation of a >= b",
       .soundness = "in a total order, a is below b exactly when it is not at or above b",
       .aspects = {"spelling", "parentheses"},
       .guards = {&partial_order},
       .examples = {{"seed.c", "int f(int n) { return n < 3; }", "int f(int n) { return !(n >= 3); }"}},
       .origin = "the program flip-less"},
      rewrite);
}

}  // namespace

int main(int argc, char** argv) {
  return run_command_line({argv + 1, argv + argc}, {make_transform});
}
