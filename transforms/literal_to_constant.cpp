// Gives a literal a named constant, or puts the literal in the place of one.

#include "transforms/support/synonyms.hpp"
#include "transforms/support/triggers.hpp"

namespace metamorphic {

std::unique_ptr<Transform> make_literal_to_constant() {
  return make_synonym_rewrite(
      {.name = "literal-to-constant",
       .summary = "Gives a literal a named constant, or puts the literal in the place of one",
       .soundness = "the constant has the type and the value of the literal, and nothing can change it",
       .aspects = {"size", "adjacency", "variables"},
       .guards = {},
       .examples = {{"seed.java", "", ""}},
       .trigger = triggers::always({"a named constant"})},
      SynonymKind::constant);
}

}  // namespace metamorphic
