// A using declaration is defined as a using statement around the rest of its block. So the two are the same
// if the statement is the last of its block, and no name or label minds its new scope.

#include "languages/csharp/siblings.hpp"
#include "languages/csharp/synonyms.hpp"

namespace metamorphic::csharp {
namespace {

/// What holds against either direction.
const Guard* objection_to_rescoping(const Construct& statement) {
  const bool has_label = holds_kind(statement.parent->node, "labeled_statement"_k);
  return first_objection(
      {{has_label, guards::entry_point}, {!statement.has(Trait::admits_locals), guards::no_room}});
}

void open_block(const Construct& statement, Voucher& voucher) {
  const Node declaration = statement.node.child_of_kind("variable_declaration"_k);
  const Construct& block = *statement.parent;
  // It may be called from above.
  const bool has_function_below = std::ranges::any_of(block.children, [&](const Construct* other) {
    return other->rank > statement.rank && other->node.is("local_function_statement"_k);
  });
  voucher.vouch({SynonymKind::resource_scope, "statement", "give $1 a block of its own",
                 has_function_below ? &guards::declaration : objection_to_rescoping(statement),
                 [&statement, &block, declaration](Pen& pen) {
                   const Construct& last = *block.children.back();
                   const Span span = declaration.code_span();
                   pen.involve(block);
                   pen.replace({span.begin, span.begin}, "(");
                   pen.replace({span.end, statement.span.end}, Text::phrase(")\n{"));
                   pen.indent({statement.span.end, last.span.end});
                   pen.insert_after(last, "}");
                 }});
}

/// Whether a name that the statement declares is also spelled above it in its block.
bool has_namesake_above(const NameTable& names, const Construct& statement) {
  Words declared;
  for (const Use& use : names.uses_in(statement.span)) {
    if (use.declares) declared.insert(names.binding(use.binding).name);
  }
  return std::ranges::any_of(
      names.uses_in({statement.parent->span.begin, statement.span.begin}),
      [&](const Use& use) { return declared.contains(names.binding(use.binding).name); });
}

void close_block(const Construct& statement, Voucher& voucher) {
  const Node node = statement.node;
  const Span declaration = node.child_of_kind("variable_declaration"_k).code_span();
  const Node body = node.child("body"_f);
  const Guard* own =
      first_objection({{statement.next() != nullptr, guards::lifetime},
                       {voucher.unit.siblings->language_version() < 8, guards::language_version}});
  if (own == nullptr && has_namesake_above(voucher.unit.names, statement)) own = &guards::declaration;
  voucher.vouch({SynonymKind::resource_scope, "declaration", "write $1 as a using declaration",
                 own != nullptr ? own : objection_to_rescoping(statement), [=, &statement](Pen& pen) {
                   pen.involve(*statement.parent);
                   pen.replace({node.child_of_kind("using"_k).span().end, declaration.begin}, " ");
                   if (!body.is("block"_k))
                     return pen.replace({declaration.end, body.span().begin}, Text::phrase(";\n"));
                   const Offset first = body.span().begin + 1;
                   const Offset end = body.last_child() ? body.last_child().code_span().end : first;
                   pen.replace({declaration.end, first}, ";");
                   pen.dedent({first, end});
                   pen.replace({end, statement.span.end}, {});
                 }});
}

}  // namespace

void find_using_forms(Node node, Voucher& voucher) {
  if (!node.is("local_declaration_statement"_k, "using_statement"_k) || !node.parent().is("block"_k) ||
      !node.child_of_kind("using"_k) || !node.child_of_kind("variable_declaration"_k))
    return;
  const Construct* statement = voucher.construct_of(node);
  if (statement == nullptr) return;
  node.is("using_statement"_k) ? close_block(*statement, voucher) : open_block(*statement, voucher);
}

}  // namespace metamorphic::csharp
