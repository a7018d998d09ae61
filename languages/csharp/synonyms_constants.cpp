// A `const` of a literal's own type is a constant expression: it is converted, folded and interned as the
// literal is, and takes no storage. Code whose text the program can read has no constructs.

#include "languages/common/synonyms_constants.hpp"

#include "core/model/guard_switch.hpp"
#include "core/model/rewrite_guards.hpp"
#include "languages/csharp/outline.hpp"

namespace metamorphic::csharp {
namespace {

class CSharpConstants final : public ConstantRules {
 public:
  CSharpConstants(const Unit& unit, Typing& typing) : unit_(unit), typing_(typing) {}

  [[nodiscard]] std::string type_of(const Construct& literal) const override {
    return is_numeric(literal.type_name) || literal.type_name == "string" ? literal.type_name : "";
  }

  /// `nameof` reads a name, and after a sign the largest numbers have another type.
  [[nodiscard]] bool takes_either(const Construct& place) const override {
    const Construct& user = *with_parentheses(place).parent;
    return !user.is(Form::unary) && user.node.child("function"_f).text() != "nameof";
  }

  [[nodiscard]] std::optional<ConstantHome> home_for(const Construct& literal) const override {
    std::optional<ConstantHome> home = start_of_class_around(literal, [](Node body) {
      return body.is("declaration_list"_k) && body.parent().is("class_declaration"_k, "struct_declaration"_k);
    });
    if (!home) return home;
    // Another part of the class may get the same name.
    home->objection = first_objection({{shows_ranks(), guards::reflection},
                                       {has_modifier(home->neighbour->parent->node.parent(), "partial") ||
                                            home->neighbour->node.text().starts_with('#'),
                                        guards::no_room}});
    return home;
  }

  [[nodiscard]] std::optional<NamedLiteral> constant_in(const Construct& declaration) const override {
    const Node node = declaration.node;
    if (!node.is("field_declaration"_k, "local_declaration_statement"_k) || !has_modifier(node, "const") ||
        node.child_of_kind("attribute_list"_k))
      return std::nullopt;
    const Node declarator =
        node.child_of_kind("variable_declaration"_k).child_of_kind("variable_declarator"_k);
    const Node value = declarator.child_after("="_k);
    if (declarator.next_sibling() || !is_literal(value)) return std::nullopt;
    const bool is_seen = declaration.is_statement() ? !declaration.has(Trait::admits_locals) : shows_ranks();
    const bool is_outward = has_modifier(node, "public") || has_modifier(node, "internal") ||
                            has_modifier(node, "protected") ||
                            has_modifier(node.parent().parent(), "partial") ||
                            node.parent().parent().is("interface_declaration"_k);
    return NamedLiteral{declarator.child("name"_f), value, first_objection({{is_seen, guards::reflection}}),
                        !declaration.is_statement() && is_outward};
  }

  [[nodiscard]] bool gives(const Construct& use, Node value) const override {
    return typing_.binding_of(use.node) == use.binding && !type_of(use).empty() &&
           use.type_name == typing_.type_of(value);
  }

 private:
  /// The names that the compiler makes up hold the rank of a member, which a field above it changes.
  [[nodiscard]] bool shows_ranks() const {
    return unit_.reflects || unit_.sees_expression_trees || unit_.made_names.any_in(unit_.tree.root().span());
  }

  const Unit& unit_;
  Typing& typing_;
};

}  // namespace

void CSharpOutliner::add_constants(Outline& outline) {
  vouch_for_constants(outline, unit_, CSharpConstants(unit_, typing_),
                      {"const $1 $2 = $3;", "private const $1 $2 = $3;", "Constant"});
}

}  // namespace metamorphic::csharp
