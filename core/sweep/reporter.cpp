#include "core/sweep/reporter.hpp"

#include <utility>

namespace metamorphic {

std::size_t Reporter::object_at(Span site) const {
  if (chain_ != nullptr) site = {chain_->to_seed(site.begin), chain_->to_seed(site.begin) + 1};
  return prepared_->objects.holding(site);
}

void Reporter::tell_diagnostics(const Analysis& of_seed, const Judge& judge) const {
  tell(FixesTested{of_seed.fix_results.counts, true});
  for (const Diagnostic& diagnostic : of_seed.diagnostics)
    tell(DiagnosticSeen{diagnostic.code, judge.counts(diagnostic.code),
                        prepared_->objects.holding(diagnostic)});
}

void Reporter::tell_fate(const Steps& steps, StepSettled::Fate fate) const {
  for (const Step* step : steps) tell(StepSettled{step->transform, object_at(step->site), fate});
}

void Reporter::tell_unsteady(const Diagnostic& diagnostic, const Judge& judge) const {
  if (diagnostic.place.line > 0 && !judge.counts(diagnostic.code)) return;
  tell(UnsteadySeen{diagnostic.code,
                    chain_ != nullptr ? std::nullopt : prepared_->objects.holding(diagnostic)});
}

void Reporter::tell_finding(Finding finding) const {
  const auto move_to_seed = [&](Place& place) {
    if (place.line > 0)
      place = prepared_->seed.lines().place_of(chain_->to_seed(chain_->result().lines().offset_of(place)));
  };
  for (Site& site : finding.sites) {
    site.object = prepared_->objects.key_of(object_at(site.steps.front().site));
    if (chain_ == nullptr) continue;
    site.earlier = chain_->links();
    move_to_seed(site.place);
    move_to_seed(site.difference.diagnostic.place);
  }
  tell(std::move(finding));
}

}  // namespace metamorphic
