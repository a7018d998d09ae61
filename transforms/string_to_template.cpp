// Exchanges a string and a template with the same text.

#include "transforms/support/synonyms.hpp"
#include "transforms/support/triggers.hpp"

namespace metamorphic {

std::unique_ptr<Transform> make_string_to_template() {
  return make_synonym_rewrite(
      {.name = "string-to-template",
       .summary = "Exchanges a string and a template with the same text",
       .soundness = "the template gives the same string, and evaluates the same parts in the same order",
       .aspects = {"spelling"},
       .guards = {&guards::context, &guards::language_version, &guards::spelling_observed,
                  &guards::unknown_type},
       .examples = {{"seed.js", "export const f = () => \"a\";\n", "export const f = () => `a`;\n"}},
       .trigger = triggers::always({"a template"})},
      SynonymKind::template_);
}

}  // namespace metamorphic
