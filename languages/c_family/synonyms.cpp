#include "languages/c_family/synonyms.hpp"

#include <algorithm>
#include <utility>

#include "kinds/c.hpp"

namespace metamorphic::c {

bool is_before_cpp11(const Macros& macros) {
  return std::ranges::any_of(macros.definitions("__cplusplus"),
                             [](const Directive* own) { return text_at(own->tokens, 2) == "199711L"; });
}

bool may_be_generic(const FamilyUnit& unit, Node node) {
  return static_cast<bool>(enclosing_if(node, [&](Node outer) {
    if (!outer.is("function_definition"_k, "lambda_expression"_k)) return outer.is("template_declaration"_k);
    return outer.child("template_parameters"_f) || unit.says(outer.child("declarator"_f).span(), "auto");
  }));
}

SynonymSites::SynonymSites(const FamilyUnit& of_seed, Dialect dialect, DeclaredTypes& declared,
                           Outline& of_unit, TypeOf type_of_construct)
    : unit(of_seed),
      is_cpp(dialect == Dialect::cpp),
      has_cpp11(is_cpp && !is_before_cpp11(unit.macros)),
      types(declared),
      outline(of_unit),
      type_of(std::move(type_of_construct)),
      around_(unit.tree.records().size()),
      in_macro_(unit.code.size()) {
  for (const Construct& construct : outline.constructs) around_[construct.node.index()] = &construct;
  for (std::size_t index = 1; index < around_.size(); ++index) {
    if (around_[index] == nullptr) around_[index] = around_[unit.tree.records()[index].parent];
  }
  for (std::size_t index = 0, until = 0; index < unit.code.size(); ++index) {
    if (const MacroTraits* macro = unit.macros.traits(unit.code[index]))
      until = std::max(until, end_of_call(unit.code, index, *macro) + 1);
    in_macro_[index] = index < until;
  }
  for (const Directive& directive : unit.directives) {
    if (directive.name().starts_with("include")) includes_end_ = directive.span.end;
  }
}

bool SynonymSites::touches_macro(Span span) const {
  return !unit.directives_in(span).empty() ||
         std::ranges::any_of(unit.tokens({unit.annotated_begin(span), span.end}),
                             [&](const Token& token) { return in_macro_[unit.index_of(token)]; });
}

bool SynonymSites::has_undeclared_word(Span span) const {
  return std::ranges::any_of(unit.tokens(span), [&](const Token& token) {
    return unit.undeclared.words().contains(std::string(token.text));
  });
}

void SynonymSites::respell(const Construct& site, const Direction& direction, Replacement replacement,
                           const Guard* objection) {
  // Outside functions, no pin tells of these.
  if (site.node.has_error()) objection = &guards::not_understood;
  if (site.is(Form::other) && unit.undeclared.any_in_definition(site.span)) objection = &guards::in_macro;
  if (objection != nullptr) {
    return outline.vouch(site,
                         {direction.kind, std::string(direction.argument), direction.description, objection,
                          [one = std::move(replacement)](Pen& pen) { pen.replace(one.target, one.text); }});
  }
  Batch& batch = batches_[{site.index, direction.kind, direction.argument}];
  batch.direction = direction;
  // One type may lie inside another.
  if (batch.replacements.empty() || batch.replacements.back().target.end <= replacement.target.begin)
    batch.replacements.push_back(std::move(replacement));
}

void SynonymSites::finish() {
  for (auto& [key, batch] : batches_) {
    const Direction& direction = batch.direction;
    outline.vouch(outline.constructs[std::get<0>(key)],
                  {direction.kind, std::string(direction.argument), direction.description, nullptr,
                   [all = std::move(batch.replacements)](Pen& pen) {
                     for (const Replacement& one : all) pen.replace(one.target, one.text);
                   }});
  }
}

}  // namespace metamorphic::c
