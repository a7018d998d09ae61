#include "transforms/support/data_rewrite.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>

#include <fmt/core.h>

#include "core/model/guard_switch.hpp"

namespace metamorphic {
namespace {

bool own_text_declares_only_its_own(const ModelPair& pair) {
  const NameTable& names = pair.variant.names;
  const auto is_own = [&](std::uint32_t use) { return pair.map.is_own_text(names.uses()[use].span.begin); };
  return std::ranges::all_of(names.uses(), [&](const Use& use) {
    return !use.declares || !pair.map.is_own_text(use.span.begin) ||
           std::ranges::all_of(names.binding(use.binding).uses, is_own);
  });
}

class DataRewrite final : public Transform {
 public:
  DataRewrite(TransformInfo info, std::function<void(const DataSite&)> visit)
      : info_(std::move(info)), visit_(std::move(visit)) {}

  [[nodiscard]] const TransformInfo& info() const override { return info_; }

  [[nodiscard]] Proposal propose(const Model& model, const ProposalOptions& options) const override {
    Proposal proposal;
    if (!model.data) return proposal;
    visit_data(*model.data, [&](const Datum& datum, const std::vector<const Datum*>& outer) {
      if (options.site.value_or(datum.span) == datum.span) visit_({model, datum, outer, proposal});
    });
    for (Step& step : proposal.steps) step.transform = info_.name;
    return proposal;
  }

  [[nodiscard]] bool holds(const ModelPair& pair) const override {
    return same_data(pair) && own_text_declares_only_its_own(pair);
  }

 private:
  TransformInfo info_;
  std::function<void(const DataSite&)> visit_;
};

}  // namespace

void DataSite::offer(Step step) const {
  if (in_force(datum.pin) != nullptr) return proposal.refuse(*datum.pin, datum.span);
  step.site = datum.span;
  step.claims.push_back({datum.span.begin});
  for (const Datum* around : outer) step.claims.push_back({around->span.begin, false});
  proposal.steps.push_back(std::move(step));
}

std::string DataSite::shown() const {
  if (outer.empty()) return "the document";
  const std::uint32_t line = model.tree->lines().place_of(datum.span.begin).line;
  if (outer.back()->kind == Datum::Kind::field)
    return fmt::format("`{}` at line {}", outer.back()->text, line);
  return fmt::format("the {} at line {}", datum.kind == Datum::Kind::record ? "record" : "list", line);
}

std::string DataSite::separator_at(const Datum& part) const {
  const std::string& text = model.text();
  const auto start = static_cast<Offset>(text.find_last_not_of(" \t\r\n", part.span.begin - 1) + 1);
  const std::string_view blanks = Span{start, part.span.begin}.of(text);
  return blanks.empty() ? ", " : "," + std::string(blanks);
}

void DataSite::offer_orders(const std::string& what) const {
  const std::size_t count = datum.parts.size();
  const auto offer_order = [&](const char* argument, std::string description, const auto& source_of) {
    Step step{.argument = argument, .description = std::move(description)};
    for (std::size_t index = 0; index < count; ++index) {
      const Span to = datum.parts[index].span;
      const Span from = datum.parts[source_of(index)].span;
      if (from.of(model.text()) != to.of(model.text()))
        step.edits.push_back(Edit::move(model.text(), from, to));
    }
    if (!step.edits.empty()) offer(std::move(step));
  };
  // Reversal turns each pair around. The rotations change neighbours, and what is first and last.
  const std::string parts = what + " of " + shown();
  offer_order("reverse", "reverse the " + parts, [&](std::size_t index) { return count - 1 - index; });
  if (count < 3) return;
  offer_order("first-last", "put last the first of the " + parts,
              [&](std::size_t index) { return (index + 1) % count; });
  offer_order("last-first", "put first the last of the " + parts,
              [&](std::size_t index) { return (index + count - 1) % count; });
}

std::unique_ptr<Transform> make_data_rewrite(TransformInfo info, std::function<void(const DataSite&)> visit) {
  return std::make_unique<DataRewrite>(std::move(info), std::move(visit));
}

}  // namespace metamorphic
