// Exchanges a chain of ifs and a switch or a match.

#include "transforms/support/synonyms.hpp"
#include "transforms/support/triggers.hpp"

namespace metamorphic {

std::unique_ptr<Transform> make_if_to_switch() {
  return make_synonym_rewrite(
      {.name = "if-to-switch",
       .summary = "Exchanges a chain of ifs and a switch or a match",
       .soundness = "the same value is compared with the same distinct constants, and the same arm runs",
       .aspects = {"spelling", "size", "layout"},
       .guards = {},
       .examples = {{"seed.c", "", ""}},
       .trigger = triggers::always({triggers::switch_statement})},
      SynonymKind::switch_);
}

}  // namespace metamorphic
