#include <utility>

#include "kinds/c.hpp"
#include "selftest/reference/lowering.hpp"

namespace metamorphic::reference {

using namespace c::kinds;

namespace {

/// A loop that has no effect outside itself is assumed to end, whatever its condition says.
bool is_assumed_to_end(Node loop) {
  for (const Node node : loop.descendants()) {
    if (node.is("call_expression"_k, "return_statement"_k, "goto_statement"_k)) return false;
  }
  return true;
}

std::size_t mentions(Node code, Node name) {
  std::size_t count = 0;
  for (const Node node : code.descendants())
    count += node.is("identifier"_k) && node.text() == name.text() ? 1 : 0;
  return count;
}

}  // namespace

void Lowering::statement(Node node) {
  switch (node.kind()) {
    case "compound_statement"_k:
      open_scope();
      statements(node.children().to_vector());
      close_scope();
      break;
    case "labeled_statement"_k: {
      const std::size_t target = label(node.child("label"_f));
      jump_to(target);
      here_ = {target};
      [[fallthrough]];
    }
    case "else_clause"_k:
    case "attributed_statement"_k:
      for (const Node child : node.children()) statement(child);
      break;
    case "declaration"_k:
    case "type_definition"_k:
      declaration(node);
      break;
    case "if_statement"_k:
      if_statement(node);
      break;
    case "for_statement"_k:
    case "while_statement"_k:
    case "do_statement"_k:
      loop(node);
      break;
    case "switch_statement"_k:
      switch_statement(node);
      break;
    case "case_statement"_k:
      case_statement(node);
      break;
    case "break_statement"_k:
    case "continue_statement"_k:
      (node.is("break_statement"_k) ? breaks_ : continues_).push_back(emit(Action::nothing));
      here_.clear();
      break;
    case "goto_statement"_k:
      jump_to(label(node.child("label"_f)));
      break;
    case "return_statement"_k:
      escape(value(node.first_child()));
      emit(Action::leave_function);
      here_.clear();
      break;
    case "expression_statement"_k:
      value(node.first_child());
      break;
    default:
      value(node);
  }
}

/// A flag that only the next `if` reads is tested there, so that the branches know what it tested.
void Lowering::statements(const std::vector<Node>& nodes) {
  for (std::size_t index = 0; index < nodes.size(); ++index) {
    const Node declarator = nodes[index].child("declarator"_f);
    const Node name = declarator.child("declarator"_f);
    const bool precedes_if = index + 1 < nodes.size() && nodes[index + 1].is("if_statement"_k);
    if (precedes_if && nodes[index].is("declaration"_k) && name.is("identifier"_k) &&
        declarator.child("value"_f) && mentions(nodes[index].parent(), name) == 2 &&
        mentions(nodes[index + 1].child("condition"_f), name) == 1) {
      flags_[declare(name, false)] = declarator.child("value"_f);
    } else {
      statement(nodes[index]);
    }
  }
}

void Lowering::if_statement(Node node) {
  Fork fork = condition(node.child("condition"_f));
  here_ = std::move(fork.if_true);
  statement(node.child("consequence"_f));
  const Edges after_consequence = std::exchange(here_, std::move(fork.if_false));
  statement(node.child("alternative"_f));
  join(after_consequence);
}

void Lowering::loop(Node node) {
  if (quirks_.forgets_at_loops) emit(Action::forget);
  open_scope();
  statement(node.child("initializer"_f));
  Edges outer_breaks = std::exchange(breaks_, {});
  Edges outer_continues = std::exchange(continues_, {});

  const auto test = [&] {
    if (is_assumed_to_end(node)) breaks_.push_back(emit(Action::nothing));
    if (!node.child("condition"_f)) return;
    Fork fork = condition(node.child("condition"_f));
    breaks_.insert(breaks_.end(), fork.if_false.begin(), fork.if_false.end());
    here_ = std::move(fork.if_true);
  };
  const std::size_t head = emit(Action::nothing);
  if (!node.is("do_statement"_k)) test();
  statement(node.child("body"_f));
  join(continues_);
  value(node.child("update"_f));
  if (node.is("do_statement"_k)) test();
  jump_to(head);

  here_ = std::exchange(breaks_, std::move(outer_breaks));
  continues_ = std::move(outer_continues);
  close_scope();
}

void Lowering::switch_statement(Node node) {
  value(node.child("condition"_f));
  const std::optional<Switch> outer = std::exchange(switch_, Switch{.head = emit(Action::nothing)});
  Edges outer_breaks = std::exchange(breaks_, {});
  here_.clear();
  statement(node.child("body"_f));
  if (!switch_->has_default) here_.push_back(switch_->head);
  join(std::exchange(breaks_, std::move(outer_breaks)));
  switch_ = outer;
}

void Lowering::case_statement(Node node) {
  if (switch_) {
    here_.push_back(switch_->head);
    if (!node.child("value"_f)) switch_->has_default = true;
  }
  for (const Node child : node.children()) {
    if (child.field() != "value"_f) statement(child);
  }
}

std::size_t Lowering::label(Node name) {
  const auto [entry, is_new] = labels_.try_emplace(name.text(), graph_.operations.size());
  if (is_new) graph_.operations.emplace_back();
  return entry->second;
}

}  // namespace metamorphic::reference
