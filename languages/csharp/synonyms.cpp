#include "languages/csharp/synonyms.hpp"

#include "languages/csharp/siblings.hpp"

namespace metamorphic::csharp {

Voucher::Voucher(const Unit& of_file, Typing& types, Outline& outline)
    : unit(of_file),
      typing(types),
      imports_only_library(!unit.siblings->is_project()),
      tracks_null(unit.siblings->tracks_null() || has_word(unit.tree.text(), "nullable")),
      outline_(outline) {
  for (const std::string_view word : {"FormattableString", "IFormattable", "InterpolatedStringHandler"})
    sees_interpolation |= has_part(unit.tree.text(), word) || unit.siblings->mention(word);
  for (Construct& construct : outline.constructs) constructs_[construct.node.index()] = &construct;
  for (const Binding& binding : unit.names.bindings()) {
    if (binding.kind != BindingKind::external) ++declarations_[binding.name];
  }
  for (const Node node : unit.tree.root().descendants()) note(node);
}

void Voucher::note(Node node) {
  if (is_misread(node) || misleads_scopes(node)) doubts_.add(node);
  if (node.is("struct_declaration"_k, "enum_declaration"_k))
    value_types.insert(name_of(node.child("name"_f)));
  if (node.is("namespace_declaration"_k, "file_scoped_namespace_declaration"_k)) {
    for (const std::string_view word : words_in(node.child("name"_f).text())) ++declarations_[word];
  }
  if (!node.is("using_directive"_k)) return;
  const std::string_view name = last_operand(node).text();
  const bool is_plain = !node.child("name"_f) && !node.child_of_kind("static"_k);
  // As in `System.Windows.Shapes.Path` and `System.Runtime.Intrinsics.X86.Aes`.
  const bool has_namesakes =
      name.starts_with("System.Windows") || name.starts_with("System.Runtime.Intrinsics");
  imports_only_library &= is_plain && !has_namesakes && (name == "System" || name.starts_with("System."));
  imports_anything = true;
  // After `namespace N;`, a directive lies in that namespace.
  const bool is_at_top = node.parent().is("compilation_unit"_k) &&
                         (last_import ? last_import.next_sibling() : node.parent().first_child()) == node;
  if (is_at_top) last_import = node;
  if (is_at_top && is_plain) imports.insert(name);
}

void Voucher::run() {
  Span skipped;
  for (const Node node : unit.tree.root().descendants()) {
    // A directive does not see what the others import.
    if (node.is("using_directive"_k, "preproc_line"_k, "preproc_pragma"_k)) skipped = node.span();
    if (skipped.contains(node.span())) continue;
    enter(node);
    for (const auto find :
         {find_body_forms, find_creation_forms, find_inert_casts, find_inferred_types, find_null_tests,
          find_nullable_forms, find_own_calls, find_qualified_types, find_string_forms, find_using_forms})
      find(node, *this);
  }
}

void Voucher::enter(Node node) {
  node_ = node;
  const bool is_whole_known = unit.closed_world && !unit.sees_expression_trees;
  const bool may_be_tree =
      node.is("lambda_expression"_k)
          ? !node.child("body"_f).is("block"_k) && conversion_of(*this, node) == Conversion::maybe_tree
          : node.is("query_expression"_k) && !is_whole_known;
  if (may_be_tree) tree_until_ = std::max(tree_until_, node.span().end);

  if (bar_ != nullptr && node.span().begin < bar_until_) return;
  // Where the outline reaches, it has pinned what the grammar misreads.
  const bool leaves_outline = construct_of(node) == nullptr && construct_of(node.parent()) != nullptr;
  const bool is_doubted = node.has_error() || node.is("preproc_if"_k, "preproc_if_in_attribute_list"_k) ||
                          (leaves_outline && doubts_.any_in(node.span()));
  bar_ =
      first_objection({{is_doubted, guards::not_understood},
                       {unit.quotes(node) || unit.quoting_methods.contains(""), guards::spelling_observed}});
  bar_until_ = node.span().end;
}

/// A node that the outline lacks gets a construct without traits. No parent lists it, so other transforms
/// see the code as they did.
const Construct& Voucher::site() {
  const Node known = enclosing_if(node_, [&](Node outer) { return constructs_.contains(outer.index()); });
  Construct* around = constructs_.at(known.index());
  if (known == node_) return *around;
  Construct& added = outline_.constructs.emplace_back(
      Construct{.index = static_cast<std::uint32_t>(outline_.constructs.size()),
                .rank = static_cast<std::uint32_t>(around->children.size()),
                .node = node_,
                .span = node_.code_span(),
                .pin = around->pin,
                .parent = around});
  added.set(Trait::anchored, unit.touches_directive(added.span));
  constructs_[node_.index()] = &added;
  return added;
}

void Voucher::vouch(Synonym synonym) {
  if (bar_ != nullptr) synonym.objection = bar_;
  outline_.vouch(site(), std::move(synonym));
}

const Construct* Voucher::construct_of(Node node) const {
  const auto found = node ? constructs_.find(node.index()) : constructs_.end();
  return found != constructs_.end() ? found->second : nullptr;
}

int Voucher::declarations_of(std::string_view name) const {
  const auto found = declarations_.find(name);
  return found != declarations_.end() ? found->second : 0;
}

bool Voucher::is_taken(std::string_view name) const {
  return declarations_.contains(name) || unit.type_names.contains(name) || unit.member_names.contains(name) ||
         unit.aliases.contains(name);
}

std::string Voucher::rooted(std::string_view name) const {
  return (unit.siblings->is_project() || is_taken("System") ? "global::" : "") + std::string(name);
}

}  // namespace metamorphic::csharp
