// Exchanges the type of a local and var or auto.

#include "transforms/support/synonyms.hpp"
#include "transforms/support/triggers.hpp"

namespace metamorphic {

std::unique_ptr<Transform> make_infer_type() {
  return make_synonym_rewrite(
      {.name = "infer-type",
       .summary = "Exchanges the type of a local and var or auto",
       .soundness = "the compiler infers the very type that was written",
       .aspects = {"spelling"},
       .guards = {&guards::context, &guards::language_version, &guards::unknown_type},
       .examples = {{"seed.java", "class C {\n  int f() {\n    int a = 1;\n    return a;\n  }\n}\n",
                     "class C {\n  int f() {\n    var a = 1;\n    return a;\n  }\n}\n"}},
       .trigger = triggers::always({"an inferred type"})},
      SynonymKind::inferred_type);
}

}  // namespace metamorphic
