// Writes a name with or without its module, package or namespace.

#include "transforms/support/synonyms.hpp"
#include "transforms/support/triggers.hpp"

namespace metamorphic {

std::unique_ptr<Transform> make_qualify_name() {
  return make_synonym_rewrite(
      {.name = "qualify-name",
       .summary = "Writes a name with or without its module, package or namespace",
       .soundness = "both spellings reach the same declaration, and nothing gives either another meaning",
       .aspects = {"spelling"},
       .guards = {&guards::evaluation_order, &guards::function_kind, &guards::hidden_use,
                  &guards::language_version, &guards::other_meaning, &guards::reflection,
                  &guards::spelling_observed, &guards::unknown_type},
       .examples = {{"seed.java", "class C {\n  String s;\n}\n", "class C {\n  java.lang.String s;\n}\n"}},
       .trigger = triggers::always({"a qualified name"})},
      SynonymKind::qualification);
}

}  // namespace metamorphic
