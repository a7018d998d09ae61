// A final variable of a literal's own type is a constant expression (JLS 15.29): it is narrowed, folded and
// interned as the literal is, and to read it initialises no class. A private static field is no part of the
// serial version.

#include "languages/common/synonyms_constants.hpp"

#include "core/model/guard_switch.hpp"
#include "languages/java/outline.hpp"

namespace metamorphic::java {
namespace {

class JavaConstants final : public ConstantRules {
 public:
  JavaConstants(const Unit& unit, Typing& typing) : unit_(unit), typing_(typing) {}

  [[nodiscard]] std::string type_of(const Construct& literal) const override {
    const std::string& type = typing_.type_of(literal.node);
    return is_numeric(type) || type == "String" ? type : "";
  }

  [[nodiscard]] bool takes_either(const Construct& /*place*/) const override { return true; }

  [[nodiscard]] std::optional<ConstantHome> home_for(const Construct& literal) const override {
    std::optional<ConstantHome> home = start_of_class_around(
        literal, [](Node body) { return body.is("class_body"_k) && body.parent().parent().is("program"_k); });
    if (home) home->objection = first_objection({{sees_fields(), guards::reflection}});
    return home;
  }

  [[nodiscard]] std::optional<NamedLiteral> constant_in(const Construct& declaration) const override {
    const Node node = declaration.node;
    const bool is_field = node.is("field_declaration"_k) && has_modifier(node, "static"_k);
    if (!is_field && !(declaration.is(Form::declaration) && declaration.part == Part::statement))
      return std::nullopt;
    const Node declarator = node.child("declarator"_f);
    const Node value = declarator.child("value"_f);
    if (!has_modifier(node, "final"_k) || is_annotated(node) || declarator.next_sibling() ||
        type_of_literal(value) == ValueType::unknown)
      return std::nullopt;
    const bool is_outward =
        !has_modifier(node, "private"_k) || declarator.child("name"_f).text() == "serialVersionUID";
    // Without debug information, the message of a `NullPointerException` numbers the locals.
    return NamedLiteral{
        declarator.child("name"_f), value,
        first_objection({{is_field ? sees_fields() : unit_.reads_messages, guards::reflection}}),
        is_field && is_outward};
  }

  [[nodiscard]] bool gives(const Construct& use, Node value) const override {
    const std::string type = type_of(use);
    return typing_.variable_of(use.node) == use.binding && !type.empty() && type == typing_.type_of(value);
  }

 private:
  [[nodiscard]] bool sees_fields() const { return unit_.reflects_on_members || unit_.lists_members; }

  const Unit& unit_;
  Typing& typing_;
};

}  // namespace

void JavaOutliner::add_constants(Outline& outline) {
  vouch_for_constants(outline, unit_, JavaConstants(unit_, typing_),
                      {"final $1 $2 = $3;", "private static final $1 $2 = $3;"});
}

}  // namespace metamorphic::java
