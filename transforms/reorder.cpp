// Swaps two adjacent statements. docs/notes/reorder.md argues from the guards used here.

#include <algorithm>

#include <fmt/core.h>

#include "core/model/dependences.hpp"
#include "core/model/guard_switch.hpp"
#include "core/model/outline.hpp"
#include "core/model/rewrite_guards.hpp"
#include "core/step_budget.hpp"
#include "transforms/registry.hpp"
#include "transforms/support/layout.hpp"
#include "transforms/support/triggers.hpp"

namespace metamorphic {
namespace {

/// The starts of all statements, to tell how far apart two swaps are whatever the layout.
std::vector<Offset> statement_starts(const Model& model) {
  std::vector<Offset> starts;
  for (const Block& block : model.blocks) {
    for (const Statement& statement : block.statements) starts.push_back(statement.span.begin);
  }
  std::ranges::sort(starts);
  return starts;
}

/// The statements that move and their neighbours, since swaps that lie close together can mask each other.
std::vector<Claim> claims_of(const std::vector<Offset>& starts, Span site) {
  std::vector<Claim> claims;
  const auto last = static_cast<std::uint64_t>(std::ranges::lower_bound(starts, site.end) - starts.begin());
  for (auto key = static_cast<std::uint64_t>(std::ranges::lower_bound(starts, site.begin) - starts.begin());
       key <= last + 1; ++key) {
    claims.push_back({key});
  }
  return claims;
}

/// The text that moves with each statement. A comment at the end of a line belongs to it, and may silence a
/// rule.
std::optional<std::pair<Span, Span>> movable_text(const Tree& tree, Span first, Span second) {
  const Lines& lines = tree.lines();
  const Place start = lines.place_of(first.begin);
  if (start.line == lines.place_of(second.end - 1).line) return std::pair(first, second);
  const auto first_lines = own_lines(tree, first);
  const auto second_lines = own_lines(tree, second);
  if (!first_lines || !second_lines) return std::nullopt;
  return std::pair(*first_lines, *second_lines);
}

std::string describe(const Lines& lines, Span first, Span second) {
  const std::uint32_t upper = lines.place_of(first.begin).line;
  const std::uint32_t lower = lines.place_of(second.begin).line;
  return upper == lower ? fmt::format("swap two statements on line {}", upper)
                        : fmt::format("swap the statements at lines {} and {}", upper, lower);
}

/// An analyzer that forgets what it knows at a loop does so too when a statement moves past one.
Trigger trigger_of_swap(const Model& model, const Step& step) {
  Trigger trigger{"the order of independent statements"};
  if (!model.outline) return trigger;
  for (const Construct& crossed : model.outline->constructs) {
    if (!step.site.contains(crossed.span)) continue;
    if (crossed.is(Form::other_statement) && crossed.span.of(model.text()).starts_with("switch"))
      return {triggers::switch_statement, 3};
    if (crossed.is(Form::while_, Form::for_)) trigger = {triggers::loop, 2};
    if (crossed.is(Form::if_) && trigger.specificity == 0) trigger = {triggers::branch, 1};
  }
  return trigger;
}

class Reorder final : public Transform {
 public:
  [[nodiscard]] const TransformInfo& info() const override { return info_; }

  [[nodiscard]] Proposal propose(const Model& model, const ProposalOptions& /*options*/) const override {
    Proposal proposal;
    const std::vector<Offset> starts = statement_starts(model);
    StepBudget budget;
    for (const Block& block : model.blocks) {
      const std::size_t before = proposal.steps.size();
      const Dependences dependences(model, block);
      for (std::size_t index = 0; index + 1 < block.statements.size(); ++index) {
        const Guard* guard =
            in_force(block.pin) != nullptr ? block.pin : dependences.between_neighbours(index);
        if (guard == nullptr && index == 0 && block.statements[1].cannot_lead)
          guard = in_force(&guards::fixed_position);
        if (guard == nullptr)
          guard =
              swap(model, block.statements[index].span, block.statements[index + 1].span, starts, proposal);
        if (guard != nullptr) proposal.refuse(*guard, block.statements[index].span);
      }
      budget.spend_on(proposal.steps, before);
    }
    return proposal;
  }

  [[nodiscard]] bool holds(const ModelPair& pair) const override {
    return pair.seed.tree->records().size() == pair.variant.tree->records().size() && same_bindings(pair) &&
           same_dependences(pair);
  }

  [[nodiscard]] bool mixes() const override { return true; }

 private:
  /// Adds the step, or tells why the text does not allow it.
  const Guard* swap(const Model& model, Span first, Span second, const std::vector<Offset>& starts,
                    Proposal& proposal) const {
    const auto moved = movable_text(*model.tree, first, second);
    if (!moved) return &guards::layout;
    const auto [upper, lower] = *moved;
    if (trips(has_directive_comment(*model.tree, {upper.begin, lower.end}), guards::directive_comment))
      return &guards::directive_comment;
    if (upper.of(model.text()) == lower.of(model.text())) return nullptr;

    const Span site{first.begin, second.end};
    proposal.steps.push_back(
        {.transform = info_.name,
         .site = site,
         .description = describe(model.tree->lines(), first, second),
         .edits = {Edit::move(model.text(), lower, upper), Edit::move(model.text(), upper, lower)},
         .claims = claims_of(starts, site)});
    return nullptr;
  }

  TransformInfo info_{
      .name = "reorder",
      .summary = "Swaps two adjacent independent statements, whole loops and branches included",
      .soundness =
          "neither statement touches what the other writes or jumps out of itself, and at most one can "
          "fault or reach beyond its own variables",
      .aspects = {"order"},
      .guards = {&guards::not_understood, &guards::reflection, &guards::fixed_position, &guards::entry_point,
                 &guards::jump, &guards::data_dependence, &guards::declaration, &guards::two_effects,
                 &guards::shared_state, &guards::handler, &guards::layout, &guards::directive_comment},
      .examples = {{"seed.c", "void f(int *p, int n) {\n  *p = 0;\n  n++;\n}\n",
                    "void f(int *p, int n) {\n  n++;\n  *p = 0;\n}\n"}},
      .trigger = trigger_of_swap};
};

}  // namespace

std::unique_ptr<Transform> make_reorder() {
  return std::make_unique<Reorder>();
}

}  // namespace metamorphic
