// `new(a)` is `new T(a)` for the type `T` to which it is converted, or for what that type makes nullable. So
// the two are the same where that target is written, with the very text of `T`.

#include "languages/csharp/siblings.hpp"
#include "languages/csharp/synonyms.hpp"

namespace metamorphic::csharp {

void find_creation_forms(Node node, Voucher& voucher) {
  if (!node.is("object_creation_expression"_k, "implicit_object_creation_expression"_k)) return;
  const Unit& unit = voucher.unit;
  const Node target = without_question_mark(target_type_of(voucher, node));
  const Node type = node.child("type"_f);
  if (!target.is("identifier"_k, "generic_name"_k, "qualified_name"_k, "predefined_type"_k) ||
      (type && type.text() != target.text()))
    return;
  // For `Nullable<int>`, `new()` is 0 and not null. It takes no dynamic argument.
  const bool is_unclear =
      unit.without_alias(last_name_of(target)) == "Nullable" ||
      (unit.aliases.contains(target.text()) && unit.without_alias(target.text()).empty()) || unit.has_dynamic;
  const Offset start = node.child_of_kind("new"_k).span().end;
  if (!type) {
    const bool is_spread = target.text().find_first_of("/\n") != std::string_view::npos;
    return voucher.vouch({SynonymKind::initialiser, "explicit", "name the type in $1",
                          first_objection({{is_unclear, guards::unknown_type}, {is_spread, guards::layout}}),
                          replacing({start, start}, " " + std::string(target.text()))});
  }
  voucher.vouch({SynonymKind::initialiser, "implicit", "leave the type out of $1",
                 first_objection({{is_unclear, guards::unknown_type},
                                  {unit.siblings->language_version() < 9, guards::language_version}}),
                 replacing({start, type.span().end}, node.child("arguments"_f) ? "" : "()")});
}

}  // namespace metamorphic::csharp
