#include "languages/java/patterns.hpp"

namespace metamorphic::java {
namespace {

enum class Ending : std::uint8_t { normal, abrupt, unknown };

Ending ending_of(Node statement) {
  while (statement.is("block"_s)) statement = last_child(statement);
  if (statement.is("return_statement"_s, "throw_statement"_s, "break_statement"_s, "continue_statement"_s,
                   "yield_statement"_s))
    return Ending::abrupt;
  const bool is_plain =
      !statement || statement.is(";"_s, "local_variable_declaration"_s) ||
      (statement.is("if_statement"_s) && !statement.child("alternative"_s)) ||
      (statement.is("expression_statement"_s) && !statement.first_child().is("switch_expression"_s) &&
       !statement.text().starts_with("yield"));
  return is_plain ? Ending::normal : Ending::unknown;
}

void add_rest_of_block(Node statement, bool is_certain, std::vector<Reach>& reaches) {
  for (; statement.parent().is("labeled_statement"_s); statement = statement.parent()) is_certain = false;
  if (holds_statements(statement.parent()))
    reaches.push_back({{statement.span().end, statement.parent().span().end}, is_certain});
}

/// Adds what follows from a match when `condition` is true, or else when it is false.
void add_governed(Node condition, bool when_true, std::vector<Reach>& reaches) {
  const Node owner = condition.parent();
  if (owner.is("guard"_s) && when_true)
    reaches.push_back({{condition.span().end, owner.parent().parent().span().end}});
  if (condition.field() != "condition"_s) return;
  if (owner.is("if_statement"_s, "ternary_expression"_s)) {
    reaches.push_back({owner.child(when_true ? "consequence"_s : "alternative"_s).span()});
    const Ending other = ending_of(owner.child(when_true ? "alternative"_s : "consequence"_s));
    if (owner.is("if_statement"_s) && other != Ending::normal)
      add_rest_of_block(owner, other == Ending::abrupt, reaches);
  } else if (owner.is("while_statement"_s, "for_statement"_s, "do_statement"_s)) {
    // Which `break` keeps the variable from the statements after a loop differs between editions.
    if (!when_true) add_rest_of_block(owner, false, reaches);
    if (when_true) reaches.push_back({{condition.span().end, owner.span().end}});
  }
}

}  // namespace

std::vector<Reach> reach_of_pattern(Node name) {
  Node test = name;
  while (test && !test.is("instanceof_expression"_s, "switch_label"_s)) test = test.parent();
  if (!test) return {};
  if (test.is("switch_label"_s)) return {{{name.span().end, test.parent().span().end}}};

  std::vector<Reach> reaches;
  bool when_true = true;
  for (;; test = test.parent()) {
    const Node parent = test.parent();
    const Node operation = parent.child("operator"_s);
    if (operation.is("!"_s)) {
      when_true = !when_true;
    } else if (operation.is(when_true ? "&&"_s : "||"_s)) {
      if (test.field() == "left"_s) reaches.push_back({parent.child("right"_s).span()});
    } else if (!parent.is("parenthesized_expression"_s)) {
      break;
    }
  }
  add_governed(test, when_true, reaches);
  return reaches;
}

}  // namespace metamorphic::java
