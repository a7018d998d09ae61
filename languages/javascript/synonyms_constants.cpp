// A `const` without an annotation has the value of its literal, and for TypeScript the same widening type. It
// must be initialised before any use, so one for the whole module comes before all that runs.

#include "languages/common/synonyms_constants.hpp"

#include <algorithm>

#include "core/model/guard_switch.hpp"
#include "core/model/rewrite_guards.hpp"
#include "languages/javascript/outline.hpp"

namespace metamorphic::javascript {
namespace {

class ScriptConstants final : public ConstantRules {
 public:
  ScriptConstants(const Unit& unit, const Construct& file) : unit_(unit) {
    const auto first = std::ranges::find_if(file.children, [](const Construct* statement) {
      const Node node = statement->node;
      return !node.is("import_statement"_k, "hash_bang_line"_k) &&
             !(node.is("expression_statement"_k) && node.first_child().is("string"_k));
    });
    if (first == file.children.end()) return;
    // In a cycle of imports, another module may call a function before this one has run.
    const bool imports = std::ranges::any_of(file.node.children(), [](Node statement) {
      return statement.is("import_statement"_k) || statement.child("source"_f);
    });
    // At the top of a script it would be a global, and ES5 has no `const`.
    const bool has_room = !unit.is_global_script && !unit.file_name.ends_with(".es5.js") &&
                          (*first)->pin == nullptr && !unit.scopes[NameTable::file].reflective;
    const bool has_own_type = unit.is_type_checked && is_documented(unit.tree, (*first)->span);
    home_ = {.neighbour = *first,
             .objection = first_objection(
                 {{!has_room || has_own_type, guards::no_room},
                  {imports && file.node.child_of_kind("export_statement"_k), guards::evaluation_order}})};
  }

  [[nodiscard]] std::string type_of(const Construct& literal) const override {
    return literal.node.is("number"_k, "string"_k) ? "const" : "";
  }

  [[nodiscard]] bool takes_either(const Construct& place) const override {
    return place.has(Trait::replaceable);
  }

  [[nodiscard]] std::optional<ConstantHome> home_for(const Construct& /*literal*/) const override {
    return home_;
  }

  [[nodiscard]] std::optional<NamedLiteral> constant_in(const Construct& declaration) const override {
    const Node declarator = declaration.node.first_child();
    if (!declaration.is(Form::declaration) || declaration.part != Part::statement ||
        !declaration.node.child_of_kind("const"_k) || declarator.next_sibling() ||
        !declarator.child("name"_f).is("identifier"_k) ||
        !declarator.child("value"_f).is("number"_k, "string"_k))
      return std::nullopt;
    const bool is_transparent = declaration.children.back()->has(Trait::transparent);
    return NamedLiteral{declarator.child("name"_f), declarator.child("value"_f),
                        first_objection({{!is_transparent, guards::unknown_type}})};
  }

  [[nodiscard]] bool gives(const Construct& use, Node /*value*/) const override {
    return own_effect(unit_, use.node) <= Effect::reads_shared;
  }

 private:
  const Unit& unit_;
  std::optional<ConstantHome> home_;
};

}  // namespace

void ScriptOutliner::add_constants(Outline& outline) const {
  vouch_for_constants(outline, unit_, ScriptConstants(unit_, outline.constructs.front()),
                      {"$1 $2 = $3;", "$1 $2 = $3;"});
}

}  // namespace metamorphic::javascript
