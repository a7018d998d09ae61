#include "languages/c/statement_effects.hpp"

#include <algorithm>
#include <utility>

#include "kinds/c.hpp"
#include "languages/c/declarators.hpp"
#include "languages/c/expression_effects.hpp"
#include "languages/c/keywords.hpp"
#include "languages/common/flow.hpp"
#include "languages/common/words.hpp"

namespace metamorphic::c {
namespace {

bool is_always_true(Node condition) {
  condition = without_parentheses(condition);
  return !condition || condition.is("true"_k) ||
         (condition.is("number_literal"_k) && condition.text() != "0");
}

bool is_always_false(Node condition) {
  condition = without_parentheses(condition);
  return condition.is("false"_k) || condition.text() == "0";
}

class FunctionWalker {
 public:
  FunctionWalker(Unit& unit, std::vector<Block>& blocks, bool observed)
      : unit_(unit), blocks_(blocks), observed_(observed) {}

  Effects walk(Node node) {
    Effects effects;
    switch (node.kind()) {
      case Symbol::none:
        break;
      case "compound_statement"_k:
      case "else_clause"_k:
        return walk_block(node);
      case "case_statement"_k:
        return walk_case(node);
      case "labeled_statement"_k:
        flow_.join({true, uninitialised_});
        flow_.unassigned.join(skipped_);
        effects = walk(node.children().to_vector().back());
        effects.has_label = true;
        break;
      case "if_statement"_k:
        return walk_if(node);
      case "switch_statement"_k:
        return walk_switch(node);
      case "for_statement"_k:
      case "while_statement"_k:
      case "do_statement"_k:
        return walk_loop(node);
      case "declaration"_k:
      case "type_definition"_k:
        return walk_declaration(node);
      case "expression_statement"_k:
        evaluate(node.first_child(), effects);
        if (never_returns(node.first_child())) flow_ = Flow::unreachable();
        break;
      case "return_statement"_k:
      case "goto_statement"_k:
      case "break_statement"_k:
      case "continue_statement"_k:
        return walk_jump(node);
      case "preproc_if"_k:
      case "preproc_ifdef"_k:
      case "preproc_else"_k:
      case "preproc_elif"_k:
      case "preproc_elifdef"_k:
        return walk_conditional(node);
      default:
        ExpressionEffects(unit_, flow_, effects).assume_anything(node);
        effects.positional = true;
    }
    return effects;
  }

 private:
  void evaluate(Node expression, Effects& effects) {
    ExpressionEffects(unit_, flow_, effects).evaluate(expression);
  }

  Effects walk_block(Node node) {
    Block block;
    Effects total;
    bool follows_directive = false;
    for (const Node child : node.children()) {
      if (child.field() != Symbol::none) continue;
      Statement statement{child, child.span(), walk(child), declared_by(child), observed_};
      Effects& effects = statement.effects;
      // A pragma or a bare attribute applies to the statement after it.
      const bool is_directive = child.text().starts_with('#');
      effects.positional |= std::exchange(follows_directive, is_directive) || is_directive ||
                            !unit_.directives(child.span()).empty() || has_blanked_neighbour(child);
      effects.compact();
      total.add(effects);
      effects.leaves |= !flow_.reachable;
      // Before C23 a label must be followed by a statement.
      statement.cannot_lead = node.is("case_statement"_k) && !statement.declares.empty();
      block.statements.push_back(std::move(statement));
    }
    if (!block.statements.empty()) blocks_.push_back(std::move(block));
    return total;
  }

  /// Annotation macros that the tree leaves outside a statement would stay behind when it moves.
  [[nodiscard]] bool has_blanked_neighbour(Node statement) const {
    const auto tokens = unit_.tokens({statement.span().begin, statement.span().begin + 1});
    return !tokens.empty() && unit_.is_blanked(unit_.lexed.code[unit_.index_of(tokens[0]) - 1]);
  }

  std::vector<BindingId> declared_by(Node statement) {
    std::vector<BindingId> declared;
    if (statement.is("compound_statement"_k)) return declared;
    // An expression declares what a type in it defines, as in `sizeof(enum { one })`.
    const bool may_declare = statement.is("declaration"_k, "type_definition"_k, "struct_specifier"_k,
                                          "union_specifier"_k, "enum_specifier"_k, "expression_statement"_k);
    const bool defines_tag =
        may_declare && std::ranges::count(unit_.tokens(statement.span()), "{", &Token::text) > 0;
    for (const Use& use : unit_.names.uses_in(statement.span())) {
      const Binding& binding = unit_.names.binding(use.binding);
      const bool starts_here = statement.span().contains(binding.visible_from) &&
                               !statement.span().contains(unit_.names.scope(binding.scope).span);
      if ((may_declare && starts_here) || (defines_tag && binding.space == NameSpace::tag))
        declared.push_back(use.binding);
    }
    if (may_hide_declaration(statement)) {
      for (const Use& use : unit_.names.uses_in(statement.span())) declared.push_back(use.binding);
    }
    return declared;
  }

  /// Whether a macro in the statement may end it and start another, or be a declaration itself.
  bool may_hide_declaration(Node statement) {
    const auto tokens = unit_.tokens(statement.span());
    return std::ranges::any_of(tokens, [&](const Token& token) {
      const MacroTraits* macro = token.is_word() ? unit_.macros.traits(token.text) : nullptr;
      return macro != nullptr && macro->computes && (macro->has_statements || &token == tokens.data());
    });
  }

  Effects walk_declaration(Node node) {
    Effects effects;
    ExpressionEffects expression(unit_, flow_, effects);
    const bool is_automatic = node.is("declaration"_k) && !node.child_of_kind("storage_class_specifier"_k);
    const bool may_be_skipped = follows_goto_ || node.parent().is("case_statement"_k) ||
                                node.parent().parent().is("switch_statement"_k);
    for (const Node child : node.children()) {
      const Node value = child.is("init_declarator"_k) ? child.child("value"_f) : Node();
      expression.evaluate_sizes(value ? child.child("declarator"_f) : child);
      const Node name = child.field() == "declarator"_f ? read_declarator(child).name : Node();
      const auto id = name ? unit_.names.spelled_at(name.span().begin) : std::nullopt;
      const bool is_variable = id && unit_.names.binding(*id).holds_value();
      if (is_variable && is_automatic && unit_.names.binding(*id).type != ValueType::array)
        flow_.unassigned.insert(*id);
      expression.evaluate(value);
      if (name && !id) expression.assume_anything(child);
      if (!is_variable) continue;
      effects.opaque |= unit_.names.binding(*id).type == ValueType::unknown;
      effects.writes.push_back(*id);
      if (value) flow_.unassigned.erase(*id);
      if (!value && is_automatic) uninitialised_.insert(*id);
      if (is_automatic && may_be_skipped) skipped_.insert(*id);
    }
    return effects;
  }

  Effects walk_if(Node node) {
    Effects effects;
    evaluate(node.child("condition"_f), effects);
    Flow other = flow_;
    effects.add(walk(node.child("consequence"_f)));
    std::swap(flow_, other);
    effects.add(walk(node.child("alternative"_f)));
    flow_.join(other);
    return effects;
  }

  Effects walk_conditional(Node node) {
    const Flow before = flow_;
    Effects effects = walk_block(node);
    const Flow after = std::exchange(flow_, before);
    effects.add(walk(node.child("alternative"_f)));
    flow_.join(after);
    return effects;
  }

  Effects walk_loop(Node node) {
    Effects effects;
    const Node initializer = node.child("initializer"_f);
    const Node condition = node.child("condition"_f);
    initializer.is("declaration"_k) ? effects.add(walk_declaration(initializer))
                                    : evaluate(initializer, effects);
    if (!node.is("do_statement"_k)) evaluate(condition, effects);

    const Flow entry = flow_;
    const Flow outer_break = std::exchange(at_break_, Flow::unreachable());
    effects.add(walk(node.child("body"_f)));
    flow_.join(entry);
    evaluate(node.is("do_statement"_k) ? condition : node.child("update"_f), effects);

    // A loop is assumed to end, unless it is written not to.
    effects.opaque |=
        is_always_true(condition) ||
        (!is_always_false(condition) && ExpressionEffects(unit_, flow_, effects).is_constant(condition));
    flow_ = is_always_true(condition) ? Flow::unreachable() : entry;
    flow_.join(std::exchange(at_break_, outer_break));
    effects.breaks = effects.continues = false;
    return effects;
  }

  Effects walk_switch(Node node) {
    Effects effects;
    evaluate(node.child("condition"_f), effects);
    const Flow outer_entry = std::exchange(at_switch_, flow_);
    const Flow outer_break = std::exchange(at_break_, Flow::unreachable());
    const bool outer_default = std::exchange(has_default_, false);
    effects.add(walk(node.child("body"_f)));
    if (!std::exchange(has_default_, outer_default)) flow_.join(at_switch_);
    flow_.join(std::exchange(at_break_, outer_break));
    at_switch_ = outer_entry;
    effects.breaks = effects.has_case = false;
    return effects;
  }

  Effects walk_case(Node node) {
    flow_.join(at_switch_);
    flow_.unassigned.join(skipped_);
    has_default_ |= !node.child("value"_f);
    Effects effects = walk_block(node);
    evaluate(node.child("value"_f), effects);
    effects.has_case = true;
    return effects;
  }

  Effects walk_jump(Node node) {
    Effects effects;
    if (node.is("return_statement"_k)) evaluate(node.first_child(), effects);
    if (node.is("break_statement"_k)) at_break_.join(flow_);
    follows_goto_ |= node.is("goto_statement"_k);
    effects.breaks = node.is("break_statement"_k);
    effects.continues = node.is("continue_statement"_k);
    effects.leaves |= !effects.breaks && !effects.continues;
    flow_ = Flow::unreachable();
    return effects;
  }

  [[nodiscard]] bool never_returns(Node expression) const {
    static const WordSet library(
        "exit _Exit _exit abort quick_exit longjmp siglongjmp __builtin_unreachable __builtin_trap");
    if (!expression.is("call_expression"_k)) return false;
    const Node callee = expression.child("function"_f);
    const std::string_view name = callee.text();
    const std::string_view argument = expression.child("arguments"_f).first_child().text();
    const auto id = unit_.names.spelled_at(callee.span().begin);
    if (id && unit_.names.binding(*id).holds_value()) return false;
    return library.contains(name) || unit_.headers.never_returns(name) ||
           unit_.never_returning.contains(name) ||
           (name == "assert" && (argument == "0" || argument == "false"));
  }

  Unit& unit_;
  std::vector<Block>& blocks_;
  bool observed_;
  Flow flow_;
  Flow at_break_;
  Flow at_switch_;
  bool has_default_ = false;
  /// What a `goto` may find unassigned.
  BindingSet uninitialised_;
  /// The variables whose initialisers a jump may pass.
  BindingSet skipped_;
  bool follows_goto_ = false;
};

}  // namespace

std::vector<Block> find_blocks(Unit& unit) {
  std::vector<Block> blocks;
  const bool always_observed = std::ranges::any_of(floating_state_words().list(), [&](std::string_view name) {
    return unit.names.declared_in(NameTable::outside, name) || unit.names.declared_in(NameTable::file, name);
  });
  for (std::size_t index = 0; index < unit.functions.size(); ++index) {
    const Function& function = unit.functions[index];
    if (!function.problem.empty()) continue;
    const bool observed =
        always_observed || std::ranges::any_of(unit.names.uses_in(function.span), [&](const Use& use) {
          return returns_twice(unit.names.binding(use.binding).name);
        });
    FunctionWalker(unit, blocks, observed).walk(unit.definitions[index].body);
  }
  return blocks;
}

}  // namespace metamorphic::c
