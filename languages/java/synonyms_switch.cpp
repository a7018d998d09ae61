// A switch on an `int`, or on a narrower type whose range holds the labels, compares as `==` does. One on a
// string compares as `subject.equals(label)` does, and both throw for null. The subject must be no constant,
// or the conditions would decide which variables count as assigned.

#include "languages/common/synonyms_switch.hpp"

#include "core/model/guard_switch.hpp"
#include "core/model/rewrite_guards.hpp"
#include "languages/java/outline.hpp"

namespace metamorphic::java {
namespace {

class JavaSwitches final : public SwitchRules {
 public:
  JavaSwitches(const Unit& unit, Typing& typing, Constants& constants)
      : unit_(unit), typing_(typing), constants_(constants) {}

  [[nodiscard]] bool compares(const Construct& test) const override {
    return SwitchRules::compares(test) || (test.is(Form::call) && test.children[0]->part == Part::object &&
                                           test.node.child("name"_f).text() == "equals");
  }

  [[nodiscard]] std::optional<CaseLabel> label(Node constant, const Construct& subject) const override {
    const std::string& type = typing_.type_of(subject.node);
    if (const std::optional<CaseLabel> text = string_label(constant.text());
        text && constant.is("string_literal"_k))
      return CaseLabel{text->key, type == "String", Operator::none, "$1.equals($2)"};
    std::optional<CaseLabel> whole = whole_label(constant.text(), type != "int", false);
    if (whole) whole->fits &= is_integral(type) && type != "long";
    return whole;
  }

  [[nodiscard]] const Guard* objection(const Construct& /*statement*/, const Construct& subject,
                                       bool /*has_default*/) const override {
    // The message of a `NullPointerException` names the method, and a switch on strings takes locals.
    return first_objection({{constants_.may_be_constant(subject.node), guards::context},
                            {unit_.reads_messages && subject.type == ValueType::text, guards::context}});
  }

 private:
  const Unit& unit_;
  Typing& typing_;
  Constants& constants_;
};

}  // namespace

void JavaOutliner::add_switches(Outline& outline) {
  vouch_for_switches(outline, unit_, JavaSwitches(unit_, typing_, constants_));
}

}  // namespace metamorphic::java
