// Inserts a branch that is never taken, with a copy of a call or a new variable in it.

#include <algorithm>

#include "transforms/support/queries.hpp"
#include "transforms/support/rewriter.hpp"
#include "transforms/support/triggers.hpp"

namespace metamorphic {
namespace {

/// Even where it never runs, an assignment or a definition can change what a compiler accepts.
bool is_only_evaluated(const Construct& construct) {
  return construct.pin == nullptr && !construct.is(Form::assignment, Form::other, Form::other_expression) &&
         construct.op != Operator::increment && construct.op != Operator::decrement &&
         std::ranges::all_of(construct.children,
                             [](const Construct* child) { return is_only_evaluated(*child); });
}

void insert_dead_branch(const Construct& site, Rewriter& rewriter) {
  if (site.part != Part::statement || !site.is_statement()) return;
  if (rewriter.refuses(!site.has(Trait::admits_locals), guards::no_room)) return;
  const Phrasebook& phrases = rewriter.phrases;
  const Construct* value = site.is(Form::expression_statement) ? site.child(Part::value) : nullptr;
  const bool repeats = value != nullptr && value->is(Form::call) && is_only_evaluated(site) &&
                       !site.has(Trait::declares) && rewriter.is_on_one_line(site.span);
  const Text body =
      repeats ? rewriter.text_of(*value) + Text(phrases.terminator)
              : Text::phrase(phrases.temporary, {phrases.integer_type, rewriter.fresh_name("spare"), "0"});
  const Text head = Text::phrase(phrases.if_head, {phrases.false_});
  rewriter.insert_before(site,
                         Text::phrase(phrases.has_braces ? "$1 {\n\t$2\n}" : "$1\n\t$2", {head, body}).own());
  rewriter.offer(
      "", (repeats ? "insert a copy that never runs of " : "insert a branch that is never taken before ") +
              rewriter.shown(site));
}

}  // namespace

std::unique_ptr<Transform> make_insert_dead_branch() {
  return make_rewrite(
      {.name = "insert-dead-branch",
       .summary =
           "Inserts a branch that is never taken, with a copy of the next call or a new variable in it",
       .soundness = "the branch never runs, and neither assigns nor declares a variable of the seed",
       .aspects = {"size", "adjacency"},
       .guards = {&guards::no_room},
       .examples =
           {{"seed.c", "#include <stdlib.h>\nvoid f(int *p) {\n  free(p);\n}\n",
             "#include <stdlib.h>\nvoid f(int *p) {\n  if (0) {\n    free(p);\n  }\n  free(p);\n}\n"}},
       .trigger = triggers::always({"a branch that never runs", 0, true})},
      insert_dead_branch);
}

}  // namespace metamorphic
