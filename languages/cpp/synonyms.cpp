#include "languages/cpp/synonyms.hpp"

#include <utility>

namespace metamorphic::cpp {

CppSites::CppSites(const Unit& of_seed, NameTypes& declared, Outline& of_unit, TypeOf type_of_construct)
    : SynonymSites(of_seed, c::Dialect::cpp, declared, of_unit, std::move(type_of_construct)),
      cpp(of_seed),
      name_types(declared),
      lacks_scope(has_unseen_scope(of_seed, declared.index()) || of_seed.tree.root().has_error()),
      prints_heads(of_seed.uses("__PRETTY_FUNCTION__") || of_seed.uses("source_location")) {
  for (const Use& use : cpp.names.uses()) {
    if (cpp.is_local(use.binding) || (!use.spelled && use.scope > NameTable::file))
      local_words_.insert(cpp.names.binding(use.binding).name);
  }
}

bool CppSites::may_be_local(std::string_view word) const {
  return local_words_.contains(word) || cpp.rules.template_parameters.contains(word) ||
         cpp.macros.defines(word) || cpp.macro_words.contains(word) || cpp.pasted.may_be(word);
}

bool CppSites::may_be_declared(std::string_view word) const {
  const c::DeclarationIndex& index = types.index();
  return may_be_local(word) || index.declarators.contains(word) || index.tags.contains(word) ||
         index.other_names.contains(word) || cpp.lexicon.types.contains(word);
}

}  // namespace metamorphic::cpp
