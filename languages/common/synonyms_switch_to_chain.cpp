// Writes a `switch` as a chain of `if`. No arm may run on into the next, leave by any `break` but its last
// statement, or share a variable with another, and `default` must stand last and alone.

#include <algorithm>

#include "core/model/guard_switch.hpp"
#include "core/model/synonym_kinds.hpp"
#include "kinds/braces.hpp"
#include "languages/common/synonyms_switch.hpp"

namespace metamorphic {

using namespace braces::kinds;

namespace {

struct OldCase {
  std::vector<Node> labels;
  bool is_default = false;
  /// Without the last `break`.
  std::vector<const Construct*> statements;
  Span code;
  bool runs_on = true;
  /// For each label.
  std::vector<std::string_view> comparisons;
};

/// Adds the labels of a section, and gives the end of the sign after them.
Offset read_labels(Node section, OldCase& arm) {
  Offset end = section.span().begin;
  for (const Node part : section.all_children()) {
    if (part.is(":"_k, "->"_k)) end = part.span().end;
    arm.is_default |= part.is("default"_k) || (part.is("switch_label"_k) && part.child_of_kind("default"_k));
    if (part.is("switch_label"_k)) {
      std::ranges::copy(part.children(), std::back_inserter(arm.labels));
    } else if (part.is_named() && end == section.span().begin) {
      arm.labels.push_back(part);
    }
  }
  return end;
}

/// Takes off a last `break` and the braces around all, in either order.
void read_statements(const Construct& holder, Offset begin, const Tree& tree, OldCase& arm) {
  const bool is_rule = holder.node.parent().is("switch_rule"_k) || holder.is_expression();
  arm.statements = {&holder};
  if (!is_rule) arm.statements.assign(holder.children.begin(), holder.children.end());
  arm.code = {begin, (holder.is_expression() ? holder.node.parent().span() : holder.span).end};
  arm.runs_on = !is_rule;
  const auto drop_break = [&] {
    const Node last = arm.statements.empty() ? Node() : arm.statements.back()->node;
    if (!last.is("break_statement"_k) || last.first_child()) return false;
    arm.statements.pop_back();
    arm.code.end = last.span().begin;
    arm.runs_on = false;
    return true;
  };
  const bool has_break = drop_break();
  if (arm.statements.size() == 1 && arm.statements.front()->has(Trait::braced)) {
    const Construct& block = *arm.statements.front();
    arm.statements.assign(block.children.begin(), block.children.end());
    arm.code = {block.span.begin + 1, block.span.end - 1};
    if (!has_break) drop_break();
  }
  arm.runs_on &= arm.statements.empty() || !surely_leaves(*arm.statements.back());
  arm.code = without_blanks(tree, arm.code);
}

/// A section without statements lends its labels to the next. Empty if anything is not a section.
std::vector<OldCase> cases_of(const Construct& choice, const Tree& tree) {
  const Node body = choice.node.child("body"_f);
  const Construct& last = *choice.children.back();
  const std::vector<Construct*>& holders = last.node == body ? last.children : choice.children;
  auto holder = holders.begin();
  std::vector<OldCase> cases;
  bool is_complete = true;
  for (const Node section : body.children()) {
    if (!section.is("case_statement"_k, "switch_block_statement_group"_k, "switch_rule"_k, "switch_section"_k,
                    "switch_case"_k, "switch_default"_k))
      return {};
    OldCase& arm = is_complete ? cases.emplace_back() : cases.back();
    const Offset begin = read_labels(section, arm);
    while (holder != holders.end() && (*holder)->span.end <= begin) ++holder;
    is_complete = holder != holders.end() && (*holder)->span.begin < section.span().end &&
                  (!(*holder)->children.empty() || section.is("switch_rule"_k));
    if (is_complete) read_statements(**holder, begin, tree, arm);
  }
  return cases;
}

bool shares_variable(const OldCase& arm, Span choice, const NameTable& names) {
  return std::ranges::any_of(names.uses_in(arm.code), [&](const Use& use) {
    const Binding& binding = names.binding(use.binding);
    return use.declares && choice.contains(names.scope(binding.scope).span) &&
           !(arm.code.contains(names.uses()[binding.uses.front()].span) &&
             arm.code.contains(names.uses()[binding.uses.back()].span));
  });
}

const Guard* objection_to_arms(const Construct& site, const std::vector<OldCase>& cases,
                               const NameTable& names) {
  for (const OldCase& arm : cases) {
    const bool is_last = &arm == &cases.back();
    const auto jumps = [](const Construct* part) { return may_jump_to_switch(*part); };
    const auto is_entered = [](const Construct* part) { return part->has(Trait::anchored); };
    const Guard* objection = first_objection(
        {{(arm.runs_on && !is_last) || std::ranges::any_of(arm.statements, is_entered), guards::entry_point},
         {arm.is_default && (!is_last || !arm.labels.empty()), guards::fixed_position},
         {std::ranges::any_of(arm.statements, jumps), guards::jump},
         {shares_variable(arm, site.span, names), guards::declaration}});
    if (objection != nullptr) return objection;
  }
  return nullptr;
}

void write_chain(const Construct& site, const std::vector<OldCase>& cases, bool is_deeper, Pen& pen) {
  const Construct& subject = site.children.front()->bare();
  require_plain_statements(site, pen);
  pen.involve(subject);
  Text between;
  Offset done = site.span.begin;
  for (const OldCase& arm : cases) {
    if (&arm != &cases.front()) between += Text::phrase("\n} else ");
    for (std::size_t index = 0; index < arm.labels.size(); ++index) {
      between += index == 0 ? "if (" : " || ";
      between +=
          Text::phrase(arm.comparisons[index], {pen.copy(subject.span), pen.copy(arm.labels[index].span())});
    }
    between += arm.labels.empty() ? "{" : ") {";
    if (arm.code.size() == 0) continue;
    pen.replace({done, arm.code.begin}, std::exchange(between, {}) + Text::phrase("\n\t"));
    if (is_deeper) pen.dedent(arm.code);
    done = arm.code.end;
  }
  pen.replace({done, site.span.end}, between + Text::phrase("\n}"));
}

}  // namespace

void vouch_for_switch_as_chain(Outline& outline, const Construct& site, const UnitBase& unit,
                               const SwitchRules& rules) {
  if (site.children.empty() || !site.children.front()->bare().is(Form::name, Form::member)) return;
  const Construct& subject = site.children.front()->bare();
  std::vector<OldCase> cases = cases_of(site, unit.tree);
  if (cases.empty() || cases.front().labels.empty()) return;
  bool all_fit = true;
  bool has_names = false;
  for (OldCase& arm : cases) {
    for (const Node node : arm.labels) {
      const std::optional<CaseLabel> label = rules.label(node, subject);
      if (!label) return;
      all_fit &= label->fits;
      has_names |= node.is("member_expression"_k);
      arm.comparisons.push_back(label->comparison);
    }
  }
  const bool is_repeated = cases.front().labels.size() > 1 || (cases.size() > 1 && !cases[1].is_default);
  const bool may_change = subject.effect > (has_names ? Effect::reads : Effect::faults);
  const auto margin = margin_at(unit.tree, site.span.begin);
  const Guard* objection = in_force(rules.objection(site, subject, cases.back().is_default));
  if (objection == nullptr) objection = objection_to_arms(site, cases, unit.names);
  if (objection == nullptr) {
    objection = first_objection({{!all_fit, guards::unknown_type},
                                 {is_repeated && may_change, guards::evaluation_order},
                                 {!margin, guards::layout}});
  }
  const bool is_deeper = margin_at(unit.tree, site.node.child("body"_f).first_child().span().begin) > margin;
  outline.vouch(site, {SynonymKind::switch_, "if", "write $1 as a chain of ifs", objection,
                       [&site, cases = std::move(cases), is_deeper](Pen& pen) {
                         write_chain(site, cases, is_deeper, pen);
                       }});
}

}  // namespace metamorphic
