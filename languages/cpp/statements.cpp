// What C++ adds to the statements that it shares with C.

#include "languages/cpp/statements.hpp"

#include <algorithm>

#include "kinds/cpp.hpp"
#include "languages/cpp/declarators.hpp"
#include "languages/cpp/keywords.hpp"

namespace metamorphic::cpp {
namespace {

/// A loop is assumed to end, unless its condition cannot change.
bool is_endless(Node test, const Effects& condition, const Effects& body) {
  if (test.is("condition_clause"_k, "parenthesized_expression"_k)) test = test.first_child();
  if (condition.opaque || !condition.writes.empty() || is_any_of(test.text(), {"0", "false"})) return false;
  return condition.reads.empty() ||
         (!body.opaque && std::ranges::find_first_of(condition.reads, body.writes) == condition.reads.end());
}

bool has_literal_size(const Declarator& declarator) {
  const Node size = declarator.core.parent().child("size"_f);
  return !size || size.is("number_literal"_k);
}

}  // namespace

void CppBlocks::visit(Node node) {
  switch (node.kind()) {
    case "for_statement"_k:
    case "for_range_loop"_k:
    case "while_statement"_k:
    case "do_statement"_k:
      return visit_loop(node);
    case "try_statement"_k:
      effects().opaque = true;
      return walk_try(node, {.handler = "catch_clause"_k});
    case "catch_clause"_k:
      return walk(node.child("body"_f));
    case "init_statement"_k:
    case "condition_clause"_k:
      return walk_children(node);
    case "declaration"_k:
      return visit_declaration(node);
    case "case_statement"_k:
      // Only the compiler evaluates it.
      effects().positional |= walk_function([&] { walk(node.child("value"_f)); }).effects.positional;
      break;
    case "expression_statement"_k:
      // A namesake may return, so the flow goes on.
      effects().leaves |= never_returns(node.first_child());
      break;
    case "return_statement"_k:
      // Only a handler lets the function go on after a reference is bound to its result.
      if (is_handled()) bind(node.first_child());
      break;
    case "throw_statement"_k:
      assume_worst(node);
      return leave();
    case "goto_statement"_k:
      assume_worst(node);
      break;
    default:
      break;
  }
  FamilyBlocks::visit(node);
}

void CppBlocks::visit_loop(Node loop) {
  const Node test = loop.child("condition"_f);
  const Node body = loop.child("body"_f);
  walk(loop.child("initializer"_f));
  if (loop.is("for_range_loop"_k)) assume_worst(Span{loop.span().begin, body.span().begin});
  const Flow before = flow();
  const Effects condition = walk_and_tell(test);
  if (loop.is("do_statement"_k)) flow().join(before);
  Effects round;
  walk_rounds(LoopEnd::assumed, [&] {
    const Flow entry = flow();
    round = walk_and_tell(body);
    // A `continue` may have passed any assignment.
    flow().join(entry);
    round.add(walk_and_tell(loop.child("update"_f)));
  });
  effects().leaves |= !loop.is("for_range_loop"_k) && is_endless(test, condition, round);
}

void CppBlocks::visit_declaration(Node node) {
  const Span specifiers = specifiers_of(node);
  const bool is_static = static_cast<bool>(node.child_of_kind("storage_class_specifier"_k));
  if (is_static || number_type(unit_, specifiers) == ValueType::unknown) assume_worst(specifiers);
  for (const Node child : node.children("declarator"_f)) {
    const Declarator declarator = read_declarator(child);
    const Node value = declarator.value ? declarator.value : node.child("value"_f);
    const auto id = unit_.binding_at(declarator.core);
    const ValueType type = id && unit_.is_local(*id) ? unit_.names.binding(*id).type : ValueType::unknown;
    const bool is_plain =
        type != ValueType::unknown && (type != ValueType::array || unit_.of_numbers.contains(*id));
    if (!is_plain || !has_literal_size(declarator)) assume_worst(Span{child.span().begin, declarator.end});
    if (!is_plain) {
      bind(value);
    } else if (type == ValueType::array || is_static) {
      walk(value);
      write(*id);
    } else {
      // No jump may pass an initialiser.
      walk_initialiser(*id, value, !value && may_be_skipped(node));
    }
  }
}

void CppBlocks::finish_statement(Statement& statement) {
  FamilyBlocks::finish_statement(statement);
  // What a hidden word may declare is of unknown type, so that all its uses are opaque and stay in order.
  std::erase_if(statement.declares, [&](BindingId id) { return !unit_.names.binding(id).holds_value(); });
  const auto is_blanked = [&](const Token& token) { return unit_.is_blanked(unit_.index_of(token)); };
  if ((statement.effects.opaque && calls_know_lines_) ||
      std::ranges::any_of(unit_.tokens(statement.span), is_blanked))
    fix_place(statement);
}

bool CppBlocks::never_returns(Node call) const {
  const Node callee = call.child("function"_f);
  if (const auto id = unit_.binding_at(callee); id && unit_.is_local(*id)) return false;
  const std::string_view name = c::last_part_of(callee).text();
  return c::library_never_returns(name, call) || is_any_of(name, {"terminate", "unreachable"}) ||
         unit_.lexicon.never_returning.contains(name) ||
         unit_.headers.lexicon().never_returning.contains(name);
}

void find_blocks(Unit& unit) {
  CppBlocks finder(unit);
  const bool resumes = std::ranges::any_of(unit.lexicon.words, c::returns_twice) ||
                       std::ranges::any_of(unit.names.bindings(), c::returns_twice, &Binding::name);
  const bool has_coroutines = unit.uses("co_await") || unit.uses("co_yield") || unit.uses("co_return");
  for (const Body& body : unit.bodies) {
    const std::size_t first = unit.blocks.size();
    for (const Node part : body.node.children()) {
      if (part.is("compound_statement"_k, "try_statement"_k, "field_initializer_list"_k))
        finder.find_in_function(part, resumes);
    }
    // The promise of a coroutine gets references to its parameters.
    for (const BindingId id : unit.names.scope(body.scope).bindings)
      unit.names.binding(id).shared |=
          has_coroutines && unit.names.binding(id).kind == BindingKind::parameter;
    if (!body.node.is("lambda_expression"_k) ||
        std::ranges::none_of(unit.quoting_calls, [&](Span call) { return call.contains(body.node.span()); }))
      continue;
    for (Block& block : std::span(unit.blocks).subspan(first)) block.pin = &guards::fixed_position;
  }
}

}  // namespace metamorphic::cpp
