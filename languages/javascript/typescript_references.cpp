// Where TypeScript follows a variable or a member by its very name, in order to narrow its type.

#include "languages/javascript/typescript.hpp"
#include "languages/javascript/words.hpp"

namespace metamorphic::javascript {
namespace {

/// The checker takes `(f(), a)` for `a`.
Node with_commas(Node link) {
  link = wrapped(link);
  while (link.parent().is("sequence_expression"_k) && !link.next_sibling()) link = wrapped(link.parent());
  return link;
}

/// The whole of `a.b[c]`, given any of its objects.
Node chain_around(Node link) {
  link = with_commas(link);
  while (link.field() == "object"_f) link = with_commas(link.parent());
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

/// A constant without a type stands for its condition, and a function without one becomes a guard by it.
bool may_be_kept_as_test(Node call) {
  const Node owner = with_commas(call).parent();
  if (owner.is("variable_declarator"_k))
    return !owner.child("type"_f) && owner.parent().child_of_kind("const"_k);
  return owner.is("return_statement"_k, "arrow_function"_k) &&
         !enclosing_if(owner, is_function).child("return_type"_f);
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

bool is_sought_key(Node expression) {
  const Node node = with_parentheses(expression);
  if (node.field() == "left"_f) return operator_of(node.parent()) == "in"_k;
  return node.parent().is("arguments"_k) &&
         last_name_of(node.parent().parent().child("function"_f)).text() == "hasOwnProperty";
}

References::References(const Unit& unit) : unit_(unit) {
  if (!unit.is_type_checked) return;
  for (const Node node : unit.tree.root().descendants()) {
    has_predicates_ |= node.is("type_predicate"_k);
    has_imports_ |= node.is("import_statement"_k);
    if (node.is("string"_k) && is_sought_key(node)) narrowed_.insert(unit.string_at(node));
    has_endings_ |= node.is("asserts"_k) || (node.is("predefined_type"_k) && node.text() == "never");
  }
  for (const Node node : unit.tree.root().descendants()) {
    if (!node.is("identifier"_k, "member_expression"_k, "subscript_expression"_k)) continue;
    if (access_of(node) == Access::declare || !narrows(node)) continue;
    narrowed_.insert(key_of_link(node));
    const Node chain = chain_around(node);
    const bool is_in_constant =
        enclosing(node, "variable_declarator"_k, "statement_block"_k).is("variable_declarator"_k);
    if (is_access(node) && is_in_constant && (is_part_of_test(chain) || chain.parent().is("arguments"_k)))
      aliased_.insert(key_of_link(node));
    if (node.child("index"_f)) narrowed_.insert(unit.string_at(node.child("index"_f)));
  }
}

bool References::is_standard(Node reference) const {
  const Node root = root_of(reference);
  const auto id = unit_.binding_of(root);
  return id && unit_.names.binding(*id).kind == BindingKind::external && root.text() != "globalThis" &&
         standard_globals().contains(root.text());
}

/// Only a callee whose names all have declared types can assert.
bool References::may_have_imported_type(Node root) const {
  if (root.is("this"_k, "super"_k)) return has_imports_;
  const auto id = unit_.binding_of(root);
  if (!id || unit_.names.binding(*id).kind == BindingKind::external) return false;
  if (unit_.names.binding(*id).kind == BindingKind::import) return true;
  const Node declaration = unit_.first_declaration(*id).parent();
  const Node type = declaration.child("type"_f);
  return has_imports_ && (declaration.is("for_in_statement"_k) ||
                          (type && holds_kind(type, "type_identifier"_k, "type_query"_k)));
}

bool References::may_assert(Node part) const {
  const Node call = call_around(chain_around(part));
  if (!wrapped(call).parent().is("expression_statement"_k, "sequence_expression"_k)) return false;
  const Node callee = call.child("function"_f);
  return has_endings_ || may_have_imported_type(root_of(callee)) || callee.text().starts_with("assert") ||
         last_name_of(callee).text() == "exit";
}

bool References::narrows(Node reference) const {
  const Node chain = chain_around(reference);
  if (is_part_of_test(chain) || is_optional_chain(unwrapped(chain)) || may_assert(chain)) return true;
  if (access_of(reference) != Access::read) return true;
  // A constant may stand for a discriminant.
  if (chain.parent().is("variable_declarator"_k)) return true;
  const Node call = call_around(chain);
  if (!call) return false;
  const std::string_view callee = last_name_of(call.child("function"_f)).text();
  if (is_part_of_test(call) || has_predicates_ || callee.starts_with("is") || callee == "every") return true;
  // Any other function may be a guard too: one from another file, or one that the checker finds to be one.
  if (is_standard(call.child("function"_f))) return false;
  return may_be_kept_as_test(call) || (with_commas(call).parent().is("arguments"_k) && may_assert(call));
}

bool References::may_be_narrowed(Node reference) const {
  const bool may_be_key = reference.is("subscript_expression"_k) && narrowed_.size() > 1;
  return may_be_key || narrowed_.contains(key_of_link(reference));
}

bool References::leads_to_alias(Node reference) const {
  for (Node link = wrapped(reference); link.field() == "object"_f; link = wrapped(link.parent())) {
    if (aliased_.contains(key_of_link(link.parent()))) return true;
  }
  return false;
}

bool References::is_followed(Node reference) const {
  if (is_standard(reference)) return false;
  for (Node link = with_commas(reference); link.field() == "object"_f; link = with_commas(link.parent())) {
    if (may_be_narrowed(link.parent())) return true;
  }
  return narrows(reference);
}

}  // namespace metamorphic::javascript
