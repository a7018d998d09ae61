// Exchanges a chain of ifs and a switch or a match.

#include "transforms/support/synonyms.hpp"
#include "transforms/support/triggers.hpp"

namespace metamorphic {

std::unique_ptr<Transform> make_if_to_switch() {
  return make_synonym_rewrite(
      {.name = "if-to-switch",
       .summary = "Exchanges a chain of ifs and a switch or a match",
       .soundness = "the same value is compared with the same distinct constants, and the same arm runs",
       .aspects = {"spelling", "size", "layout"},
       .guards = {&guards::unknown_type, &guards::evaluation_order, &guards::context, &guards::jump,
                  &guards::entry_point, &guards::declaration, &guards::no_room, &guards::language_version},
       .examples = {{"seed.c",
                     "int f(int a) {\n  if (a == 1 || a == 2) {\n    return 10;\n  } else {\n    return "
                     "20;\n  }\n}\n",
                     "int f(int a) {\n  switch (a) {\n    case 1:\n    case 2:\n      return 10;\n    "
                     "default:\n      return 20;\n  }\n}\n"},
                    {"seed.py", "def f(a):\n    if a is None:\n        return 0\n    return a\n",
                     "def f(a):\n    match a:\n        case None:\n            return 0\n    return a\n"}},
       .trigger = triggers::always({triggers::switch_statement})},
      SynonymKind::switch_);
}

}  // namespace metamorphic
