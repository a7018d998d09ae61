#include "languages/java/declarations.hpp"

#include <algorithm>
#include <utility>

#include "languages/java/patterns.hpp"
#include "languages/java/words.hpp"

namespace metamorphic::java {
namespace {

bool is_fieldless(const Unit& unit, Node type) {
  if (type.is("generic_type"_k)) type = type.first_child();
  const std::string_view name = type.text();
  return (fieldless_types("java.lang").contains(name) || unit.fieldless_imports.contains(name)) &&
         !unit.own_types.contains(name) && !unit.imports_unknown_types;
}

Class class_of(const Unit& unit, Node body) {
  const Node owner = body.parent();
  Class result{.name = owner.child("name"_f).text(),
               .inherits_fields = !declares_type(owner) && !is_fieldless(unit, owner.child("type"_f)),
               .inherits_methods = !owner.is("class_declaration"_k)};
  for (const Node clause : owner.children()) {
    if (!clause.is("superclass"_k, "super_interfaces"_k, "extends_interfaces"_k)) continue;
    result.inherits_methods = true;
    for (const Node type : (clause.is("superclass"_k) ? clause : clause.first_child()).children())
      result.inherits_fields |= !is_fieldless(unit, type);
  }
  return result;
}

void declare_method(Unit& unit, Node method, ScopeId scope) {
  const Node name = method.child("name"_f);
  const BindingId id =
      declare(unit, name, {.kind = BindingKind::function, .space = NameSpace::method, .scope = scope});
  if (!has_modifier(method, "private"_k)) unit.names.pin(id, guards::outward_name);
  if (special_methods().contains(name.text()) || has_modifier(method, "native"_k) ||
      has_modifier(method, "annotation"_k) || has_modifier(method, "marker_annotation"_k))
    unit.names.pin(id, guards::fixed_name);
}

void declare_members(Unit& unit, Node list, ScopeId scope) {
  const Binding field{.kind = BindingKind::member, .scope = scope, .shared = true};
  for (const Node member : list.children()) {
    if (member.is("field_declaration"_k, "constant_declaration"_k, "spread_parameter"_k)) {
      for (const Node part : member.children()) {
        if (part.is("variable_declarator"_k)) declare_variable(unit, part, field);
      }
    } else if (member.is("formal_parameter"_k)) {
      declare_variable(unit, member, field);
    } else if (member.is("enum_constant"_k)) {
      declare(unit, member.child("name"_f), field);
    } else if (member.is("method_declaration"_k)) {
      declare_method(unit, member, scope);
    } else if (member.is("enum_body_declarations"_k)) {
      declare_members(unit, member, scope);
    } else if (declares_type(member)) {
      declare(unit, member.child("name"_f),
              {.kind = BindingKind::type, .space = NameSpace::tag, .scope = scope});
    }
  }
}

/// `javac` looks up the names in a variable's annotations with that variable already in scope.
bool has_name_in_annotation(Node declaration) {
  for (const Node modifier : declaration.child_of_kind("modifiers"_k).children()) {
    for (const Node node : modifier.child("arguments"_f).descendants()) {
      if (node.is("identifier"_k) && node.field() != "key"_f) return true;
    }
  }
  return false;
}

/// The documentation comment that stands right before a declaration.
std::optional<Span> comment_before(const Tree& tree, Node declaration) {
  const Offset start = declaration.span().begin;
  const auto next = std::ranges::lower_bound(tree.comments(), start, {}, &Span::begin);
  if (next == tree.comments().begin()) return std::nullopt;
  const Span comment = *std::prev(next);
  if (tree.text().find_first_not_of(" \t\r\n", comment.end) != start) return std::nullopt;
  return comment.of(tree.text()).starts_with("/**") ? std::optional(comment) : std::nullopt;
}

void use_tags(Unit& unit, Span comment, ScopeId scope) {
  constexpr std::string_view tag = "@param";
  const std::string_view text = comment.of(unit.tree->text());
  for (std::size_t at = text.find(tag); at != std::string_view::npos; at = text.find(tag, at + 1)) {
    const std::size_t begin = text.find_first_not_of(" \t\r\n*", at + tag.size());
    if (begin == at + tag.size()) continue;
    std::size_t end = begin;
    while (is_word_byte(text[end]) || text[end] == '$') ++end;
    const Span span{comment.begin + static_cast<Offset>(begin), comment.begin + static_cast<Offset>(end)};
    const std::string_view name = span.of(unit.tree->text());
    if (const auto id = unit.names.declared_in(scope, name)) {
      unit.names.add_use({span, *id, scope});
    } else {
      unit.stale_tags.insert(name);
    }
  }
}

}  // namespace

ValueType type_of_literal(Node node) {
  if (node.is("decimal_integer_literal"_k, "hex_integer_literal"_k, "octal_integer_literal"_k,
              "binary_integer_literal"_k, "character_literal"_k, "true"_k, "false"_k))
    return ValueType::integer;
  if (node.is("decimal_floating_point_literal"_k)) return ValueType::floating;
  if (node.is("null_literal"_k)) return ValueType::pointer;
  return node.is("string_literal"_k) ? ValueType::text : ValueType::unknown;
}

ValueType type_named(const Unit& unit, Node type) {
  if (!type || type.text() == "var") return ValueType::unknown;
  if (type.is("integral_type"_k, "boolean_type"_k)) return ValueType::integer;
  if (type.is("floating_point_type"_k)) return ValueType::floating;
  if (type.is("array_type"_k)) return ValueType::array;
  if (type.is("annotated_type"_k)) return ValueType::unknown;
  return type.text() == "String" && !unit.own_types.contains("String") ? ValueType::text : ValueType::pointer;
}

BindingId declare(Unit& unit, Node name, Binding binding) {
  const ScopeId scope = binding.scope;
  binding.name = name.text();
  const BindingId id = unit.names.declare(std::move(binding));
  unit.names.add_use({.span = name.span(), .binding = id, .scope = scope, .declares = true});
  if (name.text() == "_") unit.names.pin(id, guards::fixed_name);
  return id;
}

BindingId declare_variable(Unit& unit, Node declarator, Binding binding) {
  const Node owner = declarator.is("variable_declarator"_k) ? declarator.parent() : declarator;
  const Node type = owner.child("type"_f);
  const Node value = owner.is("enhanced_for_statement"_k) ? Node() : declarator.child("value"_f);
  binding.type = type.text() == "var" ? type_of_literal(value) : type_named(unit, type);
  if (declarator.child("dimensions"_f) || owner.is("spread_parameter"_k)) binding.type = ValueType::array;

  const Span rest{binding.visible_from, unit.names.scope(binding.scope).span.end};
  const BindingId id = declare(unit, declarator.child("name"_f), std::move(binding));
  // It shares its binding with a pattern variable of the same name before it.
  if (const auto known = unit.reaches.find(id); known != unit.reaches.end()) known->second.push_back({rest});
  if (value && (has_modifier(owner, "final"_k) || owner.is("constant_declaration"_k))) unit.finals.insert(id);
  if (has_modifier(owner, "volatile"_k)) unit.unsafe.insert(id);
  if (has_name_in_annotation(owner)) unit.names.pin(id, guards::ambiguous_binding);
  return id;
}

void declare_pattern_variable(Unit& unit, Node name, ScopeId scope, ScopeId block) {
  const std::vector<Reach> reaches = reach_of_pattern(name);
  Binding binding{.scope = scope, .visible_from = name.span().begin};
  const bool is_certain = std::ranges::all_of(reaches, &Reach::is_certain);
  if (!is_certain) {
    // It may outlive the scopes of a `for` and of labels.
    for (; binding.scope > block; binding.scope = unit.names.scope(binding.scope).parent)
      binding.visible_from = unit.names.scope(binding.scope).span.begin;
  }
  const BindingId id = declare(unit, name, std::move(binding));
  std::vector<Reach>& known = unit.reaches[id];
  known.insert(known.end(), reaches.begin(), reaches.end());
  if (is_certain) return;
  unit.names.pin(id, guards::ambiguous_binding);
  unit.unsafe.insert(id);
}

ScopeId declare_class(Unit& unit, Node body, ScopeId parent) {
  const Node components = body.parent().child("parameters"_f);
  const Span span{(components ? components : body).span().begin, body.span().end};
  const ScopeId scope = unit.names.add_scope(ScopeKind::type, parent, span);
  unit.classes.emplace(scope, class_of(unit, body));
  unit.class_scopes.emplace(body.index(), scope);
  declare_members(unit, components, scope);
  declare_members(unit, body, scope);
  return scope;
}

void complete_parameters(Unit& unit, Node function, ScopeId scope) {
  NameTable& names = unit.names;
  const Node owner = function.parent().parent();
  if (owner.is("record_declaration"_k) && !function.is("method_declaration"_k)) {
    const Node components = owner.child("parameters"_f);
    if (function.is("compact_constructor_declaration"_k)) {
      for (const Node component : components.children()) {
        const Node declarator = component.is("spread_parameter"_k) ? last_child(component) : component;
        names.declare({.name = std::string(declarator.child("name"_f).text()),
                       .kind = BindingKind::parameter,
                       .scope = scope});
      }
    }
    if (names.scope(scope).bindings.size() == components.children().to_vector().size()) {
      for (const BindingId id : names.scope(scope).bindings) names.pin(id, guards::fixed_name);
    }
  }
  if (const auto comment = comment_before(*unit.tree, function)) use_tags(unit, *comment, scope);
}

}  // namespace metamorphic::java
