// Sums up what each statement reads, writes and does, for `reorder`.

#include <algorithm>
#include <cstdint>
#include <unordered_map>
#include <utility>

#include "kinds/csharp.hpp"
#include "languages/csharp/typing.hpp"

namespace metamorphic::csharp {
namespace {

/// How many calls of local functions are followed, each with a walk of its own on the stack.
constexpr int max_call_depth = 3;

struct Summary {
  Effects effects;
  /// The compiler may find that nothing runs after it, and take every variable for assigned there.
  bool stuck = false;

  void add(const Summary& part) {
    effects.add(part.effects);
    stuck |= part.stuck;
  }
};

bool is_stored_in(Node variable) {
  Node whole = with_parentheses(variable);
  while (whole.parent().is("postfix_unary_expression"_k) && sign_of(whole.parent()).is("!"_k))
    whole = with_parentheses(whole.parent());
  const Node parent = whole.parent();
  if (parent.is("argument"_k))
    return parent.child_of_kind("out"_k) || parent.child_of_kind("ref"_k) ||
           is_deconstructed(parent.parent());
  return (parent.is("assignment_expression"_k) && whole.field() == "left"_f) ||
         sign_of(parent).is("++"_k, "--"_k);
}

class BlockFinder {
 public:
  BlockFinder(const Unit& unit, Typing& typing) : unit_(unit), typing_(typing) {}

  std::vector<Block> run() {
    std::vector<Node> top_level;
    for (const std::uint32_t index : unit_.understood) {
      const Node member(unit_.tree, index);
      if (member.is("global_statement"_k)) {
        top_level.push_back(member.first_child());
      } else if (!declares_type(member)) {
        summarise(member);
      }
    }
    of_block(top_level);
    return std::move(blocks_);
  }

 private:
  Summary summarise(Node node) {
    switch (node.kind()) {
      case "block"_k:
        return of_block(node.children().to_vector());
      case "switch_section"_k:
        return of_section(node);
      case "lambda_expression"_k:
      case "anonymous_method_expression"_k:
      case "local_function_statement"_k:
        return of_function(node);
      case "identifier"_k:
        return of_variable(node);
      case "member_access_expression"_k:
        if (typing_.binding_of(node)) return of_variable(node);
        break;
      default:
        break;
    }
    const Offset outer_try = try_start_;
    if (node.is("try_statement"_k)) try_start_ = node.span().begin + 1;
    const int quotes = unit_.quotes(node) ? 1 : 0;
    quoted_ += quotes;
    Summary summary;
    const bool is_quiet = is_quiet_itself(node);
    for (const Node child : node.children()) {
      const bool is_type = child.field() == "type"_f || child.is("predefined_type"_k, "modifier"_k);
      const bool is_selected = child.field() == "name"_f && node.is("member_access_expression"_k);
      if (!is_quiet || !(is_type || is_selected)) summary.add(summarise(child));
    }
    quoted_ -= quotes;
    try_start_ = outer_try;
    summary.effects.opaque |= !is_quiet;
    add_control(node, summary);
    return summary;
  }

  /// Whether it cannot fail or run other code, unless a part of it can.
  bool is_quiet_itself(Node node) {
    const Node condition = node.child("condition"_f);
    switch (node.kind()) {
      case "expression_statement"_k:
      case "empty_statement"_k:
      case "variable_declaration"_k:
      case "checked_statement"_k:
      case "break_statement"_k:
      case "continue_statement"_k:
      case "switch_body"_k:
      case "constant_pattern"_k:
      case "string_literal_content"_k:
      case "character_literal_content"_k:
      case "escape_sequence"_k:
      case "raw_string_start"_k:
      case "raw_string_content"_k:
      case "raw_string_end"_k:
        return true;
      case "local_declaration_statement"_k:
        return !node.child_of_kind("using"_k);
      case "variable_declarator"_k: {
        const Node value = child_after(node, "="_k);
        return !value || typing_.converts_quietly(value, typing_.type_of(node.child("name"_f)));
      }
      case "if_statement"_k:
        return typing_.type_of(condition) == "bool";
      case "while_statement"_k:
      case "do_statement"_k:
      case "for_statement"_k:
        return typing_.type_of(condition) == "bool" && !typing_.may_be_decided(condition);
      case "switch_statement"_k:
        return is_integral(typing_.type_of(node.child("value"_f)));
      default:
        return typing_.own_effect(node) < Effect::faults;
    }
  }

  void add_control(Node node, Summary& summary) {
    Effects& effects = summary.effects;
    const Node condition = node.child("condition"_f);
    switch (node.kind()) {
      case "break_statement"_k:
        effects.breaks = true;
        break;
      case "continue_statement"_k:
        effects.continues = true;
        break;
      case "return_statement"_k:
      case "goto_statement"_k:
        effects.leaves = true;
        break;
      case "yield_statement"_k:
        effects.leaves |= static_cast<bool>(node.child_of_kind("break"_k));
        break;
      case "throw_statement"_k:
      case "throw_expression"_k:
        summary.stuck = true;
        break;
      case "invocation_expression"_k:
        summary.stuck |= never_returns(typing_.local_function_called_by(node));
        break;
      case "labeled_statement"_k:
        effects.has_label = true;
        break;
      case "if_statement"_k:
        summary.stuck &= node.child("alternative"_f) || typing_.may_be_decided(condition);
        break;
      case "while_statement"_k:
      case "do_statement"_k:
      case "for_statement"_k:
      case "foreach_statement"_k:
        summary.stuck |= !node.is("foreach_statement"_k) && typing_.may_be_decided(condition);
        effects.breaks = effects.continues = false;
        break;
      case "switch_statement"_k:
        effects.breaks = false;
        break;
      default:
        break;
    }
  }

  /// The compiler follows a call into a local function, and into no other.
  bool never_returns(Node function) {
    if (!function) return false;
    const auto [entry, is_new] = dead_ends_.try_emplace(function.index(), true);
    bool& answer = entry->second;
    if (is_new && call_depth_ < max_call_depth) {
      ++call_depth_;
      std::vector<Block> found = std::exchange(blocks_, {});
      answer = summarise(function.child("body"_f)).stuck;
      blocks_ = std::move(found);
      --call_depth_;
    }
    return answer;
  }

  Summary of_variable(Node variable) {
    Summary summary;
    const auto known = typing_.binding_of(variable);
    const auto id = known ? known : unit_.names.spelled_at(variable.span().begin);
    const std::string& type = typing_.type_of(variable);
    const bool is_declared = known && unit_.declarations.at(*known) == variable;
    summary.effects.opaque = !is_declared && typing_.own_effect(variable) >= Effect::faults;
    if (!id) return summary;
    summary.effects.reads.push_back(*id);
    // Any member of a struct may change it, and so may an extension method of a number.
    const bool is_receiver =
        with_parentheses(variable).field() == "expression"_f && !Typing::is_reference(type);
    if (is_declared || type.empty() || is_receiver || is_stored_in(variable))
      summary.effects.writes.push_back(*id);
    return summary;
  }

  /// What it captures is shared, and so is ordered against the code that may call it.
  Summary of_function(Node function) {
    const Offset outer_try = std::exchange(try_start_, 0);
    for (const Node child : function.children()) summarise(child);
    try_start_ = outer_try;
    Summary summary;
    summary.effects.opaque = is_closure(function);
    summary.effects.positional = unit_.reflects || unit_.made_names.any_in(function.span());
    return summary;
  }

  Summary of_section(Node section) {
    const Offset colon = section.child_of_kind(":"_k).span().begin;
    Summary summary;
    std::vector<Node> statements;
    for (const Node part : section.children()) {
      part.span().begin < colon ? summary.add(summarise(part)) : statements.push_back(part);
    }
    summary.add(of_block(statements));
    return summary;
  }

  Summary of_block(const std::vector<Node>& statements) {
    const NameTable& names = unit_.names;
    Block block{.pin = quoted_ > 0 ? &guards::spelling_observed
                                   : (unit_.observes_lines ? &guards::fixed_position : nullptr)};
    Summary whole;
    for (std::size_t index = 0; index < statements.size(); ++index) {
      const Node node = statements[index];
      Summary part = summarise(node);
      part.effects.compact();
      whole.add(part);
      Statement statement{node, node.code_span(), std::move(part.effects)};
      statement.effects.leaves |= part.stuck;
      const Span around{index > 0 ? statements[index - 1].code_span().end : statement.span.begin,
                        statement.span.end};
      statement.effects.positional |=
          unit_.directives.any_in(around) || unit_.touches_directive(statement.span);
      for (const Use& use : names.uses_in(statement.span)) {
        const Span scope = names.scope(names.binding(use.binding).scope).span;
        const bool is_own = statement.span.contains(scope) &&
                            names.scope(names.binding(use.binding).scope).parent != NameTable::file;
        if (use.declares && !is_own) statement.declares.push_back(use.binding);
      }
      statement.observed = std::ranges::any_of(statement.effects.writes, [&](BindingId id) {
        const auto declared = unit_.declarations.find(id);
        return declared != unit_.declarations.end() && declared->second.span().begin < try_start_;
      });
      block.statements.push_back(std::move(statement));
    }
    if (!block.statements.empty()) blocks_.push_back(std::move(block));
    return whole;
  }

  const Unit& unit_;
  Typing& typing_;
  std::vector<Block> blocks_;
  /// By the index of a local function, whether the compiler may find that it never returns.
  std::unordered_map<std::uint32_t, bool> dead_ends_;
  int call_depth_ = 0;
  /// Where the innermost `try` of this function begins. Its handlers see the variables declared before that.
  Offset try_start_ = 0;
  /// How many calls lie around that learn the text of their arguments.
  int quoted_ = 0;
};

}  // namespace

std::vector<Block> find_blocks(const Unit& unit, Typing& typing) {
  return BlockFinder(unit, typing).run();
}

}  // namespace metamorphic::csharp
