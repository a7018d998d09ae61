// What only C adds to the statements that it shares with C++.

#include "languages/c/statements.hpp"

#include <algorithm>

#include "kinds/c.hpp"
#include "languages/c/declarators.hpp"
#include "languages/c_family/keywords.hpp"

namespace metamorphic::c {
namespace {

bool is_always_true(Node condition) {
  condition = without_parentheses(condition);
  return !condition || condition.is("true"_k) ||
         (condition.is("number_literal"_k) && condition.text() != "0");
}

bool is_always_false(Node condition) {
  condition = without_parentheses(condition);
  return condition.is("false"_k) || condition.text() == "0";
}

}  // namespace

void CBlocks::visit(Node node) {
  if (node.is("for_statement"_k, "while_statement"_k, "do_statement"_k)) return visit_loop(node);
  if (node.is("declaration"_k, "type_definition"_k)) return visit_declaration(node);
  // A block as an operand is not followed.
  if (node.is("compound_statement"_k) && node.parent().is("parenthesized_expression"_k, "argument_list"_k))
    return assume_worst(node);
  if (is_conditional(node)) {
    Ways ways;
    walk_way(ways, [&] { walk_sequence(node); });
    walk_way(ways, node.child("alternative"_f));
    return join(ways);
  }
  FamilyBlocks::visit(node);
  if (node.is("case_statement"_k)) walk(node.child("value"_f));
  if (node.is("expression_statement"_k) && never_returns(node.first_child())) halt();
}

void CBlocks::visit_loop(Node loop) {
  const Node condition = loop.child("condition"_f);
  effects().opaque |= !is_always_false(condition) && is_constant(condition);
  walk_loop(loop, loop.child("body"_f), is_always_true(condition) ? LoopEnd::never : LoopEnd::assumed,
            "update"_f);
}

void CBlocks::visit_declaration(Node node) {
  const bool is_automatic = node.is("declaration"_k) && !node.child_of_kind("storage_class_specifier"_k);
  for (const Node child : node.children()) {
    const Node value = child.is("init_declarator"_k) ? child.child("value"_f) : Node();
    evaluate_sizes(value ? child.child("declarator"_f) : child);
    const Node name = child.field() == "declarator"_f ? read_declarator(child).name : Node();
    const auto id = unit_.binding_at(name);
    if (!id || !unit_.names.binding(*id).holds_value()) {
      walk(value);
      if (name && !id) assume_worst(child);
      continue;
    }
    const ValueType type = unit_.names.binding(*id).type;
    effects().opaque |= type == ValueType::unknown;
    if (is_automatic && type != ValueType::array) {
      walk_initialiser(*id, value, may_be_skipped(node));
    } else {
      walk(value);
      write(*id);
    }
  }
}

void CBlocks::finish_statement(Statement& statement) {
  FamilyBlocks::finish_statement(statement);
  statement.declares = declared_by(statement.node);
  statement.effects.leaves |= !flow().reachable;
  // Before C23 a label must be followed by a statement.
  statement.cannot_lead = statement.node.parent().is("case_statement"_k) && !statement.declares.empty();
}

std::vector<BindingId> CBlocks::declared_by(Node statement) const {
  std::vector<BindingId> declared;
  if (statement.is("compound_statement"_k)) return declared;
  // An expression declares what a type in it defines, as in `sizeof(enum { one })`.
  const bool may_declare = statement.is("declaration"_k, "type_definition"_k, "struct_specifier"_k,
                                        "union_specifier"_k, "enum_specifier"_k, "expression_statement"_k);
  const bool defines_tag = may_declare && unit_.says(statement.span(), "{");
  for (const Use& use : unit_.names.uses_in(statement.span())) {
    const Binding& binding = unit_.names.binding(use.binding);
    const bool starts_here = statement.span().contains(binding.visible_from) &&
                             !statement.span().contains(unit_.names.scope(binding.scope).span);
    if ((may_declare && starts_here) || (defines_tag && binding.space == NameSpace::tag))
      declared.push_back(use.binding);
  }
  if (may_hide_declaration(statement)) {
    for (const Use& use : unit_.names.uses_in(statement.span())) declared.push_back(use.binding);
  }
  return declared;
}

/// Whether a macro in the statement may end it and start another, or be a declaration itself.
bool CBlocks::may_hide_declaration(Node statement) const {
  const auto tokens = unit_.tokens(statement.span());
  return std::ranges::any_of(tokens, [&](const Token& token) {
    const MacroTraits* macro = unit_.macros.traits(token);
    return macro != nullptr && macro->computes && (macro->has_statements || &token == tokens.data());
  });
}

bool CBlocks::never_returns(Node expression) const {
  if (!expression.is("call_expression"_k)) return false;
  const Node callee = expression.child("function"_f);
  const std::string_view name = callee.text();
  const auto id = unit_.binding_at(callee);
  if (id && unit_.names.binding(*id).holds_value()) return false;
  return library_never_returns(name, expression) || unit_.headers.never_returns(name) ||
         unit_.never_returning.contains(name);
}

void find_blocks(Unit& unit) {
  CBlocks finder(unit);
  const auto resumes = [&](const Use& use) { return returns_twice(unit.names.binding(use.binding).name); };
  for (std::size_t index = 0; index < unit.functions.size(); ++index) {
    const Function& function = unit.functions[index];
    if (function.problem.empty())
      finder.find_in_function(unit.definitions[index].body,
                              std::ranges::any_of(unit.names.uses_in(function.span), resumes));
  }
}

}  // namespace metamorphic::c
