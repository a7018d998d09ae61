// Exchanges a using declaration and a using statement.

#include "transforms/support/synonyms.hpp"
#include "transforms/support/triggers.hpp"

namespace metamorphic {

std::unique_ptr<Transform> make_respell_using() {
  return make_synonym_rewrite({.name = "respell-using",
                               .summary = "Exchanges a using declaration and a using statement",
                               .soundness = "the resource is disposed of at the same point, on every path",
                               .aspects = {"spelling", "size", "layout"},
                               .guards = {},
                               .examples = {{"Seed.cs", "", ""}},
                               .trigger = triggers::always({"the form of a using"})},
                              SynonymKind::resource_scope);
}

}  // namespace metamorphic
