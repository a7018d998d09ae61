// Puts an annotation into quotes, or takes it out.

#include "transforms/support/synonyms.hpp"
#include "transforms/support/triggers.hpp"

namespace metamorphic {

std::unique_ptr<Transform> make_quote_annotation() {
  return make_synonym_rewrite(
      {.name = "quote-annotation",
       .summary = "Puts an annotation into quotes, or takes it out",
       .soundness =
           "a type checker reads a quoted annotation as the bare one, and the program does not look at it",
       .aspects = {"spelling"},
       .guards = {&guards::annotations_read, &guards::evaluation_order, &guards::language_version},
       .examples = {{"seed.py", "def f(a: int):\n    return a\n", "def f(a: \"int\"):\n    return a\n"}},
       .trigger = triggers::always({"a quoted annotation"})},
      SynonymKind::quoted_annotation);
}

}  // namespace metamorphic
