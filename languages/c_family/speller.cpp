#include "languages/c_family/speller.hpp"

#include <utility>

#include "languages/common/words.hpp"

namespace metamorphic::c {
namespace {

/// Words that compilers predefine, or that the grammar reads as more than names.
bool is_special(std::string_view name) {
  static const WordSet words("linux unix i386 defined main NULL TRUE FALSE noreturn offsetof assert errno");
  const bool is_reserved =
      name.size() > 1 && name[0] == '_' && (name[1] == '_' || (name[1] >= 'A' && name[1] <= 'Z'));
  return is_reserved || words.contains(name) || name.ends_with("_t") || has_part(name, "setjmp");
}

}  // namespace

FamilySpeller::FamilySpeller(FamilyUnit& unit)
    : source_(unit.source),
      includes_(unit.includes),
      pasted_(std::move(unit.pasted)),
      undeclared_(unit.undeclared.words()),
      possible_macros_(unit.macros.of_seed().possible_names()) {}

const Guard* FamilySpeller::objection_to_name(const NameTable& names, BindingId id,
                                              std::string_view name) const {
  return is_reserved(name) || is_taken(names, names.binding(id), name) ? &guards::reserved_name : nullptr;
}

bool FamilySpeller::is_predefined(std::string_view name) const {
  return is_reserved(name) || includes_->mentions(name);
}

bool FamilySpeller::is_reserved(std::string_view name) const {
  const bool may_be_macro = possible_macros_.contains(name) ||
                            includes_->macros().possible_names().contains(name) ||
                            undeclared_.contains(std::string(name));
  return may_be_macro || is_special(name) || is_keyword(name) || pasted_.may_be(name);
}

}  // namespace metamorphic::c
