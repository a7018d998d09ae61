// Exchanges two forms of one initialisation, such as T x = v and T x{v}.

#include "transforms/support/synonyms.hpp"
#include "transforms/support/triggers.hpp"

namespace metamorphic {

std::unique_ptr<Transform> make_respell_initializer() {
  return make_synonym_rewrite(
      {.name = "respell-initializer",
       .summary = "Exchanges two forms of one initialisation, such as T x = v and T x{v}",
       .soundness = "both forms make an object of the same type from the same values",
       .aspects = {"spelling"},
       .guards = {&guards::language_version, &guards::unknown_type},
       .examples = {{"seed.cpp", "int f(int a) {\n  int b = a;\n  return b;\n}\n",
                     "int f(int a) {\n  int b{a};\n  return b;\n}\n"}},
       .trigger = triggers::always({"the form of an initialisation"})},
      SynonymKind::initialiser);
}

}  // namespace metamorphic
