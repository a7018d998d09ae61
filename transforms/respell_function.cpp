// Exchanges lambda, method reference and anonymous class, arrow and function, or expression and block body.

#include "transforms/support/synonyms.hpp"
#include "transforms/support/triggers.hpp"

namespace metamorphic {

std::unique_ptr<Transform> make_respell_function() {
  return make_synonym_rewrite(
      {.name = "respell-function",
       .summary = "Exchanges lambda, method reference and anonymous class, arrow and "
                  "function, or expression and block body",
       .soundness = "a call runs the same code with the same arguments, and the "
                    "program uses nothing in which the forms differ",
       .aspects = {"spelling", "size"},
       .guards = {&guards::context, &guards::evaluation_order, &guards::function_kind,
                  &guards::language_version, &guards::other_meaning, &guards::reflection,
                  &guards::spelling_observed, &guards::unknown_type},
       .examples = {{"seed.js", "export const f = (a) => a + 1;\n",
                     "export const f = (a) => { return a + 1; };\n"}},
       .trigger = triggers::always({"the form of a function"})},
      SynonymKind::function_form);
}

}  // namespace metamorphic
