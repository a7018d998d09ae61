// A switch on an integer, a character or a string compares as `==` does, and takes null to `default`. The
// subject must be no constant, or the compiler would know which arm runs.

#include "languages/common/synonyms_switch.hpp"

#include "core/model/guard_switch.hpp"
#include "core/model/rewrite_guards.hpp"
#include "languages/csharp/outline.hpp"

namespace metamorphic::csharp {
namespace {

class CSharpSwitches final : public SwitchRules {
 public:
  explicit CSharpSwitches(Typing& typing) : typing_(typing) {}

  [[nodiscard]] std::optional<CaseLabel> label(Node constant, const Construct& subject) const override {
    const std::string& type = subject.type_name;
    const Node literal = constant.is("constant_pattern"_k) ? constant.first_child() : constant;
    if (literal.is("null_literal"_k)) return CaseLabel{"null", type == "string"};
    if (literal.is("string_literal"_k)) {
      std::optional<CaseLabel> text = string_label(literal.text());
      if (text) text->fits = type == "string";
      return text;
    }
    const bool is_wide = type == "int" || type == "uint" || type == "long" || type == "ulong";
    std::optional<CaseLabel> whole = whole_label(literal.text(), !is_wide, type.starts_with('u'));
    if (whole) whole->fits &= is_integral(type) && (type == "char") == literal.is("character_literal"_k);
    return whole;
  }

  [[nodiscard]] const Guard* objection(const Construct& /*statement*/, const Construct& subject,
                                       bool /*has_default*/) const override {
    return first_objection({{typing_.may_be_constant(subject.node), guards::context}});
  }

 private:
  Typing& typing_;
};

}  // namespace

void CSharpOutliner::add_switches(Outline& outline) {
  vouch_for_switches(outline, unit_, CSharpSwitches(typing_));
}

}  // namespace metamorphic::csharp
