#include "languages/javascript/effects.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "kinds/javascript.hpp"
#include "languages/javascript/narrowing.hpp"
#include "languages/javascript/operations.hpp"
#include "languages/javascript/positions.hpp"
#include "languages/javascript/syntax.hpp"

namespace metamorphic::javascript {
namespace {

struct Summary {
  Effects effects;
  /// Where the outermost statement begins that a `break` or `continue` aims at.
  Offset target = std::numeric_limits<Offset>::max();
};

bool is_type(Node node) {
  const Node owner = node.parent();
  if (owner.is("as_expression"_k, "satisfies_expression"_k)) return owner.first_child() != node;
  return node.is("type_annotation"_k, "type_arguments"_k, "type_alias_declaration"_k,
                 "interface_declaration"_k);
}

/// Whether a handler or a finalizer of the same function could run after the statement fails.
bool is_guarded(Node statement) {
  for (Node node = statement; node && !is_function(node); node = node.parent()) {
    if (node.parent().is("try_statement"_k) && !node.is("finally_clause"_k)) return true;
  }
  return false;
}

class EffectFinder {
 public:
  explicit EffectFinder(const Program& program)
      : program_(program), names_(program.names), narrowing_(program) {}

  std::vector<Block> run() {
    Summary ignored;
    visit(program_.tree.root(), ignored);
    return std::move(blocks_);
  }

 private:
  void visit(Node node, Summary& summary) {
    if (is_type(node)) {
      add_mentions(node, summary.effects);
      return;
    }
    if (is_function(node)) {
      visit_function(node, summary);
      return;
    }
    Effects& effects = summary.effects;
    // The test is not free, and one opaque part settles it.
    effects.opaque = effects.opaque || is_opaque(program_, node);
    effects.leaves |= leaves(node);
    if (const auto id = program_.binding_of(node); id && names_.binding(*id).space == NameSpace::ordinary)
      (access_of(node) == Access::read ? effects.reads : effects.writes).push_back(*id);
    if (node.is("break_statement"_k, "continue_statement"_k))
      summary.target = std::min(summary.target, target_of(program_, node));
    if (program_.is_type_checked) narrowing_.add(node, effects);

    if (node.is("program"_k, "statement_block"_k, "switch_case"_k, "switch_default"_k)) {
      visit_block(node, summary);
    } else {
      for (const Node child : node.children()) visit(child, summary);
    }
  }

  /// Making a function runs none of it, but the types of the variables that it captures depend on the place.
  void visit_function(Node function, Summary& summary) {
    Summary when_called;
    for (const Node child : function.children())
      visit(child, child.field() == "name"_f ? summary : when_called);
    if (!is_function_declaration(function)) add_mentions(function, summary.effects);
  }

  void add_mentions(Node node, Effects& effects) const {
    for (const Use& use : names_.uses_in(node.span())) {
      const Binding& binding = names_.binding(use.binding);
      if (binding.holds_value() && !node.span().contains(names_.scope(binding.scope).span))
        effects.reads.push_back(use.binding);
    }
  }

  void visit_block(Node node, Summary& summary) {
    Block block;
    for (const Node child : node.children()) {
      if (child.field() == "value"_f) {
        visit(child, summary);
        continue;
      }
      Summary own;
      visit(child, own);
      own.effects.compact();
      summary.effects.add(own.effects);
      summary.target = std::min(summary.target, own.target);
      block.statements.push_back(statement_of(child, std::move(own)));
    }
    if (block.statements.empty()) return;
    const ScopeFacts& scope = program_.scopes[program_.scope_of(block.statements[0].node)];
    if (scope.untrusted) return;
    if (scope.printed || scope.reflective) block.pin = &guards::reflection;
    fix_positions(program_, block.statements);
    blocks_.push_back(std::move(block));
  }

  [[nodiscard]] Statement statement_of(Node node, Summary summary) const {
    Statement statement{.node = node, .span = node.code_span(), .effects = std::move(summary.effects)};
    statement.effects.breaks = summary.target < statement.span.begin;
    statement.observed = !statement.effects.writes.empty() && is_guarded(node);
    for (const Use& use : names_.uses_in(statement.span)) {
      if (use.declares && names_.binding(use.binding).scope <= program_.scope_of(node))
        statement.declares.push_back(use.binding);
    }
    return statement;
  }

  [[nodiscard]] bool leaves(Node node) const {
    if (node.is("for_in_statement"_k, "using_declaration"_k))
      return static_cast<bool>(node.child_of_kind("await"_k));
    if (is_loop(node)) {
      const Node condition = unwrapped(node.child("condition"_f));
      return !condition.is("false"_k) &&
             std::ranges::all_of(names_.uses_in(condition.span()), [&](const Use& use) {
               return program_.bindings[use.binding].constant && program_.bindings[use.binding].plain;
             });
    }
    if (node.is("call_expression"_k)) return node.child("function"_f).text() == "process.exit";
    // The grammar can take `await (x)` for a call.
    if (node.is("identifier"_k)) return node.text() == "await" || node.text() == "yield";
    return node.is("return_statement"_k, "throw_statement"_k, "await_expression"_k, "yield_expression"_k);
  }

  const Program& program_;
  const NameTable& names_;
  Narrowing narrowing_;
  std::vector<Block> blocks_;
};

}  // namespace

Offset target_of(const Program& program, Node jump) {
  if (const auto label = program.binding_of(jump.child("label"_f)))
    return program.names.scope(program.names.binding(*label).scope).span.begin;
  Node node = jump;
  while (node && !is_loop(node) && !(jump.is("break_statement"_k) && node.is("switch_statement"_k)))
    node = node.parent();
  return node.span().begin;
}

std::vector<Block> find_blocks(const Program& program) {
  return EffectFinder(program).run();
}

}  // namespace metamorphic::javascript
