// Tells what each identifier means that declares nothing.

#include "languages/java/unit.hpp"

namespace metamorphic::java {
namespace {

enum class Role : std::uint8_t { none, variable, type, label, method, selected_method };

bool selects_from_type(Node selection) {
  const Node field = selection.child("field"_f);
  if (field.is("this"_k) || field.text() == "class") return true;
  return selection.child_of_kind("super"_k) && !selection.child("object"_f).is("super"_k);
}

/// The role of a name that stands alone, or first in a dotted name. The grammar's guess is often wrong.
Role role_of_head(Node name) {
  Node whole = name;
  while (whole.parent().is("field_access"_k, "scoped_type_identifier"_k) &&
         whole.parent().first_child() == whole) {
    whole = whole.parent();
    if (selects_from_type(whole)) return Role::type;
  }
  const Node parent = whole.parent();
  if (parent.is("method_invocation"_k) && selects_from_type(parent)) return Role::type;
  if (parent.is("method_reference"_k)) return parent.child_of_kind("new"_k) ? Role::type : Role::variable;
  return name.is("identifier"_k) || is_false_cast(parent) ? Role::variable : Role::type;
}

Role role_of(Node name) {
  const Node parent = name.parent();
  switch (parent.kind()) {
    case "break_statement"_k:
    case "continue_statement"_k:
      return Role::label;
    case "method_invocation"_k:
      if (name.field() == "name"_f) return parent.child("object"_f) ? Role::selected_method : Role::method;
      break;
    case "method_reference"_k:
      if (name != parent.first_child()) return Role::selected_method;
      break;
    case "field_access"_k:
      if (name.field() == "field"_f) return Role::none;
      break;
    case "scoped_type_identifier"_k:
      if (name != parent.first_child()) return Role::none;
      break;
    case "annotation"_k:
    case "marker_annotation"_k:
    case "record_pattern"_k:
    case "receiver_parameter"_k:
    case "scoped_identifier"_k:
      return Role::type;
    default:
      if (name.field() == "name"_f || name.field() == "key"_f) return Role::none;
  }
  return role_of_head(name);
}

/// Whether the name may mean something else than the local that is in scope: an enum constant after `case`,
/// or a field in the annotation of a parameter.
bool may_pass_over(const Unit& unit, Node name, ScopeId scope, const Binding& local) {
  if (name.parent().is("switch_label"_k)) {
    const Node selector = without_parentheses(name.parent().parent().parent().parent().child("condition"_f));
    const auto id = unit.names.visible_at(scope, selector.span().begin, selector.text());
    if (!id || unit.reaches.contains(*id) || unit.crosses(ScopeKind::type, scope, *id)) return true;
    const ValueType type = unit.names.binding(*id).type;
    return type != ValueType::integer && type != ValueType::text;
  }
  return local.kind == BindingKind::parameter && scope == local.scope &&
         enclosing(name, "annotation"_k).span().begin >= local.visible_from;
}

/// Notes what lies between a use and the scope that declares it.
void note_crossings(Unit& unit, BindingId id, ScopeId scope) {
  const Binding& binding = unit.names.binding(id);
  const bool is_method = binding.space == NameSpace::method;
  if (!is_method && !binding.holds_value()) return;
  if (!is_method && unit.crosses(ScopeKind::function, scope, id)) unit.compiled_in.insert(id);
  if (unit.may_inherit(is_method ? &Class::inherits_methods : &Class::inherits_fields, scope, binding.scope))
    unit.names.pin(id, guards::ambiguous_binding);
}

void use_variable(Unit& unit, Node name, ScopeId scope) {
  NameTable& names = unit.names;
  const Offset at = name.span().begin;
  Use use{.span = name.span(), .scope = scope};
  for (ScopeId from = scope;; from = names.scope(names.binding(use.binding).scope).parent) {
    use.binding = unit.look_up(name.text(), at, from);
    bool is_certain = true;
    if (const auto pattern = unit.reaches.find(use.binding); pattern != unit.reaches.end()) {
      const std::vector<Reach>& reaches = pattern->second;
      const auto reach = std::find_if(reaches.rbegin(), reaches.rend(),
                                      [&](const Reach& each) { return each.span.contains(at); });
      if (reach == reaches.rend()) continue;
      is_certain = reach->is_certain;
    }
    const Binding& binding = names.binding(use.binding);
    if (binding.holds_value() && may_pass_over(unit, name, scope, binding)) {
      names.pin(use.binding, guards::ambiguous_binding);
      is_certain = false;
    }
    note_crossings(unit, use.binding, scope);
    names.add_use(use);
    if (is_certain) return;
    // Whatever else it may mean gets a hidden use.
    use.spelled = false;
  }
}

void use_in(Unit& unit, Node name, ScopeId scope, NameSpace space) {
  const BindingId id = unit.look_up(name.text(), name.span().begin, scope, space);
  note_crossings(unit, id, scope);
  unit.names.add_use({name.span(), id, scope});
}

}  // namespace

bool Unit::may_inherit(bool Class::* sort, ScopeId scope, ScopeId outer) const {
  for (scope = type_around(scope); scope > std::max(outer, NameTable::file);
       scope = type_around(names.scope(scope).parent)) {
    if (classes.at(scope).*sort) return true;
  }
  return false;
}

void resolve_name(Unit& unit, Node name, ScopeId scope) {
  switch (role_of(name)) {
    case Role::variable:
      return use_variable(unit, name, scope);
    case Role::type:
      return use_in(unit, name, scope, NameSpace::tag);
    case Role::label:
      return use_in(unit, name, scope, NameSpace::label);
    case Role::method:
      return use_in(unit, name, scope, NameSpace::method);
    case Role::selected_method:
      if (without_parentheses(name.parent().first_child()).is("this"_k) &&
          unit.names.declared_in(unit.type_around(scope), name.text(), NameSpace::method))
        return use_in(unit, name, scope, NameSpace::method);
      unit.selected.insert(name.text());
      return;
    case Role::none:
      return;
  }
}

}  // namespace metamorphic::java
