#include "languages/java/synonyms.hpp"

#include "languages/java/outline.hpp"

namespace metamorphic::java {
namespace {

constexpr int max_alike_steps = 6;
/// What a seed is taken for if it belongs to no project.
constexpr int usual_release = 17;

int release_needed_by(Node node) {
  if (node.is("record_declaration"_k, "type_pattern"_k, "record_pattern"_k) ||
      (node.is("instanceof_expression"_k) && node.child("name"_f)))
    return 16;
  if (node.is("string_literal"_k) && node.text().starts_with(R"(""")")) return 15;
  if (node.is("switch_rule"_k)) return 14;
  return node.is("type_identifier"_k) && node.text() == "var" ? 10 : 0;
}

}  // namespace

Voucher::Voucher(const Unit& of_file, Typing& its_typing, Outline& outline)
    : unit(of_file), typing(its_typing), catalogue(of_file), outline_(outline) {
  for (const Construct& construct : outline.constructs) constructs_[construct.node.index()] = &construct;
  const Node file = unit.tree.root();
  if (unit.stands_alone || !file.child_of_kind("package_declaration"_k)) least_release_ = usual_release;
  for (const Node node : file.descendants())
    least_release_ = std::max(least_release_, release_needed_by(node));
}

const Construct& Voucher::construct_at(Node node) const {
  return *constructs_.at(
      enclosing_if(node, [&](Node outer) { return constructs_.contains(outer.index()); }).index());
}

void Voucher::vouch(Node node, Synonym synonym) {
  const Construct* site = &construct_at(node);
  if (site->node != node) {
    Construct& parent = outline_.constructs[site->index];
    site = &outline_.constructs.emplace_back(
        Construct{.index = static_cast<std::uint32_t>(outline_.constructs.size()),
                  .rank = static_cast<std::uint32_t>(parent.children.size()),
                  .node = node,
                  .span = node.code_span(),
                  .pin = parent.pin,
                  .parent = &parent});
    constructs_[node.index()] = site;
  }
  outline_.vouch(*site, std::move(synonym));
}

bool Voucher::wants_more(Node node, std::string_view what) {
  std::string key(what);
  for (const Node outer : {node, node.parent(), node.parent().parent()})
    key += " " + std::to_string(static_cast<unsigned>(Symbol(outer.kind())));
  return ++counts_[key] <= max_alike_steps;
}

void JavaOutliner::add_synonyms(Outline& outline) {
  add_switches(outline);
  add_constants(outline);
  // Text that did not parse may declare anything.
  if (unit_.disguise || unit_.tree.root().has_error()) return;
  Voucher voucher(unit_, typing_, outline);
  for (const auto add_kind :
       {add_inert_casts, add_lambda_bodies, add_method_references, add_anonymous_classes, add_initialisers,
        add_text_blocks, add_inferred_types, add_array_brackets, add_imported_names, add_own_names})
    add_kind(voucher);
}

}  // namespace metamorphic::java
