// A switch converts its labels to the promoted type of its subject. For a label of type `int` or `char`, so
// does `==`. The label must lie in the range of the subject's type, since C++ allows no narrowing there.

#include "languages/common/synonyms_switch.hpp"

#include <algorithm>
#include <functional>

#include "core/model/guard_switch.hpp"
#include "kinds/c.hpp"
#include "languages/c_family/outline.hpp"

namespace metamorphic::c {
namespace {

/// Whether a case defines a type or enumerators, as `enum { a } x;` does, which the later cases see too.
bool shares_type(Node choice) {
  const Node body = choice.child("body"_f);
  return body && std::ranges::any_of(body.descendants(), [&](Node part) {
           return part.is("field_declaration_list"_k, "enumerator_list"_k) &&
                  enclosing(part, "compound_statement"_k) == body;
         });
}

class FamilySwitches final : public SwitchRules {
 public:
  using TypeOf = std::function<Type(const Construct&)>;

  FamilySwitches(const FamilyUnit& unit, TypeOf type_of) : unit_(unit), type_of_(std::move(type_of)) {}

  [[nodiscard]] std::optional<CaseLabel> label(Node constant, const Construct& subject) const override {
    const Type type = type_of_(subject);
    // A type of unknown rank may be an enumeration, or of any width.
    std::optional<CaseLabel> whole = whole_label(constant.text(), type.rank <= Rank::small, type.is_unsigned);
    if (whole) whole->fits &= type.kind == ValueType::integer;
    return whole;
  }

  [[nodiscard]] const Guard* objection(const Construct& statement, const Construct& /*subject*/,
                                       bool /*has_default*/) const override {
    // These attributes need their switch, or are blanked in the tree and would be lost.
    const bool has_attribute = unit_.may_say_any(statement.span, {"fallthrough", "likely", "unlikely"});
    return first_objection(
        {{has_attribute, guards::fixed_form}, {shares_type(statement.node), guards::declaration}});
  }

 private:
  const FamilyUnit& unit_;
  TypeOf type_of_;
};

}  // namespace

void FamilyOutliner::add_switches(Outline& outline) {
  vouch_for_switches(outline, unit_,
                     FamilySwitches(unit_, [this](const Construct& subject) { return type_of(subject); }));
}

}  // namespace metamorphic::c
