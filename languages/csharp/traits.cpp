// What holds of members, statements and declarators.

#include "languages/csharp/outline.hpp"

namespace metamorphic::csharp {

void CSharpOutliner::judge(Construct& construct) {
  BraceOutliner::judge(construct);
  if (construct.parent != nullptr && unit_.touches_directive(construct.span)) construct.set(Trait::anchored);
}

void CSharpOutliner::judge_member(Construct& member) {
  const Node node = member.node;
  if (node.is("this"_k, "base"_k)) {
    member.effect = Effect::reads_shared;
    member.precedence = tightest;
  }
  // The parts of a type initialise their fields in order, and COM finds the methods of an interface by
  // theirs.
  const bool is_passive =
      (node.is("method_declaration"_k, "constructor_declaration"_k) || declares_type(node)) &&
      !has_modifier(node, "partial") &&
      !(node.parent().parent().is("interface_declaration"_k) &&
        node.parent().parent().child_of_kind("attribute_list"_k)) &&
      node.text().find("ModuleInitializer") == std::string_view::npos;
  const bool is_import = node.is("using_directive"_k) && !node.child_of_kind("global"_k);
  // No type may come before an import.
  const bool follows_import = member.previous() != nullptr && member.previous()->node.is("using_directive"_k);
  // Only anonymous types are numbered across types.
  const bool is_ranked = !declares_type(node) || unit_.anonymous_types.any_in(node.span());
  const bool shows_rank =
      unit_.reflects || unit_.sees_expression_trees || (is_ranked && unit_.made_names.any_in(node.span()));
  member.set(Trait::inert, is_import || (is_passive && !follows_import && !shows_rank));
  member.set(Trait::hoisted);
}

void CSharpOutliner::judge_statement(Construct& statement) {
  const Node node = statement.node;
  const bool is_loop = node.is("while_statement"_k, "do_statement"_k, "for_statement"_k);
  statement.set(Trait::completes,
                completes_by_parts(statement, is_loop && typing_.may_be_decided(node.child("condition"_f))));
  if (node.is("using_statement"_k, "lock_statement"_k, "checked_statement"_k))
    statement.set(Trait::completes, std::ranges::all_of(statement.children, does_complete));
  if (node.is("foreach_statement"_k, "local_declaration_statement"_k) || node.child_of_kind("yield"_k))
    statement.set(Trait::completes, !node.child_of_kind("break"_k));
  if (node.is("local_declaration_statement"_k, "local_function_statement"_k)) statement.set(Trait::declares);
  if (node.is("local_function_statement"_k) && numbered_.any_in(node.span())) statement.set(Trait::anchored);
  if (may_renumber(node)) statement.set(Trait::admits_locals, false);
  // The resource is disposed of at the end of the block.
  if (node.is("local_declaration_statement"_k) && node.child_of_kind("using"_k))
    statement.set(Trait::lingers);
  if (statement.is(Form::declaration)) statement.set(Trait::separable);
  if (statement.is(Form::for_))
    statement.set(Trait::separable,
                  !declarations_.any_in({node.span().begin, node.child("body"_f).span().begin}));
}

/// The compiler numbers inner functions scope by scope, and an inner block is one only if it has a local.
bool CSharpOutliner::may_renumber(Node statement) const {
  const Node parent = statement.parent();
  const Node block = parent.is("switch_section"_k) ? parent.parent() : parent;
  return !is_function(block.parent()) && numbered_.any_in(block.span());
}

void CSharpOutliner::judge_declarator(Construct& declarator) {
  const Node node = declarator.node;
  const Node type = node.parent().child("type"_f);
  const Node value = node.child_after("="_k);
  const std::string& exact = typing_.type_of(node.child("name"_f));
  declarator.effect = Effect::none;
  if (is_alias(node) || !typing_.binding_of(node.child("name"_f))) return;
  declarator.set(Trait::storable, may_store(exact) && !node.text().starts_with('@'));
  if (whole_declaration(node).child_of_kind("using"_k)) return;
  // How long a `ref struct` may live depends on its first value, so its type must be known not to be one.
  declarator.set(Trait::separable,
                 type.text() != "var" && !exact.empty() && !value.is("initializer_expression"_k));
  if (may_renumber(whole_declaration(node))) return;
  const bool names_type = value.is("object_creation_expression"_k, "cast_expression"_k) &&
                          value.child("type"_f).text() == type.text();
  const bool keeps_type =
      type.text() == "var" || names_type || (!exact.empty() && typing_.type_of(value) == exact);
  declarator.set(Trait::transparent, keeps_type && may_store(exact) && has_own_type(value) &&
                                         !typing_.may_be_constant(value) &&
                                         !assignments_.any_in(value.span()) && !unit_.has_hidden_references);
}

}  // namespace metamorphic::csharp
