// Where TypeScript follows a variable or a member by its very name, in order to narrow its type.

#include "languages/javascript/typescript.hpp"
#include "languages/javascript/words.hpp"

namespace metamorphic::javascript {
namespace {

/// The whole of `a.b[c]`, given any of its objects.
Node chain_around(Node link) {
  link = wrapped(link);
  while (link.field() == "object"_f) link = wrapped(link.parent());
  return link;
}

bool is_part_of_test(Node expression) {
  const Node node = outermost(wrapped(expression), "assignment_expression"_k, "sequence_expression"_k);
  const Node owner = wrapped(node).parent();
  return wrapped(node).field() == "condition"_f || is_logic(owner) || is_equation(owner) ||
         owner.child("operator"_f).is("!"_k, "typeof"_k, "in"_k, "instanceof"_k) ||
         owner.is("switch_statement"_k, "switch_case"_k);
}

/// The call that has it as its callee or as an argument, if any.
Node call_around(Node node) {
  const Node owner = node.parent().is("arguments"_k) ? node.parent().parent() : node.parent();
  return owner.is("call_expression"_k) ? owner : Node();
}

/// All keys in brackets count as one.
std::string_view key_of_link(Node link) {
  return link.is("subscript_expression"_k) ? "[]" : last_name_of(link).text();
}

}  // namespace

Node root_of(Node reference) {
  Node root = unwrapped(reference);
  while (is_access(root)) root = unwrapped(root.child("object"_f));
  return root;
}

References::References(const Unit& unit) : unit_(unit) {
  if (!unit.is_type_checked) return;
  for (const Node node : unit.tree.root().descendants()) {
    has_predicates_ |= node.is("type_predicate"_k);
    has_endings_ |= node.is("asserts"_k) || (node.is("predefined_type"_k) && node.text() == "never");
  }
  for (const Node node : unit.tree.root().descendants()) {
    if (!node.is("identifier"_k, "member_expression"_k, "subscript_expression"_k)) continue;
    if (access_of(node) == Access::declare || !narrows(node)) continue;
    narrowed_.insert(key_of_link(node));
    if (node.child("index"_f)) narrowed_.insert(unit.string_at(node.child("index"_f)));
  }
}

bool References::is_standard(Node reference) const {
  const Node root = root_of(reference);
  const auto id = unit_.binding_of(root);
  return id && unit_.names.binding(*id).kind == BindingKind::external && root.text() != "globalThis" &&
         standard_globals().contains(root.text());
}

bool References::may_assert(Node part) const {
  const Node call = call_around(chain_around(part));
  if (!wrapped(call).parent().is("expression_statement"_k, "sequence_expression"_k)) return false;
  const Node callee = call.child("function"_f);
  const auto id = unit_.binding_of(root_of(callee));
  return has_endings_ || (id && unit_.names.binding(*id).kind == BindingKind::import) ||
         callee.text().starts_with("assert") || last_name_of(callee).text() == "exit";
}

bool References::narrows(Node reference) const {
  const Node chain = chain_around(reference);
  if (is_part_of_test(chain) || is_optional_chain(unwrapped(chain)) || may_assert(chain)) return true;
  if (access_of(reference) != Access::read) return true;
  // A constant may stand for a discriminant.
  if (chain.parent().is("variable_declarator"_k)) return true;
  const Node call = call_around(chain);
  if (!call) return false;
  // A guard may also be tested through a constant, or make a guard of the function that returns it.
  const std::string_view callee = last_name_of(call.child("function"_f)).text();
  return is_part_of_test(call) || has_predicates_ || callee.starts_with("is") || callee == "every";
}

bool References::may_be_narrowed(Node reference) const {
  const bool may_be_key = reference.is("subscript_expression"_k) && narrowed_.size() > 1;
  return may_be_key || narrowed_.contains(key_of_link(reference));
}

bool References::is_followed(Node reference) const {
  if (is_standard(reference)) return false;
  for (Node link = wrapped(reference); link.field() == "object"_f; link = wrapped(link.parent())) {
    if (may_be_narrowed(link.parent())) return true;
  }
  return narrows(reference);
}

}  // namespace metamorphic::javascript
