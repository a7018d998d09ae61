// Wraps an expression in a cast or a type assertion that changes nothing, or unwraps it.

#include "transforms/support/synonyms.hpp"
#include "transforms/support/triggers.hpp"

namespace metamorphic {

std::unique_ptr<Transform> make_inert_cast() {
  return make_synonym_rewrite(
      {.name = "inert-cast",
       .summary = "Wraps an expression in a cast or a type assertion that changes nothing, or unwraps it",
       .soundness =
           "the expression already has that type, so no value is converted and no other overload is chosen",
       .aspects = {"spelling", "parentheses"},
       .guards = {&guards::context, &guards::language_version, &guards::unknown_type},
       .examples = {{"seed.java", "class C {\n  long f(int a) {\n    return a;\n  }\n}\n",
                     "class C {\n  long f(int a) {\n    return (int) a;\n  }\n}\n"}},
       .trigger = triggers::always({"a cast that changes nothing"})},
      SynonymKind::inert_cast);
}

}  // namespace metamorphic
