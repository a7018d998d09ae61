// Puts an expression in parentheses that touch the word beside it, as in `return(x)`. A fix that drops them
// must then put a blank in their place.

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

constexpr std::size_t most_hugs_for_a_rule = 8;

/// With the one blank on each side that stands between it and a word.
Span with_blanks_at_words(std::string_view text, Span span) {
  if (span.begin >= 2 && text[span.begin - 1] == ' ' && is_name_byte(text[span.begin - 2])) --span.begin;
  if (span.end + 1 < text.size() && text[span.end] == ' ' && is_name_byte(text[span.end + 1])) ++span.end;
  return span;
}

bool can_hug(const Model& model, const Construct& construct) {
  return construct.is_expression() && construct.has(Trait::groupable) && construct.pin == nullptr &&
         with_blanks_at_words(model.text(), construct.span) != construct.span;
}

class HugParentheses final : public Transform {
 public:
  [[nodiscard]] const TransformInfo& info() const override { return info_; }

  [[nodiscard]] Proposal propose(const Model& model, const ProposalOptions& options) const override {
    Proposal proposal;
    if (options.fixes == nullptr || !model.outline) return proposal;
    std::set<Span> open;
    for (const Construct& construct : model.outline->constructs) {
      if (can_hug(model, construct)) open.insert(construct.span);
    }
    std::map<std::string_view, std::size_t> counts;
    for (const FixSite& site : options.fixes->sites) {
      auto span = open.lower_bound({site.span.begin, 0});
      for (; span != open.end() && span->begin <= site.span.end && counts[site.code]++ < most_hugs_for_a_rule;
           span = open.erase(span)) {
        // One step may keep a rule from firing, and so hide what another does to its fix.
        proposal.steps.emplace_back(step_for(model, *span))
            .claims.push_back({site.span.begin + (std::uint64_t{1} << 32U)});
      }
    }
    return proposal;
  }

  [[nodiscard]] std::optional<Step> retake(const Model& model, Span site,
                                           std::string_view /*argument*/) const override {
    const bool is_allowed =
        model.outline && std::ranges::any_of(model.outline->constructs, [&](const Construct& one) {
          return one.span == site && can_hug(model, one);
        });
    return is_allowed ? std::optional(step_for(model, site)) : std::nullopt;
  }

  [[nodiscard]] bool holds(const ModelPair& pair) const override { return same_bindings(pair); }

 private:
  [[nodiscard]] Step step_for(const Model& model, Span site) const {
    const Span wide = with_blanks_at_words(model.text(), site);
    const std::string_view code = site.of(model.text());
    const bool is_short = code.size() <= 40 && code.find('\n') == std::string_view::npos;
    return {.transform = info_.name,
            .site = site,
            .description = fmt::format("put {} in parentheses that touch the word beside it",
                                       is_short ? fmt::format("`{}`", code) : "an expression"),
            .edits = {{{wide.begin, site.begin}, "("}, {{site.end, wide.end}, ")"}},
            .claims = {{site.begin}, {site.end}}};
  }

  TransformInfo info_{.name = "hug-parentheses",
                      .summary = "Puts an expression at a fix in parentheses that touch the word beside it",
                      .soundness = "the expression is grouped as it was",
                      .aspects = {"parentheses", "layout"},
                      .aims_at_fixes = true};
};

}  // namespace

std::unique_ptr<Transform> make_hug_parentheses() {
  return std::make_unique<HugParentheses>();
}

}  // namespace metamorphic
