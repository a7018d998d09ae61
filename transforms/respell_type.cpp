// Exchanges two spellings of one type, such as Optional[T] and T | None.

#include "transforms/support/synonyms.hpp"
#include "transforms/support/triggers.hpp"

namespace metamorphic {

std::unique_ptr<Transform> make_respell_type() {
  return make_synonym_rewrite(
      {.name = "respell-type",
       .summary = "Exchanges two spellings of one type, such as Optional[T] and T | None",
       .soundness = "the language defines the two spellings to be one type",
       .aspects = {"spelling"},
       .guards = {&guards::annotations_read, &guards::language_version, &guards::other_meaning,
                  &guards::reflection, &guards::spelling_observed, &guards::unknown_type},
       .examples = {{"seed.py",
                     "from typing import Optional, Union\ndef f(a: Optional[int]):\n    return a\n",
                     "from typing import Union\ndef f(a: Union[int, None]):\n    return a\n"}},
       .trigger = triggers::always({"the spelling of a type"})},
      SynonymKind::type_spelling);
}

}  // namespace metamorphic
