// Maps the statements of Java onto the kit's walk, for `reorder`.

#include "languages/common/block_finder.hpp"
#include "languages/java/typing.hpp"

namespace metamorphic::java {
namespace {

/// The label under which a `yield` finds its `switch`. No label of the seed can be a keyword.
constexpr std::string_view yield_target = "switch";

class JavaBlocks final : public BlockFinder {
 public:
  JavaBlocks(Unit& unit, Typing& typing)
      : BlockFinder(unit), unit_(unit), typing_(typing), constants_(unit, typing, Constants::Locals::vary) {}

 private:
  Effect own_effect(Node node) override { return typing_.own_effect(node); }

  void visit(Node node) override {
    if (holds_statements(node)) return walk_block(node, [](Node part) { return !part.is("switch_label"_k); });
    if (is_class_body(node) || node.is("lambda_expression"_k)) {
      // What it captures is never assigned again, but must have been assigned before.
      read_all(node.span());
      walk_function([&] { walk_children(node); });
      return;
    }
    switch (node.kind()) {
      case "local_variable_declaration"_k:
        for (const Node declarator : node.children("declarator"_f)) walk(declarator);
        return;
      case "if_statement"_k:
        walk(node.child("condition"_f));
        return walk_branches(node.child("consequence"_f), node.child("alternative"_f), may_be_decided(node));
      case "while_statement"_k:
      case "do_statement"_k:
      case "for_statement"_k:
      case "enhanced_for_statement"_k:
        return walk_loop(node, node.child("body"_f),
                         may_be_decided(node) ? LoopEnd::may_be_decided : LoopEnd::assumed, "update"_f);
      case "switch_expression"_k:
        walk(node.child("condition"_f));
        return stands_as_statement(node) ? walk_arms(node)
                                         : walk_labeled(yield_target, [&] { walk_arms(node); });
      case "try_statement"_k:
      case "try_with_resources_statement"_k:
        return walk_try(node, {.handler = "catch_clause"_k, .finalizer = "finally_clause"_k});
      case "labeled_statement"_k:
        return walk_labeled(node.first_child().text(), [&] { walk(node.child_after(":"_k)); });
      case "break_statement"_k:
        return jump_out(node.first_child().text());
      case "continue_statement"_k:
        return jump_to_next_round(node.first_child().text());
      default:
        visit_operation(node);
    }
    if (node.is("return_statement"_k)) leave();
    if (node.is("yield_statement"_k)) jump_out(yield_target);
    if (node.is("throw_statement"_k)) may_be_stuck();
    effects().positional |= node.is("explicit_constructor_invocation"_k);
  }

  void visit_operation(Node node) {
    switch (node.kind()) {
      case "identifier"_k:
      case "type_identifier"_k:
        // The grammar takes `yield (a);` for a call.
        effects().leaves |= node.text() == "yield" && !node.parent().child("object"_f);
        return read_all(node.span());
      case "field_access"_k:
        if (const auto id = typing_.variable_of(node)) return effects().reads.push_back(*id);
        break;
      case "variable_declarator"_k:
        if (node.child("value"_f)) store(node.child("name"_f));
        return walk(node.child("value"_f));
      case "assignment_expression"_k:
      case "update_expression"_k:
        store(without_parentheses(node.first_child()));
        break;
      case "cast_expression"_k:
        if (is_false_cast(node)) assume_anything(node.child("type"_f).span());
        return walk(node.child("value"_f));
      case "instanceof_expression"_k:
        return walk(node.child("left"_f));
      case "string_literal"_k:
        if (!node.child_of_kind("string_interpolation"_k)) return;
        break;
      default:
        break;
    }
    walk_children(node);
  }

  /// The target need not be a variable, since the grammar may take `-i++` for `(-i)++`.
  void store(Node target) {
    if (!target.is("field_access"_k, "array_access"_k)) return write_all(target.span());
    if (const auto id = typing_.variable_of(target)) write(*id);
  }

  /// It is stuck if all the arms are through which it may end.
  void walk_arms(Node choice) {
    walk_switch([&] {
      Ways exits;
      for (const Node arm : choice.child("body"_f).children()) {
        enter_case(false);
        for (const Node label : arm.children_of_kind("switch_label"_k)) walk(label);
        if (arm.is("switch_rule"_k)) {
          walk_way(exits, arm.last_child());
        } else {
          const bool ends =
              !arm.next_sibling() || arm.last_child().is("break_statement"_k, "yield_statement"_k);
          ends ? walk_way(exits, arm) : walk_maybe(arm);
        }
      }
      join(exits);
    });
  }

  bool may_be_decided(Node statement) {
    return !statement.is("enhanced_for_statement"_k) &&
           constants_.may_be_decided(statement.child("condition"_f));
  }

  void finish_statement(Statement& statement) override {
    // Without debug information, the message of a `NullPointerException` numbers the locals.
    statement.effects.positional |= unit_.reads_messages && !statement.declares.empty();
  }

  /// The order in which a closure first names its captured variables is that of their fields.
  void finish_block(Block& block) override {
    const auto is_closure = [](Node node) {
      return node.is("lambda_expression"_k) || (is_class_body(node) && is_numbered(node));
    };
    if (unit_.reflects_on_members && enclosing_if(block.statements.front().node.parent(), is_closure))
      block.pin = &guards::reflection;
  }

  const Unit& unit_;
  Typing& typing_;
  Constants constants_;
};

}  // namespace

void find_blocks(Unit& unit, Typing& typing) {
  JavaBlocks finder(unit, typing);
  for (const Node code : unit.code) finder.find_in(code);
}

}  // namespace metamorphic::java
