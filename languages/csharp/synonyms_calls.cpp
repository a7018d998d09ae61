// A call of the only method of its name in the innermost type means the same after `this.`, or after the name
// of that type if the method is static.

#include "languages/csharp/synonyms.hpp"

namespace metamorphic::csharp {
namespace {

void qualify_call(Node name, Voucher& voucher) {
  const Node method = voucher.typing.function_called_by(name.parent());
  if (!method.is("method_declaration"_k)) return;
  const bool is_static = has_modifier(method, "static");
  const Node type = method.parent().parent();
  const std::string owner(is_static ? type.child("name"_f).text() : "this");
  const bool is_unclear = is_static && (voucher.declarations_of(name_of(type.child("name"_f))) != 1 ||
                                        type.child_of_kind("type_parameter_list"_k));
  voucher.vouch({SynonymKind::qualification, "qualify", "write $1 with its owner",
                 first_objection({{is_unclear, guards::other_meaning}}),
                 replacing(name.span(), owner + "." + std::string(name.text()))});
}

void unqualify_call(Node callee, Voucher& voucher) {
  const Node method = voucher.typing.declaration_of(callee);
  const Node name = callee.child("name"_f);
  if (!method.is("method_declaration"_k)) return;
  // After `this.`, a call that does not fit the method goes to an extension method.
  const bool surely_fits = !method.child("parameters"_f).first_child() &&
                           !method.child("type_parameters"_f) &&
                           !callee.parent().child("arguments"_f).first_child();
  const bool may_extend = !surely_fits && !(voucher.unit.closed_world && !voucher.imports_anything);
  const bool is_unclear = voucher.declarations_of(name_of(name)) != 1 || may_extend ||
                          has_modifier(method, "static") || is_contextual_keyword(name_of(name));
  voucher.vouch({SynonymKind::qualification, "unqualify", "write $1 without `this`",
                 first_objection({{is_unclear, guards::other_meaning}}),
                 replacing(callee.span(), std::string(name.text()))});
}

}  // namespace

void find_own_calls(Node node, Voucher& voucher) {
  if (node.field() != "function"_f) return;
  if (node.is("identifier"_k)) qualify_call(node, voucher);
  if (node.child("expression"_f).is("this"_k)) unqualify_call(node, voucher);
}

}  // namespace metamorphic::csharp
