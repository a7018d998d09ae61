// Puts two simple statements on one line, or each on its own.

#include "transforms/support/queries.hpp"
#include "transforms/support/rewriter.hpp"
#include "transforms/support/triggers.hpp"

namespace metamorphic {
namespace {

void join_lines(const Construct& site, Rewriter& rewriter) {
  const Construct* next = site.next();
  if (site.part != Part::statement || next == nullptr || !is_simple(site) || !is_simple(*next)) return;
  if (rewriter.refuses(!site.has(Trait::open) || !next->has(Trait::open), guards::no_room)) return;
  if (rewriter.refuses(!rewriter.is_on_one_line(site.span) || !rewriter.is_on_one_line(next->span),
                       guards::layout))
    return;
  const Span gap{site.span.end, next->span.begin};
  const bool splits = rewriter.is_on_one_line(gap);
  rewriter.involve(*next);
  rewriter.replace(gap,
                   splits ? Text::phrase("\n") : Text(rewriter.text_of(site).ends_with(';') ? " " : "; "));
  rewriter.offer("", (splits ? "start a new line after " : "join the next line to ") + rewriter.shown(site));
}

}  // namespace

std::unique_ptr<Transform> make_join_lines() {
  return make_rewrite(
      {.name = "join-lines",
       .summary = "Puts two simple statements on one line, or each on its own",
       .soundness = "the same statements run in the same order",
       .aspects = {"layout"},
       .guards = {&guards::no_room},
       .examples = {{"seed.py", "def f(a):\n    b = a\n    return b\n", "def f(a):\n    b = a; return b\n"}},
       .trigger = triggers::always({triggers::lines})},
      join_lines);
}

}  // namespace metamorphic
