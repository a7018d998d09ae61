#pragma once

#include "languages/c_family/synonyms.hpp"
#include "languages/cpp/typing.hpp"

namespace metamorphic::cpp {

/// Adds what C++ knows of names. Lookup outside functions is not modelled, so a name may change its spelling
/// only if the whole file gives it one meaning.
class CppSites final : public c::SynonymSites {
 public:
  CppSites(const Unit& of_seed, NameTypes& declared, Outline& of_unit, TypeOf type_of_construct);

  /// Whether a function, a template's head or a macro may declare a word, or use it unseen.
  [[nodiscard]] bool may_be_local(std::string_view word) const;
  /// The same, or whether the seed declares it in any other way.
  [[nodiscard]] bool may_be_declared(std::string_view word) const;

  const Unit& cpp;
  NameTypes& name_types;
  /// Whether a class or a header that is not in sight may have namesakes of any name.
  bool lacks_scope;
  /// Whether the program may print the head of a function as it is written.
  bool prints_heads;

 private:
  Words local_words_;
};

void add_qualifications(CppSites& sites);
void add_library_qualifications(CppSites& sites);
void add_inferred_types(CppSites& sites);
void add_initialiser_forms(CppSites& sites);
void add_declaration_forms(CppSites& sites);

}  // namespace metamorphic::cpp
