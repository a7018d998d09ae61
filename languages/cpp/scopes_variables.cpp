#include <algorithm>
#include <utility>

#include "kinds/cpp.hpp"
#include "languages/cpp/declarators.hpp"
#include "languages/cpp/keywords.hpp"
#include "languages/cpp/unit.hpp"

namespace metamorphic::cpp {
namespace {

std::vector<Node> names_in(const Declarator& declarator) {
  if (declarator.core.is("identifier"_k)) return {declarator.core};
  if (declarator.core.is("structured_binding_declarator"_k)) return declarator.core.children().to_vector();
  return {};
}

Offset point_of_declaration(Node declaration, const Declarator& declarator, BindingKind kind) {
  if (declaration.is("for_range_loop"_k)) return declaration.child("body"_f).span().begin;
  // What parses as parameters may be an initialiser.
  return declarator.parameters && kind == BindingKind::variable ? declarator.parameters.span().begin
                                                                : declarator.end;
}

void give_type(Unit& unit, BindingId id, Node node, ValueType base) {
  const Declarator declarator = read_declarator(node);
  Binding& binding = unit.names.binding(id);
  const Span span{node.span().begin, declarator.end};
  const bool is_volatile = std::ranges::any_of(
      unit.tokens(span), [](const Token& token) { return has_part(token.text, "volatile"); });
  // An attribute may run code, as `cleanup` does.
  const std::size_t next = unit.index_of(node) + unit.tokens(span).size();
  const bool has_attribute = !is_any_of(text_at(unit.code, next), {"=", ";", ",", ":", "(", ")", "{"});
  if (!declarator.is_complex && declarator.core.is("identifier"_k) && !is_volatile &&
      !unit.has_macro({span.begin, declarator.core.span().end}) && !has_attribute) {
    binding.type = declarator.pointers > 0 ? ValueType::pointer : base;
    if (declarator.arrays > 0) binding.type = ValueType::array;
    if (base != ValueType::unknown && declarator.pointers + declarator.arrays == 1)
      unit.of_numbers.insert(id);
  }
  binding.shared |= binding.type == ValueType::unknown || binding.type == ValueType::array;
}

}  // namespace

BindingId declare_variable(Unit& unit, Node name, Binding binding) {
  binding.name = name.text();
  const bool is_new = !unit.names.declared_in(binding.scope, binding.name);
  const BindingId id = unit.names.declare(std::move(binding));
  Role& role = unit.roles[unit.index_of(name)];
  role.kind = Role::Kind::declaration;
  role.binding = id;
  if (!is_new || keywords().contains(name.text())) unit.doubtful.push_back(id);
  return id;
}

std::vector<BindingId> declare_variables(Unit& unit, Node declaration, BindingKind kind, ScopeId scope) {
  const Span specifiers = specifiers_of(declaration);
  const bool is_static = unit.says(specifiers, "static");
  const bool is_extern = unit.says(specifiers, "extern");
  const bool is_doubtful = unit.is_blanked(unit.index_of(declaration) - 1) ||
                           (kind == BindingKind::parameter || declaration.is("for_range_loop"_k)
                                ? unit.has_macro(specifiers)
                                : may_be_expression(unit, declaration, scope));
  std::vector<BindingId> declared;
  for (const Node child : declaration.children("declarator"_f)) {
    const Declarator declarator = read_declarator(child);
    const bool is_outward =
        is_extern || (kind == BindingKind::variable && declarator.core.is("identifier"_k) &&
                      may_be_function(unit, declarator, scope));
    const std::vector<Node> names = names_in(declarator);
    if (names.empty()) unit.hide(child.span());
    for (const Node name : names) {
      const BindingId id =
          declare_variable(unit, name,
                           {.kind = kind,
                            .scope = scope,
                            .visible_from = point_of_declaration(declaration, declarator, kind),
                            .shared = is_static});
      declared.push_back(id);
      give_type(unit, id, child, number_type(unit, specifiers));
      if (is_static) unit.statics.push_back(id);
      if (is_outward) unit.names.pin(id, guards::outward_name);
      // In `int (a)`, the name of a type would declare a function.
      if (is_outward || is_doubtful || text_at(unit.code, unit.index_of(name) - 1) == "(")
        unit.doubtful.push_back(id);
    }
  }
  return declared;
}

}  // namespace metamorphic::cpp
