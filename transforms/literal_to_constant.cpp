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
       .guards = {&guards::context, &guards::unknown_type, &guards::no_room, &guards::evaluation_order,
                  &guards::lifetime, &guards::hidden_use, &guards::outward_name, &guards::reflection},
       .examples = {{"seed.c", "int f(int a) {\n  return a / 10;\n}\n",
                     "int f(int a) {\n  const int constant1 = 10;\n  return a / constant1;\n}\n"}},
       .trigger = triggers::always({"a named constant"})},
      SynonymKind::constant);
}

}  // namespace metamorphic
