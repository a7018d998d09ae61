// Exchanges a using declaration and a using statement.

#include "transforms/support/synonyms.hpp"
#include "transforms/support/triggers.hpp"

namespace metamorphic {

std::unique_ptr<Transform> make_respell_using() {
  return make_synonym_rewrite(
      {.name = "respell-using",
       .summary = "Exchanges a using declaration and a using statement",
       .soundness = "the resource is disposed of at the same point, on every path",
       .aspects = {"spelling", "size", "layout"},
       .guards = {&guards::lifetime, &guards::declaration, &guards::entry_point, &guards::no_room,
                  &guards::language_version, &guards::spelling_observed},
       .examples =
           {{"Seed.cs", "class C {\n  void F() {\n    using var r = Open();\n    r.Read();\n  }\n}\n",
             "class C {\n  void F() {\n    using (var r = Open())\n    {\n      r.Read();\n    }\n  }\n}\n"}},
       .trigger = triggers::always({"the form of a using"})},
      SynonymKind::resource_scope);
}

}  // namespace metamorphic
