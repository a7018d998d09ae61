// Moves an expression into a new local, declared just before its statement.

#include "transforms/support/queries.hpp"
#include "transforms/support/rewriter.hpp"
#include "transforms/support/triggers.hpp"

namespace metamorphic {
namespace {

void extract_temporary(const Construct& site, Rewriter& rewriter) {
  const bool is_read = site.usage == Usage::value || site.usage == Usage::truth;
  const Construct* statement = site.is_expression() && is_read ? site.statement() : nullptr;
  if (statement == nullptr || site.parent->is(Form::parentheses)) return;
  if (!(is_simple(*statement) || statement->is(Form::if_))) return;
  if (rewriter.refuses(!statement->has(Trait::admits_locals), guards::no_room)) return;
  if (rewriter.refuses(!site.has(Trait::storable), guards::unknown_type)) return;
  if (rewriter.refuses(objection_to_hoisting(rewriter.model, site, site))) return;
  if (rewriter.refuses(!rewriter.is_on_one_line(site.span), guards::layout)) return;

  const std::string name = rewriter.fresh_name("tmp");
  const Text value = rewriter.fit(rewriter.written(site.bare()), rewriter.phrases.whole);
  rewriter.involve(*statement);
  rewriter.insert_before(*statement,
                         Text::phrase(rewriter.phrases.temporary, {site.type_name, name, value}).own());
  rewriter.replace(site.span, name);
  rewriter.offer("", "compute " + rewriter.shown(site) + " into a temporary first");
}

}  // namespace

std::unique_ptr<Transform> make_extract_temporary() {
  return make_rewrite({.name = "extract-temporary",
                       .summary = "Computes an expression into a new local, just before its statement",
                       .soundness = "the expression was evaluated exactly once, nothing that came before it "
                                    "can tell that it now comes "
                                    "first, and the local holds its value unchanged",
                       .aspects = {"spelling", "size", "adjacency", "variables"},
                       .guards = {&guards::no_room, &guards::unknown_type, &guards::context,
                                  &guards::lifetime, &guards::evaluation_order, &guards::declaration},
                       .examples = {{"seed.c", "int f(int a) {\n  return 10 / (a - 1);\n}\n",
                                     "int f(int a) {\n  int tmp1 = a - 1;\n  return 10 / tmp1;\n}\n"}},
                       .trigger = triggers::always({triggers::variable})},
                      extract_temporary);
}

}  // namespace metamorphic
