#include "languages/cpp/statement_effects.hpp"

#include <algorithm>
#include <utility>

#include "kinds/cpp.hpp"
#include "languages/cpp/declarators.hpp"
#include "languages/cpp/expression_effects.hpp"
#include "languages/cpp/keywords.hpp"

namespace metamorphic::cpp {
namespace {

/// What holds for every statement of a file.
struct Hazards {
  /// A call may return twice, or see the state of floating-point arithmetic.
  bool observed = false;
  /// A default argument may give any call its own line.
  bool calls_know_lines = false;
};

Hazards hazards_of(const Unit& unit) {
  static const WordSet observers(
      "setjmp _setjmp sigsetjmp __builtin_setjmp vfork getcontext swapcontext fetestexcept feclearexcept "
      "feenableexcept fegetexceptflag fesetexceptflag fesetround fegetenv fesetenv feholdexcept feupdateenv");
  return {std::ranges::any_of(observers.list(), [&](std::string_view word) { return unit.uses(word); }),
          unit.calls_know_lines()};
}

/// A loop is assumed to end, unless its condition cannot change.
bool is_endless(Node test, const Effects& condition, const Effects& body) {
  if (test.is("condition_clause"_k, "parenthesized_expression"_k)) test = test.first_child();
  if (condition.opaque || !condition.writes.empty() || is_any_of(test.text(), {"0", "false"})) return false;
  return condition.reads.empty() ||
         (!body.opaque && std::ranges::find_first_of(condition.reads, body.writes) == condition.reads.end());
}

class BodyWalker {
 public:
  BodyWalker(Unit& unit, std::vector<Block>& blocks, Hazards hazards)
      : unit_(unit), blocks_(blocks), hazards_(hazards) {}

  void run(const Body& body) {
    for (const Node child : body.node.children()) {
      Effects ignored;
      if (child.is("compound_statement"_k, "try_statement"_k)) walk(child);
      if (child.is("field_initializer_list"_k)) expression(ignored).assume_anything(child.span());
    }
    // The promise of a coroutine gets references to its parameters.
    if (!unit_.uses("co_await") && !unit_.uses("co_yield") && !unit_.uses("co_return")) return;
    for (const BindingId id : unit_.names.scope(body.scope).bindings)
      unit_.names.binding(id).shared |= unit_.names.binding(id).kind == BindingKind::parameter;
  }

 private:
  ExpressionEffects expression(Effects& effects) { return {unit_, unassigned_, effects}; }

  Effects walk(Node node) {
    Effects effects;
    switch (node.kind()) {
      case Symbol::none:
        break;
      case "compound_statement"_k:
        return walk_block(node);
      case "case_statement"_k:
      case "labeled_statement"_k:
        unassigned_.join(uninitialised_);
        effects = walk_block(node);
        effects.positional |= walk(node.child("value"_f)).positional;
        (node.is("case_statement"_k) ? effects.has_case : effects.has_label) = true;
        break;
      case "if_statement"_k:
        return walk_if(node);
      case "switch_statement"_k:
      case "for_statement"_k:
      case "for_range_loop"_k:
      case "while_statement"_k:
      case "do_statement"_k:
        return walk_breakable(node);
      case "try_statement"_k:
        return walk_try(node);
      case "else_clause"_k:
      case "init_statement"_k:
      case "condition_clause"_k:
        for (const Node child : node.children()) effects.add(walk(child));
        break;
      case "declaration"_k:
        return walk_declaration(node);
      case "expression_statement"_k:
        expression(effects).evaluate(node.first_child());
        effects.leaves |= never_returns(unit_, node.first_child());
        break;
      case "return_statement"_k:
        // Only a handler lets the function go on after a reference is bound to its result.
        in_try_ ? expression(effects).bind(node.first_child())
                : expression(effects).evaluate(node.first_child());
        effects.leaves = true;
        break;
      case "goto_statement"_k:
      case "throw_statement"_k:
        expression(effects).assume_anything(node.span());
        effects.leaves = true;
        break;
      case "break_statement"_k:
      case "continue_statement"_k:
        (node.is("break_statement"_k) ? effects.breaks : effects.continues) = true;
        break;
      default:
        if (node.field() == Symbol::none) {
          expression(effects).assume_anything(node.span());
          effects.positional = true;
        } else {
          expression(effects).evaluate(node);
        }
    }
    return effects;
  }

  Effects walk_block(Node node) {
    Block block;
    Effects total;
    bool follows_directive = false;
    for (const Node child : node.children()) {
      if (child.field() != Symbol::none) continue;
      Statement statement{child, child.span(), walk(child), declared_by(child), hazards_.observed || in_try_};
      Effects& effects = statement.effects;
      const std::size_t first = unit_.index_of(child);
      const std::size_t count = unit_.tokens(child.span()).size();
      // A pragma or an annotation applies to the statement after it.
      const bool is_directive = child.text().starts_with('#');
      effects.positional |= std::exchange(follows_directive, is_directive) || is_directive ||
                            !unit_.directives_in(child.span()).empty() ||
                            (effects.opaque && hazards_.calls_know_lines);
      for (std::size_t index = first - 1; index < first + count; ++index)
        effects.positional |= unit_.is_blanked(index);
      effects.compact();
      total.add(effects);
      block.statements.push_back(std::move(statement));
    }
    if (!block.statements.empty()) blocks_.push_back(std::move(block));
    return total;
  }

  /// What a hidden word may declare is of unknown type, so that all its uses are opaque and stay in order.
  [[nodiscard]] std::vector<BindingId> declared_by(Node statement) const {
    std::vector<BindingId> declared;
    for (const Use& use : unit_.names.uses_in(statement.span())) {
      const Binding& binding = unit_.names.binding(use.binding);
      if (use.declares && binding.holds_value() &&
          !statement.span().contains(unit_.names.scope(binding.scope).span))
        declared.push_back(use.binding);
    }
    return declared;
  }

  Effects walk_declaration(Node node) {
    Effects effects;
    const Span specifiers = specifiers_of(node);
    const bool is_static = static_cast<bool>(node.child_of_kind("storage_class_specifier"_k));
    if (is_static || number_type(unit_, specifiers) == ValueType::unknown)
      expression(effects).assume_anything(specifiers);
    for (const Node child : declarators_of(node)) {
      const Declarator declarator = read_declarator(child);
      const Node value = declarator.value ? declarator.value : node.child("value"_f);
      const auto id = declarator.core ? unit_.names.spelled_at(declarator.core.span().begin) : std::nullopt;
      const ValueType type = id && unit_.is_local(*id) ? unit_.names.binding(*id).type : ValueType::unknown;
      const bool is_plain =
          type != ValueType::unknown && (type != ValueType::array || unit_.of_numbers.contains(*id));
      if (!is_plain || !has_literal_size(declarator))
        expression(effects).assume_anything({child.span().begin, declarator.end});
      if (!is_plain) {
        expression(effects).bind(value);
        continue;
      }
      if (type != ValueType::array && !is_static) unassigned_.insert(*id);
      expression(effects).evaluate(value);
      effects.writes.push_back(*id);
      if (value) unassigned_.erase(*id);
      if (unassigned_.contains(*id)) uninitialised_.insert(*id);
    }
    return effects;
  }

  static bool has_literal_size(const Declarator& declarator) {
    const Node size = declarator.core.parent().child("size"_f);
    return !size || size.is("number_literal"_k);
  }

  Effects walk_if(Node node) {
    Effects effects = walk(node.child("condition"_f));
    BindingSet other = unassigned_;
    effects.add(walk(node.child("consequence"_f)));
    std::swap(unassigned_, other);
    effects.add(walk(node.child("alternative"_f)));
    unassigned_.join(other);
    return effects;
  }

  Effects walk_breakable(Node node) {
    Effects effects = walk(node.child("initializer"_f));
    if (node.is("for_range_loop"_k))
      expression(effects).assume_anything({node.span().begin, node.child("body"_f).span().begin});
    const BindingSet before = unassigned_;
    const Effects condition = walk(node.child("condition"_f));
    if (node.is("do_statement"_k)) unassigned_.join(before);
    const BindingSet entry = unassigned_;
    Effects body = walk(node.child("body"_f));
    unassigned_.join(entry);
    body.add(walk(node.child("update"_f)));
    unassigned_.join(entry);
    if (node.is("switch_statement"_k)) {
      body.has_case = false;
    } else {
      effects.leaves |=
          !node.is("for_range_loop"_k) && is_endless(node.child("condition"_f), condition, body);
      body.continues = false;
    }
    body.breaks = false;
    effects.add(condition);
    effects.add(body);
    return effects;
  }

  Effects walk_try(Node node) {
    Effects effects{.opaque = true};
    const BindingSet entry = unassigned_;
    const bool outer = std::exchange(in_try_, true);
    for (const Node child : node.children()) {
      if (child.is("field_initializer_list"_k)) {
        expression(effects).assume_anything(child.span());
      } else {
        effects.add(walk(child.is("catch_clause"_k) ? child.child("body"_f) : child));
      }
      if (child.is("compound_statement"_k)) in_try_ = outer;
      unassigned_.join(entry);
    }
    return effects;
  }

  Unit& unit_;
  std::vector<Block>& blocks_;
  Hazards hazards_;
  bool in_try_ = false;
  /// Reading one of these is a fault.
  BindingSet unassigned_;
  /// What a jump may find unassigned.
  BindingSet uninitialised_;
};

}  // namespace

std::vector<Block> find_blocks(Unit& unit) {
  std::vector<Block> blocks;
  const Hazards hazards = hazards_of(unit);
  for (const Body& body : unit.bodies) {
    const std::size_t first = blocks.size();
    BodyWalker(unit, blocks, hazards).run(body);
    if (!body.node.is("lambda_expression"_k) ||
        std::ranges::none_of(unit.quoting_calls, [&](Span call) { return call.contains(body.node.span()); }))
      continue;
    for (Block& block : std::span(blocks).subspan(first)) block.pin = &guards::fixed_position;
  }
  return blocks;
}

}  // namespace metamorphic::cpp
