// Where the variables of patterns are in scope.

#include "languages/java/unit.hpp"

namespace metamorphic::java {
namespace {

enum class Ending : std::uint8_t { normal, abrupt, unknown };

Ending ending_of(Node statement) {
  while (statement.is("block"_k)) statement = statement.last_child();
  if (statement.is("return_statement"_k, "throw_statement"_k, "break_statement"_k, "continue_statement"_k,
                   "yield_statement"_k))
    return Ending::abrupt;
  const bool is_plain =
      !statement || statement.is(";"_k, "local_variable_declaration"_k) ||
      (statement.is("if_statement"_k) && !statement.child("alternative"_f)) ||
      (statement.is("expression_statement"_k) && !statement.first_child().is("switch_expression"_k) &&
       !statement.text().starts_with("yield"));
  return is_plain ? Ending::normal : Ending::unknown;
}

void add_rest_of_block(Node statement, bool is_certain, std::vector<Reach>& reaches) {
  for (; statement.parent().is("labeled_statement"_k); statement = statement.parent()) is_certain = false;
  if (holds_statements(statement.parent()))
    reaches.push_back({{statement.span().end, statement.parent().span().end}, is_certain});
}

/// Adds what follows from a match when `condition` is true, or else when it is false.
void add_governed(Node condition, bool when_true, std::vector<Reach>& reaches) {
  const Node owner = condition.parent();
  if (owner.is("guard"_k) && when_true)
    reaches.push_back({{condition.span().end, owner.parent().parent().span().end}});
  if (condition.field() != "condition"_f) return;
  if (owner.is("if_statement"_k, "ternary_expression"_k)) {
    reaches.push_back({owner.child(when_true ? "consequence"_f : "alternative"_f).span()});
    const Ending other = ending_of(owner.child(when_true ? "alternative"_f : "consequence"_f));
    if (owner.is("if_statement"_k) && other != Ending::normal)
      add_rest_of_block(owner, other == Ending::abrupt, reaches);
  } else if (owner.is("while_statement"_k, "for_statement"_k, "do_statement"_k)) {
    // Which `break` keeps the variable from the statements after a loop differs between editions.
    if (!when_true) add_rest_of_block(owner, false, reaches);
    if (when_true) reaches.push_back({{condition.span().end, owner.span().end}});
  }
}

}  // namespace

std::vector<Reach> reach_of_pattern(Node name) {
  Node test = enclosing(name, "instanceof_expression"_k, "switch_label"_k);
  if (!test) return {};
  if (test.is("switch_label"_k)) return {{{name.span().end, test.parent().span().end}}};

  std::vector<Reach> reaches;
  bool when_true = true;
  for (;; test = test.parent()) {
    const Node parent = test.parent();
    const Node operation = parent.child("operator"_f);
    if (operation.is("!"_k)) {
      when_true = !when_true;
    } else if (operation.is(when_true ? "&&"_k : "||"_k)) {
      if (test.field() == "left"_f) reaches.push_back({parent.child("right"_f).span()});
    } else if (!parent.is("parenthesized_expression"_k)) {
      break;
    }
  }
  add_governed(test, when_true, reaches);
  return reaches;
}

}  // namespace metamorphic::java
