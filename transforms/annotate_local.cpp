// Gives a local variable an annotation of its type, or takes it away.

#include "transforms/support/synonyms.hpp"
#include "transforms/support/triggers.hpp"

namespace metamorphic {

std::unique_ptr<Transform> make_annotate_local() {
  return make_synonym_rewrite(
      {.name = "annotate-local",
       .summary = "Gives a local variable an annotation of its type, or takes it away",
       .soundness = "the annotation of a local is never evaluated, and its type admits every value that the "
                    "variable gets",
       .aspects = {"spelling"},
       .guards = {&guards::annotations_read, &guards::language_version, &guards::no_room,
                  &guards::unknown_type},
       .examples = {{"seed.py", "def f():\n    a = \"x\"\n    return a\n",
                     "def f():\n    a: str = \"x\"\n    return a\n"}},
       .trigger = triggers::always({"an annotation on a variable"})},
      SynonymKind::local_annotation);
}

}  // namespace metamorphic
