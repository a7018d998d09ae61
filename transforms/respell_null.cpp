// Exchanges two spellings of null, or of the test for it.

#include "transforms/support/synonyms.hpp"
#include "transforms/support/triggers.hpp"

namespace metamorphic {

std::unique_ptr<Transform> make_respell_null() {
  return make_synonym_rewrite(
      {.name = "respell-null",
       .summary = "Exchanges two spellings of null, or of the test for it",
       .soundness = "both spellings are the same null there, and no operator is overloaded",
       .aspects = {"spelling"},
       .guards = {&guards::context, &guards::language_version, &guards::other_meaning,
                  &guards::spelling_observed, &guards::unknown_type},
       .examples = {{"seed.cpp", "int *f() {\n  int *p = nullptr;\n  return p;\n}\n",
                     "int *f() {\n  int *p = 0;\n  return p;\n}\n"}},
       .trigger = triggers::always({"the spelling of null"})},
      SynonymKind::null);
}

}  // namespace metamorphic
