#include "core/reduce/pair.hpp"

#include <algorithm>
#include <utility>

#include "core/support/errors.hpp"

namespace metamorphic {

std::optional<Pair> retake(Seed seed, const Transform& transform, const std::vector<Step>& steps) {
  std::vector<Step> taken;
  for (const Step& step : steps) {
    std::optional<Step> again = transform.retake(seed.model, step.site, step.argument);
    if (!again) return std::nullopt;
    taken.push_back(std::move(*again));
  }
  std::optional<Rewritten> variant = make_variant(seed, transform, pointers_to(taken));
  if (!variant) return std::nullopt;
  return Pair{std::move(seed), std::move(taken), std::move(*variant)};
}

Rewritten without(std::string_view text, std::vector<Span> cuts) {
  std::ranges::sort(cuts);
  std::vector<Edit> edits;
  for (const Span span : cuts) {
    if (!edits.empty() && span.begin <= edits.back().target.end) {
      edits.back().target.end = std::max(edits.back().target.end, span.end);
    } else {
      edits.push_back({span, ""});
    }
  }
  return apply_edits(text, std::move(edits));
}

std::optional<Pair> cut(const Pair& pair, const Transform& transform, const std::vector<Span>& cuts) {
  Rewritten smaller = without(pair.seed.text(), cuts);
  std::vector<Step> steps;
  for (const Step& step : pair.steps) {
    // One that changes nothing fits any text.
    if (step.edits.empty()) {
      steps.emplace_back();
      continue;
    }
    const auto begin = smaller.map.to_variant(step.site.begin);
    // What is left of a site may end earlier, when the last lines of a statement are cut.
    std::optional<Offset> last;
    for (Offset end = step.site.end; begin && end > step.site.begin && !last; --end) {
      if (std::string_view(" \t\r\n").find(pair.seed.text()[end - 1]) == std::string_view::npos)
        last = smaller.map.to_variant(end - 1);
    }
    if (!last) return std::nullopt;
    steps.push_back({.site = {*begin, *last + 1}, .argument = step.argument});
  }
  try {
    Seed seed = with_text(pair.seed, std::move(smaller.text));
    if (seed.model.tree->root().has_error() && !pair.seed.model.tree->root().has_error()) return std::nullopt;
    return retake(std::move(seed), transform, steps);
  } catch (const Unverifiable&) {
    return std::nullopt;
  }
}

}  // namespace metamorphic
