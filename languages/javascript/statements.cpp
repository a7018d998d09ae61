// Maps the statements of JavaScript onto the kit's walk, for `reorder`.

#include "languages/common/block_finder.hpp"
#include "languages/javascript/typescript.hpp"

namespace metamorphic::javascript {
namespace {

bool is_type(Node node) {
  const Node owner = node.parent();
  if (owner.is("as_expression"_k, "satisfies_expression"_k)) return owner.first_child() != node;
  return node.is("type_annotation"_k, "type_arguments"_k, "type_alias_declaration"_k,
                 "interface_declaration"_k);
}

bool is_fixed(const Unit& unit, Node statement) {
  if (is_function_declaration(statement)) return is_one_of_several(unit, statement);
  if (statement.is("expression_statement"_k)) {
    const Node expression = statement.first_child();
    return expression.is("string"_k) || is_namespace(expression) ||
           expression.child("function"_f).is("super"_k);
  }
  return statement.is("import_statement"_k, "export_statement"_k, "function_signature"_k,
                      "ambient_declaration"_k, "interface_declaration"_k, "empty_statement"_k,
                      "hash_bang_line"_k);
}

/// Marks the statements of a block that the syntax, or a comment, ties to their places.
void fix_positions(const Unit& unit, std::vector<Statement>& statements) {
  const Lines& lines = unit.tree.lines();
  const auto share_a_line = [&](const Statement& first, const Statement& second) {
    return lines.place_of(first.span.end - 1).line == lines.place_of(second.span.begin).line;
  };
  const bool any_lacks_semicolon = std::ranges::any_of(
      statements, [&](const Statement& statement) { return lacks_semicolon(unit.tree, statement.node); });
  for (std::size_t index = 0; index < statements.size(); ++index) {
    Statement& statement = statements[index];
    const Statement* next = index + 1 < statements.size() ? &statements[index + 1] : nullptr;
    bool& fixed = statement.effects.positional;
    fixed = is_fixed(unit, statement.node) || is_documented(unit.tree, statement.span);
    if (!any_lacks_semicolon) continue;
    fixed |= could_continue_a_line(statement.node) || (next != nullptr && could_continue_a_line(next->node));
    fixed |= lacks_semicolon(unit.tree, statement.node) &&
             ((index > 0 && share_a_line(statements[index - 1], statement)) ||
              (next != nullptr && share_a_line(statement, *next)));
  }
}

class ScriptBlocks final : public BlockFinder {
 public:
  explicit ScriptBlocks(Unit& unit) : BlockFinder(unit), unit_(unit), names_(unit.names), narrowing_(unit) {}

 private:
  Effect own_effect(Node node) override {
    return is_type(node) ? Effect::none : javascript::own_effect(unit_, node);
  }

  void visit(Node node) override {
    if (is_type(node)) return read_all(node.span());
    if (is_function(node)) return visit_function(node);
    effects().leaves |= may_not_go_on(node);
    if (const auto id = unit_.binding_of(node); id && names_.binding(*id).space == NameSpace::ordinary)
      (access_of(node) == Access::read ? effects().reads : effects().writes).push_back(*id);
    if (unit_.is_type_checked) narrowing_.add(node, effects());
    if (is_loop(node)) return walk_loop(node, node.child("body"_f), LoopEnd::assumed, "increment"_f);
    switch (node.kind()) {
      case "switch_case"_k:
      case "switch_default"_k:
        enter_case(node.is("switch_default"_k));
        walk(node.child("value"_f));
        [[fallthrough]];
      case "program"_k:
      case "statement_block"_k:
        return walk_block(node, [](Node part) { return part.field() != "value"_f; });
      case "switch_body"_k:
        return walk_switch([&] { walk_children(node); });
      case "if_statement"_k:
        walk(node.child("condition"_f));
        return walk_branches(node.child("consequence"_f), node.child("alternative"_f));
      case "try_statement"_k:
        return walk_try(node, {.handler = "catch_clause"_k, .finalizer = "finally_clause"_k});
      case "labeled_statement"_k:
        return walk_labeled(node.child("label"_f).text(), [&] { walk_children(node); });
      case "break_statement"_k:
        return jump_out(node.child("label"_f).text());
      case "continue_statement"_k:
        return jump_to_next_round(node.child("label"_f).text());
      default:
        walk_children(node);
        if (node.is("return_statement"_k, "throw_statement"_k)) leave();
    }
  }

  /// Making a function runs none of it, but the types of the variables that it captures depend on the place.
  void visit_function(Node function) {
    for (const Node child : function.children()) child.field() == "name"_f ? walk(child) : find_in(child);
    if (!is_function_declaration(function)) read_all(function.span());
  }

  void finish_block(Block& block) override {
    const ScopeFacts& scope = unit_.facts_around(block.statements.front().node);
    if (scope.untrusted) return block.statements.clear();
    if (scope.printed || scope.reflective) block.pin = &guards::reflection;
    fix_positions(unit_, block.statements);
  }

  /// Whether it may suspend the function, end the process or loop for ever.
  [[nodiscard]] bool may_not_go_on(Node node) const {
    if (node.is("for_in_statement"_k, "using_declaration"_k)) return has_child(node, "await"_k);
    if (is_loop(node)) {
      const Node condition = unwrapped(node.child("condition"_f));
      return !condition.is("false"_k) &&
             std::ranges::all_of(names_.uses_in(condition.span()), [&](const Use& use) {
               return unit_.bindings[use.binding].constant && unit_.bindings[use.binding].plain;
             });
    }
    if (node.is("call_expression"_k)) return node.child("function"_f).text() == "process.exit";
    // The grammar can take `await (x)` for a call.
    if (node.is("identifier"_k)) return node.text() == "await" || node.text() == "yield";
    return node.is("await_expression"_k, "yield_expression"_k);
  }

  const Unit& unit_;
  const NameTable& names_;
  Narrowing narrowing_;
};

}  // namespace

void find_blocks(Unit& unit) {
  ScriptBlocks(unit).find_in(unit.tree.root());
}

}  // namespace metamorphic::javascript
