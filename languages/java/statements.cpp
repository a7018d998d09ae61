#include "languages/java/statements.hpp"

#include <algorithm>
#include <utility>

#include "languages/java/expressions.hpp"

namespace metamorphic::java {
namespace {

struct Summary {
  Effects effects;
  /// The labels outside it to which it jumps.
  std::vector<std::string_view> targets;
  bool yields = false;
  /// The compiler may find that nothing runs after it, or take every variable for assigned there.
  bool stuck = false;

  /// Adds a part that need not run to its end.
  void add_branch(const Summary& part) {
    effects.add(part.effects);
    targets.insert(targets.end(), part.targets.begin(), part.targets.end());
    yields |= part.yields;
  }
  void add(const Summary& part) {
    add_branch(part);
    stuck |= part.stuck;
  }
};

class BlockFinder {
 public:
  explicit BlockFinder(const Unit& unit)
      : unit_(unit), expressions_(unit, [this](Node node, Effects& effects) { add_nested(node, effects); }) {}

  std::vector<Block> run() {
    for (const Node node : unit_.code) summarise(node);
    return std::move(blocks_);
  }

 private:
  Summary summarise(Node node) {
    if (holds_statements(node)) return of_block(node);
    Summary summary;
    Effects& effects = summary.effects;
    switch (node.kind()) {
      case Symbol::none:
      case ";"_k:
        break;
      case "expression_statement"_k:
        return summarise(node.first_child());
      case "local_variable_declaration"_k:
        for (const Node part : node.children()) {
          if (part.is("variable_declarator"_k)) expressions_.evaluate(part, effects);
        }
        break;
      case "if_statement"_k:
        return of_branches(node);
      case "while_statement"_k:
      case "do_statement"_k:
      case "for_statement"_k:
      case "enhanced_for_statement"_k:
        return of_loop(node);
      case "switch_expression"_k:
        return of_switch(node);
      case "try_statement"_k:
      case "try_with_resources_statement"_k:
        return of_try(node);
      case "labeled_statement"_k:
        if (last_child(node) != node.first_child()) summary = summarise(last_child(node));
        std::erase(summary.targets, node.first_child().text());
        break;
      case "break_statement"_k:
      case "continue_statement"_k:
        if (node.first_child()) {
          summary.targets.push_back(node.first_child().text());
        } else {
          (node.is("break_statement"_k) ? effects.breaks : effects.continues) = true;
        }
        break;
      case "return_statement"_k:
      case "yield_statement"_k:
      case "throw_statement"_k:
      case "explicit_constructor_invocation"_k:
      case "synchronized_statement"_k:
      case "catch_clause"_k:
      case "finally_clause"_k:
      case "static_initializer"_k:
      case "method_declaration"_k:
      case "constructor_declaration"_k:
      case "compact_constructor_declaration"_k:
      case "enum_body_declarations"_k:
        return of_opaque(node);
      default:
        expressions_.evaluate(node, effects);
    }
    return summary;
  }

  Summary of_opaque(Node node) {
    Summary summary;
    for (const Node child : node.children()) summary.add(summarise(child));
    summary.effects.opaque = true;
    summary.effects.leaves |= node.is("return_statement"_k);
    summary.effects.positional |= node.is("explicit_constructor_invocation"_k);
    summary.yields |= node.is("yield_statement"_k);
    summary.stuck |= node.is("throw_statement"_k);
    return summary;
  }

  Summary of_branches(Node node) {
    const Node condition = node.child("condition"_f);
    Summary summary;
    expressions_.evaluate_primitive(condition, summary.effects);
    const Summary first = summarise(node.child("consequence"_f));
    const Summary second = summarise(node.child("alternative"_f));
    summary.add_branch(first);
    summary.add_branch(second);
    summary.stuck = first.stuck == second.stuck ? first.stuck : expressions_.may_be_decided(condition);
    return summary;
  }

  Summary of_loop(Node node) {
    const Node condition = node.child("condition"_f);
    Summary summary;
    for (const Node child : node.children()) {
      if (child == condition) {
        expressions_.evaluate_primitive(child, summary.effects);
      } else if (node.is("do_statement"_k)) {
        summary.add(summarise(child));
      } else {
        summary.add_branch(summarise(child));
      }
    }
    const bool iterates = node.is("enhanced_for_statement"_k);
    summary.stuck |= !iterates && expressions_.may_be_decided(condition);
    summary.effects.opaque |= iterates || summary.stuck;
    summary.effects.breaks = summary.effects.continues = false;
    return summary;
  }

  Summary of_switch(Node node) {
    Summary summary;
    expressions_.evaluate_primitive(node.child("condition"_f), summary.effects);
    const Node last = last_child(node.child("body"_f));
    summary.stuck = static_cast<bool>(last);
    for (const Node arm : node.child("body"_f).children()) {
      const bool is_rule = arm.is("switch_rule"_k);
      const Summary part = summarise(is_rule ? last_child(arm) : arm);
      summary.add_branch(part);
      for (const Node label : arm.children()) {
        if (!label.is("switch_label"_k)) continue;
        for (const Node value : label.children()) expressions_.evaluate(value, summary.effects);
      }
      if (is_rule || arm == last || last_child(arm).is("break_statement"_k, "yield_statement"_k))
        summary.stuck &= part.stuck;
    }
    summary.effects.breaks = false;
    return summary;
  }

  Summary of_try(Node node) {
    const Offset outer = std::exchange(try_start_, node.span().begin);
    Summary summary;
    for (const Node child : node.children()) {
      const Summary part = summarise(child);
      child.is("catch_clause"_k) ? summary.add_branch(part) : summary.add(part);
    }
    try_start_ = outer;
    return summary;
  }

  /// The effects of an expression that holds statements.
  void add_nested(Node node, Effects& effects) {
    effects.opaque = true;
    if (node.is("switch_expression"_k)) {
      const Summary summary = of_switch(node);
      effects.add(summary.effects);
      effects.leaves |= summary.stuck;
      return;
    }
    const Offset outer = std::exchange(try_start_, 0);
    ++closures_;
    for (const Node child : node.children()) {
      // What it captures is never assigned again, but must have been assigned before.
      const std::vector<BindingId> reads = summarise(child).effects.reads;
      effects.reads.insert(effects.reads.end(), reads.begin(), reads.end());
    }
    --closures_;
    try_start_ = outer;
  }

  /// What a statement declares in its block. A local deeper inside counts if the block has a namesake, since
  /// no local may hide another.
  [[nodiscard]] std::vector<BindingId> declared_by(Node statement, Span block) const {
    const NameTable& names = unit_.names;
    std::vector<BindingId> declared;
    for (const Use& use : names.uses_in(statement.span())) {
      if (!use.declares) continue;
      const Binding& binding = names.binding(use.binding);
      ScopeId scope = binding.scope;
      while (!names.scope(scope).span.contains(block)) scope = names.scope(scope).parent;
      if (names.declared_in(scope, binding.name, binding.space)) declared.push_back(use.binding);
    }
    return declared;
  }

  Summary of_block(Node node) {
    // The order in which a closure first names its captured variables is that of their fields.
    Block block{.pin = closures_ > 0 && unit_.reflects_on_members ? &guards::reflection : nullptr};
    Summary whole;
    for (const Node child : node.children()) {
      if (child.is("switch_label"_k)) continue;
      Summary part = summarise(child);
      part.effects.compact();
      whole.add(part);
      Statement statement{child, child.code_span(), std::move(part.effects), declared_by(child, node.span())};
      statement.effects.leaves |= part.stuck || part.yields || !part.targets.empty();
      // Without debug information, the message of a `NullPointerException` numbers the locals.
      statement.effects.positional |= unit_.reads_messages && !statement.declares.empty();
      statement.observed = std::ranges::any_of(statement.effects.writes, [&](BindingId id) {
        return try_start_ != 0 && unit_.names.binding(id).visible_from <= try_start_;
      });
      block.statements.push_back(std::move(statement));
    }
    if (!block.statements.empty()) blocks_.push_back(std::move(block));
    return whole;
  }

  const Unit& unit_;
  Expressions expressions_;
  std::vector<Block> blocks_;
  /// Where the innermost `try` of this function begins. Its handlers see the variables declared before that.
  Offset try_start_ = 0;
  /// How many lambdas and local classes lie around.
  int closures_ = 0;
};

}  // namespace

std::vector<Block> find_blocks(const Unit& unit) {
  return BlockFinder(unit).run();
}

}  // namespace metamorphic::java
