// The check of a variant whose steps rewrote constructs. It uses the variant's syntax tree and names alone.

#include <algorithm>
#include <unordered_map>

#include "core/model/equivalence.hpp"
#include "core/model/outline.hpp"

namespace metamorphic {
namespace {

long growth_by(const Edit& edit) {
  return static_cast<long>(edit.text.size()) - static_cast<long>(edit.target.size());
}

class StructureCheck {
 public:
  explicit StructureCheck(const ModelPair& pair) : pair_(pair) {
    for (const Node node : pair.variant.tree->root().descendants()) nodes_.push_back(node.code_span());
    std::ranges::sort(nodes_);
    for (const Construct& construct : pair.seed.outline->constructs) {
      const bool is_code =
          construct.is_expression() || (construct.is_statement() && !construct.is(Form::block));
      if (is_code && construct.span == construct.node.code_span()) constructs_.push_back(&construct);
    }
    std::ranges::sort(constructs_, {}, &Construct::span);
    for (const Step* step : pair.steps) sites_.push_back(step->site);
    std::ranges::sort(sites_);
  }

  [[nodiscard]] bool keeps_copied_constructs(const PositionMap::Segment& segment) const {
    const auto begin_of = [](const Construct* construct) { return construct->span.begin; };
    for (auto next = std::ranges::lower_bound(constructs_, segment.seed.begin, {}, begin_of);
         next != constructs_.end() && begin_of(*next) < segment.seed.end; ++next) {
      const Span span = (*next)->span;
      // A statement grows when a step adds to its end.
      if (span.end > segment.seed.end || ((*next)->is_statement() && holds_site(span))) continue;
      const Offset begin = span.begin - segment.seed.begin + segment.variant.begin;
      if (!is_node({begin, begin + span.size()})) return false;
    }
    return true;
  }

  bool keeps_copied_names(const PositionMap::Segment& segment) {
    return std::ranges::all_of(pair_.seed.names.uses_in(segment.seed), [&](const Use& use) {
      if (!use.spelled || use.span.end > segment.seed.end) return true;
      const auto twin =
          pair_.variant.names.spelled_at(use.span.begin - segment.seed.begin + segment.variant.begin);
      const BindingId own = pair_.seed.names.spelled_at(use.span.begin).value_or(use.binding);
      return twin && in_variant_.try_emplace(own, *twin).first->second == *twin &&
             in_seed_.try_emplace(*twin, own).first->second == own;
    });
  }

  [[nodiscard]] bool keeps_rewritten_expressions_whole() const {
    std::vector<std::pair<Offset, long>> growth{{0, 0}};
    for (const Step* step : pair_.steps) {
      for (const Edit& edit : step->edits) growth.emplace_back(edit.target.begin + 1, growth_by(edit));
    }
    std::ranges::sort(growth);
    for (std::size_t index = 1; index < growth.size(); ++index)
      growth[index].second += growth[index - 1].second;
    const auto before = [&](Offset offset) {
      return (std::ranges::upper_bound(growth, offset, {}, &std::pair<Offset, long>::first) - 1)->second;
    };

    return std::ranges::all_of(pair_.steps, [&](const Step* step) {
      if (!rewrites_expression(*step)) return true;
      Span now{static_cast<Offset>(step->site.begin + before(step->site.begin)),
               static_cast<Offset>(step->site.end + before(step->site.end + 1))};
      while (pair_.variant.text()[now.begin] == ' ') ++now.begin;
      while (pair_.variant.text()[now.end - 1] == ' ') --now.end;
      return is_node(now);
    });
  }

 private:
  [[nodiscard]] bool is_node(Span span) const { return std::ranges::binary_search(nodes_, span); }

  [[nodiscard]] bool holds_site(Span span) const {
    const auto site = std::ranges::lower_bound(sites_, span.begin, {}, &Span::begin);
    return site != sites_.end() && site->begin < span.end;
  }

  [[nodiscard]] bool rewrites_expression(const Step& step) const {
    return std::ranges::any_of(std::ranges::equal_range(constructs_, step.site, {}, &Construct::span),
                               [&](const Construct* site) { return site->is_expression(); }) &&
           step.edits.front().target == step.site &&
           std::ranges::all_of(step.edits, [&](const Edit& edit) { return step.site.contains(edit.target); });
  }

  const ModelPair& pair_;
  std::vector<Span> nodes_;
  std::vector<const Construct*> constructs_;
  std::vector<Span> sites_;
  std::unordered_map<BindingId, BindingId> in_variant_;
  std::unordered_map<BindingId, BindingId> in_seed_;
};

}  // namespace

bool keeps_structure(const ModelPair& pair) {
  StructureCheck check(pair);
  return check.keeps_rewritten_expressions_whole() &&
         std::ranges::all_of(pair.map.segments(), [&](const PositionMap::Segment& segment) {
           return !segment.copied ||
                  (check.keeps_copied_constructs(segment) && check.keeps_copied_names(segment));
         });
}

}  // namespace metamorphic
