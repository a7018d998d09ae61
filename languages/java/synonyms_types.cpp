// `var` and the type, a cast to the same type, and the two places for the brackets of an array.
//
// `var` stands for the type of the value (JLS 14.4.1), and a cast to that type is the identity conversion
// (JLS 5.1.1). Both need the exact type, which no expression has whose type depends on its target. A
// wildcard is captured anew at each use, so a type with one is never exact.

#include "languages/common/brace_outliner.hpp"
#include "languages/java/function_types.hpp"

namespace metamorphic::java {
namespace {

/// The one declarator of a declaration, or the node itself if it holds the name. None if there are several.
Node sole_declarator_of(Node declaration) {
  const NodeRange declarators = declaration.children("declarator"_f);
  if (declarators.empty()) return declaration;
  return declarators.count() == 1 ? declarators.front() : Node();
}

bool mentions_itself(const Unit& unit, Node declarator) {
  const auto id = unit.binding_at(declarator.child("name"_f));
  if (!id) return true;
  const Span value = declarator.child("value"_f).span();
  return std::ranges::any_of(unit.names.binding(*id).uses,
                             [&](std::uint32_t use) { return value.contains(unit.names.uses()[use].span); });
}

void infer_type(Voucher& voucher, Node declaration) {
  const Node type = declaration.child("type"_f);
  const Node declarator = sole_declarator_of(declaration);
  const Node value = declarator.child("value"_f);
  if (!type || !value || declarator.child("dimensions"_f)) return;
  const std::string& whole = voucher.typing.type_of(value);
  const std::string exact = declaration.is("enhanced_for_statement"_k) ? element_of(voucher, whole) : whole;
  const bool is_known = !exact.empty() && !has_part(exact, "?");
  if (type.text() == "var") {
    return voucher.vouch(type, {SynonymKind::inferred_type, "explicit", "write the type that $1 stands for",
                                first_objection({{!is_known, guards::unknown_type}}),
                                is_known ? replacing(type.span(), exact) : nullptr});
  }
  // An annotation may be one of the type.
  const Guard* objection = first_objection(
      {{!is_known || !is_same_type(exact, type.text()), guards::unknown_type},
       {is_annotated(declaration) || mentions_itself(voucher.unit, declarator), guards::fixed_form},
       {voucher.may_predate(10), guards::language_version}});
  voucher.vouch(type, {SynonymKind::inferred_type, "infer", "write `var` for $1", objection,
                       [type, &given = voucher.construct_at(value)](Pen& pen) {
                         // Another step might leave the type of the value to its target.
                         pen.involve(given);
                         pen.replace(type.span(), "var");
                       }});
}

/// A literal stays a constant under a cast to its type.
bool may_change_form(const Construct& whole, const Construct& value) {
  return (whole.has(Trait::replaceable) || value.is(Form::literal)) && whole.has(Trait::groupable);
}

void wrap_in_cast(Voucher& voucher, const Construct& value) {
  const std::string& type = voucher.typing.type_of(value.node);
  const bool is_read = value.usage == Usage::value || value.usage == Usage::truth;
  if (type.empty() || has_part(type, "?") || !is_read || value.is(Form::parentheses) ||
      !voucher.wants_more(value.node, type))
    return;
  voucher.vouch(
      value.node,
      {SynonymKind::inert_cast, "wrap", "cast $1 to its own type",
       first_objection({{!may_change_form(value, value), guards::context}}), [&value, type](Pen& pen) {
         const Text operand = pen.fit({pen.copy(value.span), value.precedence}, brace_precedence::postfix);
         pen.rewrite(value, {"(" + type + ") " + operand, brace_precedence::unary});
       }});
}

void unwrap_cast(Voucher& voucher, const Construct& cast) {
  const Construct& value = *cast.children.front();
  const std::string& type = voucher.typing.type_of(cast.node);
  if (!is_same_type(type, voucher.typing.type_of(value.node)) || has_part(type, "?")) return;
  // Without its cast, the body of a lambda may be a statement.
  const bool is_bound = !may_change_form(cast, value) || cast.node.parent().is("lambda_expression"_k);
  voucher.vouch(cast.node, {SynonymKind::inert_cast, "unwrap", "drop the cast of $1",
                            first_objection({{is_bound, guards::context}}), [&cast, &value](Pen& pen) {
                              pen.rewrite(cast, {pen.copy(value.span), value.precedence});
                            }});
}

void move_brackets(Voucher& voucher, Node declaration) {
  const Node type = declaration.child("type"_f);
  const Node declarator = sole_declarator_of(declaration);
  const Node name = declarator.child("name"_f);
  const Node behind = declarator.child("dimensions"_f);
  const Node brackets = behind ? behind : type.child("dimensions"_f);
  if (!name || !brackets || brackets.first_child() || has_part(type.text(), "@") ||
      declaration.parent().parent().is("record_declaration"_k))
    return;
  const Span kept{type.span().end, name.span().end};
  const Span target =
      behind ? Span{kept.begin, behind.span().end} : Span{type.child("element"_f).span().end, kept.end};
  voucher.vouch(type, {SynonymKind::type_spelling, behind ? "brackets-on-type" : "brackets-on-name",
                       "move the brackets of the array of type $1", nullptr, [=](Pen& pen) {
                         const Text moved = pen.copy(brackets.span());
                         pen.replace(target, behind ? moved + pen.copy(kept) : pen.copy(kept) + moved);
                       }});
}

}  // namespace

void add_inferred_types(Voucher& voucher) {
  for (const Node node : voucher.unit.tree.root().descendants()) {
    if (node.is("local_variable_declaration"_k, "enhanced_for_statement"_k, "resource"_k))
      infer_type(voucher, node);
  }
}

void add_inert_casts(Voucher& voucher) {
  for (const Node node : voucher.unit.tree.root().descendants()) {
    const Construct& construct = voucher.construct_at(node);
    if (construct.node != node || !construct.is_expression()) continue;
    node.is("cast_expression"_k) ? unwrap_cast(voucher, construct) : wrap_in_cast(voucher, construct);
  }
}

void add_array_brackets(Voucher& voucher) {
  for (const Node node : voucher.unit.tree.root().descendants()) {
    if (node.is("local_variable_declaration"_k, "field_declaration"_k, "constant_declaration"_k,
                "formal_parameter"_k, "enhanced_for_statement"_k))
      move_brackets(voucher, node);
  }
}

}  // namespace metamorphic::java
