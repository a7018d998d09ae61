// `m()` and `this.m()`, and a static member of the file with or without its class.
//
// A simple name is looked up in the innermost class that has such a member (JLS 6.5.6, 15.12.1). Where that
// is the class which the qualifier names, both spellings choose among the same members.

#include "languages/java/synonyms.hpp"

namespace metamorphic::java {
namespace {

bool is_static_field(Node declarator) {
  return declarator.is("enum_constant"_k) || declarator.parent().is("constant_declaration"_k) ||
         (declarator.parent().is("field_declaration"_k) && has_modifier(declarator.parent(), "static"_k));
}

/// A final field is assigned only by its simple name, and a label may have to be one.
bool needs_its_form(Node name, Node declarator) {
  const Node whole = with_parentheses(name);
  return whole.parent().is("switch_label"_k) ||
         (whole.field() == "left"_f && whole.parent().is("assignment_expression"_k) &&
          has_modifier(declarator.parent(), "final"_k));
}

void offer_own_name(Voucher& voucher, Node site, Span target, const std::string& text, bool is_unsure) {
  if (!voucher.wants_more(site, text)) return;
  const bool qualifies = has_part(text, ".");
  voucher.vouch(site,
                {SynonymKind::qualification, qualifies ? "qualify" : "unqualify",
                 qualifies ? "write $1 with its class or object" : "write $1 without its class or object",
                 first_objection({{is_unsure, guards::other_meaning}}), [=](Pen& pen) {
                   if (!qualifies) pen.involve_name(text);
                   pen.replace(target, text);
                 }});
}

void qualify_static(Voucher& voucher, Node site, Node name, Node declaration, bool is_unsure) {
  const Node owner = enclosing_if(declaration, is_class_body).parent();
  if (!declares_type(owner)) return;
  const std::string_view type = owner.child("name"_f).text();
  is_unsure |= voucher.catalogue.only_type(type) != owner || voucher.catalogue.variables.contains(type) ||
               voucher.catalogue.static_imports.contains(type);
  offer_own_name(voucher, site, name.span(), std::string(type) + "." + std::string(name.text()), is_unsure);
}

void qualify_call(Voucher& voucher, Node call) {
  const Unit& unit = voucher.unit;
  const Node name = call.child("name"_f);
  const Node body = enclosing_if(call, is_class_body);
  const Overloads& overloads = voucher.catalogue.methods_called_by(call);
  if (overloads.has_static) {
    const Node home = enclosing_if(overloads.all.front(), is_class_body);
    const bool may_need_object = (home != body || has_this(call)) &&
                                 (unit.classes.at(unit.class_scopes.at(home.index())).inherits_methods ||
                                  is_special_method(name.text()));
    return qualify_static(voucher, call, name, home, overloads.has_instance || may_need_object);
  }
  // In an outermost class, what no import gives is inherited.
  const bool is_inherited = body.parent().parent().is("program"_k) && !unit.static_imports.contains("*") &&
                            !unit.static_imports.contains(name.text());
  if (has_this(call) && (is_inherited || voucher.catalogue.methods_in(body, name.text()).has_instance))
    offer_own_name(voucher, call, name.span(), "this." + std::string(name.text()), false);
}

void unqualify_own(Voucher& voucher, Node access) {
  const Unit& unit = voucher.unit;
  const bool is_call = access.is("method_invocation"_k);
  const Node object = access.child("object"_f);
  const Node name = access.child(is_call ? "name"_f : "field"_f);
  const Span target{object.span().begin, name.span().end};
  if (access.child("type_arguments"_f) || has_child(access, "super"_k) || name.text() == "yield") return;
  if (object.is("this"_k) && is_call)
    return offer_own_name(voucher, access, target, std::string(name.text()), false);

  const Node body = voucher.catalogue.only_type(object.text()).child("body"_f);
  const Use* use = unit.use_in(object);
  if (!body.span().contains(target) || !voucher.catalogue.is_no_variable(object) || use == nullptr) return;
  const ScopeId home = unit.class_scopes.at(body.index());
  const NameSpace space = is_call ? NameSpace::method : NameSpace::ordinary;
  const auto id = unit.names.declared_in(home, name.text(), space);
  if (!id) return;
  const Node declarator = unit.first_declaration(*id).parent();
  if (!is_call && needs_its_form(access, declarator)) return;
  // In an initialiser, a simple name may not come before its field has a value.
  const bool is_early = !is_call && !member_around(access).is("method_declaration"_k) &&
                        (declarator.span().end > target.begin || !declarator.child("value"_f));
  const bool is_hidden =
      unit.names.visible_at(use->scope, target.begin, name.text(), space) != id ||
      unit.may_inherit(is_call ? &Class::inherits_methods : &Class::inherits_fields, use->scope, home) ||
      (is_call && is_special_method(name.text()));
  offer_own_name(voucher, access, target, std::string(name.text()), is_early || is_hidden);
}

}  // namespace

void add_own_names(Voucher& voucher) {
  for (const Node node : voucher.unit.tree.root().descendants()) {
    if (node.is("method_invocation"_k, "field_access"_k)) {
      node.child("object"_f) ? unqualify_own(voucher, node) : qualify_call(voucher, node);
    } else if (const auto id = node.field() != "name"_f ? voucher.typing.variable_of(node) : std::nullopt) {
      const Node declarator = voucher.unit.declarator_of(*id);
      if (is_static_field(declarator) && !needs_its_form(node, declarator))
        qualify_static(voucher, node, node, declarator.parent(), voucher.unit.doubted.contains(*id));
    }
  }
}

}  // namespace metamorphic::java
