#include "languages/javascript/synonyms.hpp"

namespace metamorphic::javascript {

Voucher::Voucher(const Unit& of_file, const Primitives& values, const CheckerLimits& checker, Outline& result)
    : unit(of_file),
      primitives(values),
      types(checker.types()),
      references(checker.references()),
      outline(result) {
  for (const Node node : unit.tree.root().descendants()) {
    folds_constants |= unit.is_type_checked && node.is("enum_body"_k, "template_substitution"_k);
    if (unit.binding_of(node) && access_of(node) != Access::read) declared.insert(node.text());
    if (node.is("type_alias_declaration"_k, "interface_declaration"_k, "type_parameter"_k))
      declared.insert(node.child("name"_f).text());
  }
}

bool Voucher::is_free(std::string_view name) const {
  // Outside strict mode an `eval` may declare any name.
  return !declared.contains(name) && (unit.is_strict || !unit.scopes[NameTable::file].reflective);
}

bool Voucher::may_be_folded(Node node) const {
  const Node value =
      outermost(node, "binary_expression"_k, "unary_expression"_k, "parenthesized_expression"_k);
  return folds_constants &&
         (value.parent().is("template_substitution"_k) || value.parent().parent().child_of_kind("const"_k));
}

bool starts_statement(Node expression) {
  const Node statement = enclosing(expression, "expression_statement"_k);
  return statement && statement.span().begin == expression.span().begin;
}

void ScriptOutliner::add_synonyms(Outline& outline) {
  add_switches(outline);
  add_constants(outline);
  const Voucher file(unit_, primitives_, checker_, outline);
  add_global_names(file);
  add_import_forms(file);
  add_function_forms(file);
  add_templates(file);
  add_undefined_forms(file);
  if (!unit_.is_typescript) return;
  add_casts(file);
  add_annotations(file);
  add_array_types(file);
}

}  // namespace metamorphic::javascript
