// Says which names must stay, and which locals other code can reach.

#include "languages/csharp/unit.hpp"

namespace metamorphic::csharp {
namespace {

/// Whether a pattern in it names an element of what it matches, or gives the whole a name.
bool may_name_elements(Node choice) {
  for (const Node pattern : choice.descendants()) {
    if (pattern.is("subpattern"_k) && pattern.child_of_kind(":"_k)) return true;
    if (pattern.is("argument"_k) && pattern.child("name"_f)) return true;
    if (pattern.is("declaration_pattern"_k, "var_pattern"_k, "recursive_pattern"_k) &&
        pattern.child("name"_f) && !pattern.parent().is("subpattern"_k))
      return true;
  }
  return false;
}

/// Whether an anonymous object or a tuple takes the name for that of a member.
bool lends_name(Node use) {
  use = outermost(use, "postfix_unary_expression"_k);
  const Node parent = use.parent();
  if (parent.is("anonymous_object_creation_expression"_k)) {
    Node previous;
    for (const Node part : parent.all_children()) {
      if (part == use) break;
      previous = part;
    }
    return !previous.is("="_k);
  }
  if (!parent.parent().is("tuple_expression"_k) || parent.child("name"_f)) return false;
  const Node owner = parent.parent().parent();
  const bool is_taken_apart = owner.is("assignment_expression"_k) &&
                              owner.child("left"_f).is("tuple_expression"_k) &&
                              owner.parent().is("expression_statement"_k);
  if (owner.is("switch_statement"_k, "switch_expression"_k)) return may_name_elements(owner);
  return !is_taken_apart && !(owner.is("foreach_statement"_k) && parent.parent().field() == "left"_f);
}

/// Whether a reference to any variable in it may outlive it.
bool takes_reference(Node node) {
  if (node.is("argument"_k)) return has_child(node, "ref"_k, "in"_k);
  return node.is("ref_expression"_k, "makeref_expression"_k) ||
         (node.is("prefix_unary_expression"_k) && sign_of(node).is("&"_k));
}

void pin_by_uses(Unit& unit) {
  NameTable& names = unit.names;
  for (const Node node : unit.tree.root().descendants()) {
    const bool may_be_tree = node.is("query_expression"_k) ||
                             (node.is("lambda_expression"_k) && !node.child("body"_f).is("block"_k));
    const bool is_observed = unit.quotes(node) || (may_be_tree && unit.sees_expression_trees);
    const bool escapes = takes_reference(node) || unit.keeps_arguments(node) ||
                         (unit.has_hidden_references && node.is("argument"_k, "member_access_expression"_k));
    if (is_observed || escapes) {
      for (const Use& use : names.uses_in(node.span())) {
        if (is_observed) names.pin(use.binding, guards::spelling_observed);
        if (escapes) names.binding(use.binding).shared = true;
      }
    }
    const bool is_declaration = node.is("declaration_expression"_k);
    const Node name = is_declaration ? node.child("name"_f) : node;
    const auto id = name.is("identifier"_k) ? unit.binding_at(name) : std::nullopt;
    if (!id) continue;
    if (lends_name(node)) names.pin(*id, guards::spelling_observed);
    // In `Color Color`, the name before a dot may be the type.
    const bool may_be_type = is_capitalised(name_of(name)) || unit.type_names.contains(name_of(name));
    if (may_be_type && node.field() == "expression"_f && node.parent().is("member_access_expression"_k) &&
        names.binding(*id).holds_value())
      unit.doubt(*id);
  }
}

bool is_private(Node member) {
  const Node owner = member.parent().parent();
  return !owner.is("interface_declaration"_k) && !has_modifier(owner, "partial") &&
         !has_modifier(member, "public") && !has_modifier(member, "protected") &&
         !has_modifier(member, "internal");
}

const Guard* pin_of_parameter(const Unit& unit, Node name) {
  const Node owner = (name.parent().is("parameter"_k) ? name.parent() : name).parent().parent();
  if (unit.quoted_words.contains(name_of(name))) return &guards::hidden_use;
  if (name.is("implicit_parameter"_k) || is_closure(owner)) return nullptr;
  if (has_modifier(owner, "partial") || has_modifier(owner, "extern")) return &guards::fixed_name;
  if (owner.is("constructor_declaration"_k) && unit.deserializes) return &guards::reflection;
  const bool is_hidden = unit.closed_world || owner.is("local_function_statement"_k) || is_private(owner);
  return is_hidden && !unit.argument_names.contains(name_of(name)) ? nullptr : &guards::named_by_caller;
}

const Guard* pin_of(const Unit& unit, const Binding& binding, Node name) {
  // The grammar keeps a token inside a name such as `on`, so under another name the tree would differ.
  if (!name.all_children().empty()) return &guards::fixed_name;
  // Even a local's name reaches the assembly, in a closure, an iterator or an async method.
  if (unit.reflects && binding.kind != BindingKind::label) return &guards::reflection;
  if (binding.kind == BindingKind::function && unit.made_names.any_in(name.parent().span()))
    return &guards::spelling_observed;
  return binding.kind == BindingKind::parameter ? pin_of_parameter(unit, name) : nullptr;
}

}  // namespace

void pin_bindings(Unit& unit) {
  const auto pin_each = [&](const auto& reason_for) {
    for (BindingId id = 0; id < unit.names.bindings().size(); ++id) {
      const Node name = unit.first_declaration(id);
      if (const Guard* pin = name ? reason_for(id, name) : nullptr) unit.names.pin(id, *pin);
    }
  };
  pin_each([&](BindingId, Node name) { return unit.understands(name) ? nullptr : &guards::not_understood; });
  pin_by_uses(unit);
  pin_each([&](BindingId id, Node name) { return pin_of(unit, unit.names.binding(id), name); });
}

}  // namespace metamorphic::csharp
