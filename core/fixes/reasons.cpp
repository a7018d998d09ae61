#include "core/fixes/reasons.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "core/language.hpp"
#include "core/support/errors.hpp"

namespace metamorphic {

std::vector<const Diagnostic*> reasons_for(const FixTrial& trial, std::size_t change) {
  const FixTarget& target = *trial.target;
  const Span lines = trial.region_of(change);
  const Span changed = trial.fixes[change].edits.front().target;
  const PlacedEdit& placed = trial.edits[change];
  const std::string_view fixed_lines =
      Span{lines.begin + (placed.after.begin - changed.begin),
           placed.after.end + (std::max(lines.end, changed.end) - changed.end)}
          .of(trial.fixed.text);
  std::vector<std::pair<std::tuple<bool, bool, Offset, Offset>, const Diagnostic*>> ranked;
  for (const Diagnostic& diagnostic : target.analysis.diagnostics) {
    if (!trial.mode->rule.empty() && diagnostic.code != trial.mode->rule) continue;
    const Span span = target.span_of(diagnostic);
    const Offset gap =
        touches(span, changed) ? 0 : std::max(span.begin, changed.begin) - std::min(span.end, changed.end);
    const bool stays = gap > 0 || fixed_lines.find(span.of(target.file.text)) != std::string_view::npos;
    ranked.push_back({{!touches(span, lines), stays, gap, span.size()}, &diagnostic});
  }
  std::ranges::sort(ranked);
  std::vector<const Diagnostic*> reasons;
  for (const auto& [rank, diagnostic] : ranked) {
    if (std::get<0>(rank) && !std::get<0>(ranked.front().first)) break;
    if (std::ranges::count(reasons, diagnostic->code, &Diagnostic::code) == 0) reasons.push_back(diagnostic);
  }
  if (trial.after.outcome != Outcome::analysed || trial.has(Kind::fix_loops)) return reasons;
  std::ranges::stable_partition(reasons, [&](const Diagnostic* reason) {
    return std::ranges::count(trial.after.diagnostics, reason->code, &Diagnostic::code) <
           std::ranges::count(target.analysis.diagnostics, reason->code, &Diagnostic::code);
  });
  return reasons;
}

std::vector<std::size_t> changes_at_error(FixTrial& trial) {
  std::vector<std::size_t> near;
  try {
    const Model model =
        trial.target->file.staging->tools.reader->read(trial.fixed.text, Detail::without_outline);
    if (!model.tree->root().has_error() || trial.target->model() == nullptr) return near;
    const Offset error = first_error_in(model.tree->root());
    const Span around = with_lines_around(model.tree->lines(), {error, error});
    for (const PlacedEdit& edit : trial.edits) {
      if (touches(edit.after, around)) near.push_back(edit.fix);
    }
    return near;
  } catch (const Unverifiable&) {
    return near;
  }
}

}  // namespace metamorphic
