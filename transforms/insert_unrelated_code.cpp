// Puts a loop, a branch or a switch over new locals between two statements.

#include "transforms/support/queries.hpp"
#include "transforms/support/rewriter.hpp"
#include "transforms/support/triggers.hpp"

namespace metamorphic {
namespace {

void insert_unrelated_code(const Construct& site, Rewriter& rewriter) {
  if (site.part != Part::statement || site.previous() == nullptr) return;
  if (rewriter.refuses(!site.has(Trait::admits_locals), guards::no_room)) return;
  for (const auto& [kind, phrase] : rewriter.phrases.fillers) {
    rewriter.insert_before(
        site, Text::phrase(phrase, {rewriter.fresh_name("spare"), rewriter.fresh_name("round")}).own());
    rewriter.offer(kind, "insert an unrelated " + std::string(kind) + " before " + rewriter.shown(site));
  }
}

}  // namespace

std::unique_ptr<Transform> make_insert_unrelated_code() {
  return make_rewrite({.name = "insert-unrelated-code",
                       .summary = "Inserts a loop, a switch or an if over new locals between two statements",
                       .soundness = "the new code ends, cannot fail, and touches only its own variables",
                       .aspects = {"size", "adjacency", "variables"},
                       .guards = {&guards::no_room},
                       .examples = {{"seed.c", "int f(int *p) {\n  p = 0;\n  return *p;\n}\n",
                                     "int f(int *p) {\n  p = 0;\n  int spare1 = 0;\n  int round1;\n  for "
                                     "(round1 = 0; round1 < 3; round1++) {\n"
                                     "    spare1 += round1;\n  }\n  return *p;\n}\n"}},
                       .trigger = triggers::by_argument({{"branch", {triggers::branch}},
                                                         {"if", {triggers::branch}},
                                                         {"loop", {triggers::loop, 1}},
                                                         {"switch", {triggers::switch_statement, 2}}},
                                                        {"unrelated code"})},
                      insert_unrelated_code);
}

}  // namespace metamorphic
