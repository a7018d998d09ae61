// Maps the statements of C# onto the kit's walk, for `reorder`.

#include "languages/common/block_finder.hpp"
#include "languages/csharp/typing.hpp"

namespace metamorphic::csharp {
namespace {

/// How many calls of local functions are followed, each with a walk of its own on the stack.
constexpr int max_call_depth = 3;

bool is_stored_in(Node variable) {
  Node whole = with_parentheses(variable);
  while (whole.parent().is("postfix_unary_expression"_k) && sign_of(whole.parent()).is("!"_k))
    whole = with_parentheses(whole.parent());
  const Node parent = whole.parent();
  if (parent.is("argument"_k))
    return has_child(parent, "out"_k, "ref"_k) || is_deconstructed(parent.parent());
  return (parent.is("assignment_expression"_k) && whole.field() == "left"_f) ||
         sign_of(parent).is("++"_k, "--"_k);
}

class CSharpBlocks final : public BlockFinder {
 public:
  CSharpBlocks(Unit& unit, Typing& typing) : BlockFinder(unit), unit_(unit), typing_(typing) {}

  void run() {
    std::vector<Node> top_level;
    for (const std::uint32_t index : unit_.understood) {
      const Node member(&unit_.tree, index);
      if (member.is("global_statement"_k)) {
        top_level.push_back(member.first_child());
      } else if (!declares_type(member)) {
        find_in(member);
      }
    }
    walk_statements(top_level);
  }

 private:
  Effect own_effect(Node node) override { return typing_.own_effect(node); }

  void visit(Node node) override {
    switch (node.kind()) {
      case "block"_k:
        return walk_block(node);
      case "if_statement"_k:
        walk(node.child("condition"_f));
        return walk_branches(node.child("consequence"_f), node.child("alternative"_f), may_be_decided(node));
      case "while_statement"_k:
      case "do_statement"_k:
      case "for_statement"_k:
      case "foreach_statement"_k:
        return walk_loop(node, node.child("body"_f),
                         may_be_decided(node) ? LoopEnd::may_be_decided : LoopEnd::assumed, "update"_f);
      case "switch_statement"_k:
        // A constant or a pattern may decide the section, so one that is stuck is enough.
        return walk_switch([&] { walk_children(node); });
      case "switch_section"_k:
        enter_case(false);
        for (const Node part : node.children()) {
          if (!follows_label(part)) walk(part);
        }
        return walk_block(node, follows_label);
      case "try_statement"_k:
        return walk_try(node, {.handler = "catch_clause"_k, .finalizer = "finally_clause"_k});
      case "lambda_expression"_k:
      case "anonymous_method_expression"_k:
      case "local_function_statement"_k:
        // What it captures is shared, and so is ordered against the code that may call it.
        walk_function([&] { walk_children(node); });
        effects().positional |= unit_.reflects || unit_.made_names.any_in(node.span());
        return;
      default:
        if (node.is("identifier"_k) || typing_.binding_of(node)) return visit_variable(node);
        if (!is_literal(node)) visit_operation(node);
    }
  }

  void visit_operation(Node node) {
    if (node.is("labeled_statement"_k)) enter_label();
    for (const Node child : node.children()) {
      // Where the node is not understood, what looks like a type may be a variable.
      const bool is_no_value = child.field() == "type"_f || child.is("predefined_type"_k, "modifier"_k) ||
                               (child.field() == "name"_f && node.is("member_access_expression"_k));
      if (!is_no_value || own_effect(node) >= Effect::faults) walk(child);
    }
    if (node.is("break_statement"_k)) jump_out();
    if (node.is("continue_statement"_k)) jump_to_next_round();
    if (node.is("return_statement"_k, "goto_statement"_k) ||
        (node.is("yield_statement"_k) && node.child_of_kind("break"_k)))
      leave();
    // A `goto` may close a loop that never ends.
    if (node.is("throw_statement"_k, "throw_expression"_k, "goto_statement"_k) ||
        (node.is("invocation_expression"_k) && never_returns(typing_.local_function_called_by(node))))
      may_be_stuck();
  }

  void visit_variable(Node variable) {
    const auto known = typing_.binding_of(variable);
    const auto id = known ? known : unit_.binding_at(variable);
    if (!id) return;
    read(*id);
    // Any member of a struct may change it, and so may an extension method of a number.
    const std::string& type = typing_.type_of(variable);
    const bool is_receiver =
        with_parentheses(variable).field() == "expression"_f && !Typing::is_reference(type);
    if (unit_.first_declaration(*id) == variable || type.empty() || is_receiver || is_stored_in(variable))
      write(*id);
  }

  bool may_be_decided(Node statement) {
    return !statement.is("foreach_statement"_k) && typing_.may_be_decided(statement.child("condition"_f));
  }

  /// The compiler follows a call into a local function, and into no other.
  bool never_returns(Node function) {
    return function && dead_ends_.get(function, [&] {
      if (call_depth_ == max_call_depth) return true;
      const Temporarily depth(call_depth_, call_depth_ + 1);
      // Its blocks are found where it stands.
      const Temporarily blocks(unit_.blocks, {});
      return walk_function([&] { walk(function.child("body"_f)); }).stuck;
    });
  }

  void finish_block(Block& block) override {
    if (unit_.observes_lines) block.pin = &guards::fixed_position;
    if (enclosing_if(block.statements.front().node.parent(), [&](Node outer) { return unit_.quotes(outer); }))
      block.pin = &guards::spelling_observed;
    Offset previous_end = block.statements.front().span.begin;
    for (Statement& statement : block.statements) {
      const Span around{std::exchange(previous_end, statement.span.end), statement.span.end};
      statement.effects.positional |=
          unit_.directives.any_in(around) || unit_.touches_directive(statement.span);
    }
  }

  Unit& unit_;
  Typing& typing_;
  /// For a local function, whether the compiler may find that it never returns.
  NodeCache<bool> dead_ends_{true};
  int call_depth_ = 0;
};

}  // namespace

void find_blocks(Unit& unit, Typing& typing) {
  CSharpBlocks(unit, typing).run();
}

}  // namespace metamorphic::csharp
