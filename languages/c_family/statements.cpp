#include "languages/c_family/statements.hpp"

#include <algorithm>

#include "kinds/c.hpp"
#include "languages/c_family/keywords.hpp"
#include "languages/c_family/syntax.hpp"

namespace metamorphic::c {
namespace {

bool is_in_sequence(Node node) {
  const Node holder = node.parent();
  return node.field() == Symbol::none &&
         (is_conditional(holder) ||
          holder.is("compound_statement"_k, "case_statement"_k, "labeled_statement"_k, "else_clause"_k));
}

}  // namespace

void FamilyBlocks::find_in_function(Node code, bool resumes) {
  resumes_ = resumes;
  follows_goto_ = false;
  find_in(code);
}

Effect FamilyBlocks::own_effect(Node node) {
  return effect_of_operator(node);
}

void FamilyBlocks::visit(Node node) {
  switch (node.kind()) {
    case "compound_statement"_k:
    case "else_clause"_k:
      return walk_sequence(node);
    case "case_statement"_k:
      enter_case(!node.child("value"_f));
      return walk_sequence(node);
    case "labeled_statement"_k:
      enter_label();
      return walk_sequence(node);
    case "if_statement"_k:
      walk(node.child("condition"_f));
      return walk_branches(node.child("consequence"_f), node.child("alternative"_f));
    case "switch_statement"_k:
      walk(node.child("condition"_f));
      return walk_switch([&] { walk(node.child("body"_f)); });
    case "expression_statement"_k:
      return walk(node.first_child());
    case "return_statement"_k:
      walk(node.first_child());
      return leave();
    case "goto_statement"_k:
      follows_goto_ = true;
      return leave();
    case "break_statement"_k:
      return jump_out();
    case "continue_statement"_k:
      return jump_to_next_round();
    default:
      if (!is_in_sequence(node)) return evaluate(node);
      assume_worst(node);
      effects().positional = true;
  }
}

void FamilyBlocks::walk_sequence(Node holder) {
  walk_block(holder, is_in_sequence);
}

void FamilyBlocks::finish_statement(Statement& statement) {
  const Node node = statement.node;
  statement.observed |= observes_floats_ || resumes_;
  // A pragma or an annotation applies to the statement after it, and would stay behind when that moves.
  const bool is_directive = node.text().starts_with('#');
  if (is_directive || node == after_directive_ || !family_.directives_in(node.span()).empty() ||
      family_.is_blanked(family_.index_of(node) - 1))
    fix_place(statement);
  if (is_directive) after_directive_ = node.next_sibling();
}

void FamilyBlocks::assume_control(Span span, bool has_label) {
  bool may_break = false;
  const auto add_word = [&](std::string_view word) {
    may_break |= word == "break";
    effects().leaves |= is_any_of(word, {"return", "goto", "break", "continue", "co_return"});
  };
  for (const Token& token : family_.tokens(span)) {
    if (!token.is_word()) continue;
    add_word(token.text);
    has_label |= token.text == "case" || token.text == "default";
    effects().positional |= position_words().contains(token.text);
    const MacroTraits* macro = family_.macros.traits(token);
    if (macro == nullptr) continue;
    std::ranges::for_each(macro->pieces, add_word);
    has_label |= macro->has_labels;
    // A pasted name may be declared for, or used from, any statement around.
    effects().positional |= macro->positional || macro->pastes;
    effects().leaves |= macro->jumps;
  }
  effects().has_label |= has_label;
  // The code after it may run though none falls through to it.
  if (has_label && !flow().reachable) enter_label();
  if (!may_break) return;
  // It may pass the assignments that follow.
  const Temporarily goes_on(flow(), flow());
  jump_out();
}

void FamilyBlocks::read_name(Node name, BindingId id) {
  if (read(id)) family_.assigned_reads.insert(name.span().begin);
}

bool FamilyBlocks::may_be_skipped(Node declaration) const {
  return follows_goto_ || enclosing(declaration, "switch_statement"_k);
}

bool library_never_returns(std::string_view name, Node call) {
  static const WordSet library(
      "exit _Exit _exit abort quick_exit longjmp siglongjmp __builtin_unreachable __builtin_trap");
  return library.contains(name) ||
         (name == "assert" && is_any_of(call.child("arguments"_f).first_child().text(), {"0", "false"}));
}

}  // namespace metamorphic::c
