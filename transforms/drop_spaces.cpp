// Takes out the blanks between two tokens that stay apart without them, as in `return"a"` or `not(a)`. A fix
// that replaces one of the two must then put a blank back.

#include <algorithm>
#include <map>
#include <set>

#include <fmt/core.h>

#include "core/fixes/words.hpp"
#include "core/model/outline.hpp"
#include "core/oracle/diagnostic.hpp"
#include "transforms/registry.hpp"

namespace metamorphic {
namespace {

constexpr std::size_t most_drops_for_a_rule = 12;

bool is_among(std::string_view bytes, char byte) {
  return bytes.find(byte) != std::string_view::npos;
}

/// One of the two is always a word: two marks may join into a third, as `<` and `:` do.
bool stay_apart(const Model& model, const TokenGap& gap) {
  constexpr std::string_view marks = "()[]{},;+-*/%&|^~!<>=:?";
  const std::string_view left = gap.left.of(model.text());
  const char next = model.text()[gap.right.begin];
  if (!is_name_byte(left.back())) return is_among(marks, left.back()) && is_name_byte(next);
  // A number may take a sign for that of its exponent, and a name may be the prefix of a string.
  if (is_among("0123456789.", left.front())) return is_among(")]},;", next);
  return is_among(marks, next) || (is_among("\"'`", next) && !model.names.spelled_at(gap.left.begin));
}

bool can_drop(const Model& model, const TokenGap& gap) {
  const std::string_view blanks = gap.span().of(model.text());
  return gap.pin == nullptr && !blanks.empty() && blanks.find_first_not_of(" \t") == std::string_view::npos &&
         gap.right.begin >= model.outline->lines_observed_until && stay_apart(model, gap);
}

class DropSpaces final : public Transform {
 public:
  [[nodiscard]] const TransformInfo& info() const override { return info_; }

  [[nodiscard]] Proposal propose(const Model& model, const ProposalOptions& options) const override {
    Proposal proposal;
    if (options.fixes == nullptr || !model.outline) return proposal;
    const std::vector<TokenGap>& gaps = model.outline->gaps;
    std::set<Offset> taken;
    std::map<std::string_view, std::size_t> counts;
    for (const FixSite& site : options.fixes->sites) {
      std::size_t& count = counts[site.code];
      auto gap = std::ranges::partition_point(
          gaps, [&](const TokenGap& one) { return one.right.begin < site.span.begin; });
      for (; gap != gaps.end() && gap->left.end <= site.span.end && count < most_drops_for_a_rule; ++gap) {
        if (!can_drop(model, *gap) || !taken.insert(gap->right.begin).second) continue;
        proposal.steps.push_back(step_for(model, *gap));
        ++count;
      }
    }
    return proposal;
  }

  [[nodiscard]] std::optional<Step> retake(const Model& model, Span site,
                                           std::string_view /*argument*/) const override {
    if (!model.outline) return std::nullopt;
    const std::vector<TokenGap>& gaps = model.outline->gaps;
    const auto gap = std::ranges::find(gaps, site, &TokenGap::right);
    return gap != gaps.end() && can_drop(model, *gap) ? std::optional(step_for(model, *gap)) : std::nullopt;
  }

  [[nodiscard]] bool holds(const ModelPair& pair) const override {
    return same_shape(pair) && same_bindings(pair);
  }

 private:
  [[nodiscard]] Step step_for(const Model& model, const TokenGap& gap) const {
    return {.transform = info_.name,
            .site = gap.right,
            .description = fmt::format("drop the space between `{:.30}` and `{:.30}`",
                                       gap.left.of(model.text()), gap.right.of(model.text())),
            .edits = {{gap.span(), ""}},
            .claims = {{gap.right.begin}}};
  }

  TransformInfo info_{
      .name = "drop-spaces",
      .summary = "Takes out the spaces between two tokens at a fix that stay apart without them",
      .soundness = "the program has the same tokens",
      .aspects = {"layout"},
      .aims_at_fixes = true};
};

}  // namespace

std::unique_ptr<Transform> make_drop_spaces() {
  return std::make_unique<DropSpaces>();
}

}  // namespace metamorphic
