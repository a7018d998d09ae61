// A switch compares with `===`, and evaluates its labels in order until one matches, as a chain does. But
// TypeScript finds a switch exhaustive, and never a chain, so one without `default` needs a subject that has
// more values than any labels.

#include "languages/common/synonyms_switch.hpp"

#include <algorithm>

#include "core/model/guard_switch.hpp"
#include "core/model/rewrite_guards.hpp"
#include "languages/javascript/outline.hpp"

namespace metamorphic::javascript {
namespace {

/// `LIMIT` or `Kind.Square`.
bool is_named_like_constant(Node node) {
  const std::string_view last = (node.is("member_expression"_k) ? node.child("property"_f) : node).text();
  while (node.is("member_expression"_k) && !is_optional_chain(node)) node = node.child("object"_f);
  return node.is("identifier"_k) && last.front() >= 'A' && last.front() <= 'Z';
}

class ScriptSwitches final : public SwitchRules {
 public:
  explicit ScriptSwitches(const Unit& unit) : unit_(unit) {}

  [[nodiscard]] std::optional<CaseLabel> label(Node constant, const Construct& /*subject*/) const override {
    const bool is_negative = operator_of(constant) == "-"_k && constant.is("unary_expression"_k) &&
                             constant.first_child().is("number"_k);
    if (!is_negative && !is_named_like_constant(constant) &&
        !constant.is("number"_k, "string"_k, "null"_k, "undefined"_k, "true"_k, "false"_k))
      return std::nullopt;
    const std::string key =
        constant.is("string"_k) ? "'" + std::string(unit_.string_at(constant)) : std::string(constant.text());
    // A global may be a getter.
    const bool is_quiet = !constant.is("identifier"_k) || own_effect(unit_, constant) <= Effect::faults;
    return CaseLabel{key, is_quiet && !narrows_more_in_test(constant), Operator::identical, "$1 === $2"};
  }

  [[nodiscard]] const Guard* objection(const Construct& statement, const Construct& subject,
                                       bool has_default) const override {
    const bool may_be_exhaustive = unit_.is_type_checked && !has_default && !is_wide(subject, statement.span);
    return first_objection({{may_be_exhaustive, guards::unknown_type}});
  }

 private:
  /// A comparison, unlike a case, takes `null` out of `unknown`, follows a constant's condition, and narrows
  /// both of its sides.
  [[nodiscard]] bool narrows_more_in_test(Node label) const {
    if (!unit_.is_type_checked) return false;
    const auto id = unit_.binding_of(label);
    const bool is_variable = id && unit_.names.binding(*id).kind != BindingKind::external &&
                             unit_.names.binding(*id).holds_value() &&
                             !(unit_.bindings[*id].plain && unit_.bindings[*id].constant);
    return is_variable || label.is("null"_k, "undefined"_k, "true"_k, "false"_k);
  }

  /// Whether it is declared as any number or any string, and no test around or above may have narrowed it.
  [[nodiscard]] bool is_wide(const Construct& subject, Span statement) const {
    if (!subject.binding) return false;
    const std::string_view type =
        unit_.only_declaration(*subject.binding).parent().child("type"_f).first_child().text();
    return (type == "number" || type == "string") &&
           std::ranges::none_of(unit_.bindings[*subject.binding].mentions, [&](Node mention) {
             const Node user = wrapped(mention).parent();
             return mention.span().begin < statement.begin &&
                    (is_equation(user) || user.is("switch_statement"_k, "arguments"_k));
           });
  }

  const Unit& unit_;
};

}  // namespace

void ScriptOutliner::add_switches(Outline& outline) const {
  vouch_for_switches(outline, unit_, ScriptSwitches(unit_));
}

}  // namespace metamorphic::javascript
