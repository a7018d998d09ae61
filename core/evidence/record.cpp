#include "core/evidence/record.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <tuple>
#include <utility>

#include "core/evidence/since.hpp"

namespace metamorphic {
namespace {

/// Where one step shows a difference, that several do so together, or in a chain, is no news.
void drop_combinations(Finding& finding) {
  const std::size_t links = finding.sites.front().earlier.size();
  std::erase_if(finding.sites, [&](const Site& site) { return site.earlier.size() > links; });
  if (finding.sites.front().steps.size() > 1) return;
  std::erase_if(finding.sites, [](const Site& site) { return site.steps.size() > 1; });
}

}  // namespace

std::string_view name_of(Confirmation confirmation) {
  constexpr std::array<std::string_view, 7> names{"unchecked",        "confirmed",       "only-in-batch",
                                                  "nondeterministic", "invalid-variant", "only-together",
                                                  "out-of-time"};
  return names.at(static_cast<std::size_t>(confirmation));
}

StepCounts& StepCounts::operator+=(const StepCounts& other) {
  steps += other.steps;
  variants += other.variants;
  failed_check += other.failed_check;
  not_reached += other.not_reached;
  passed_over += other.passed_over;
  return *this;
}

void Check::add(const ExpectedDifference& more) {
  const auto key = [](const ExpectedDifference& entry) {
    return std::tie(entry.transform, entry.code, entry.kind, entry.reason);
  };
  const auto place = std::ranges::lower_bound(expected, key(more), {}, key);
  if (place != expected.end() && key(*place) == key(more)) {
    place->count += more.count;
    // The least, so that it does not matter in which order they come.
    place->message = std::min(place->message, more.message);
  } else {
    expected.insert(place, more);
  }
}

void Check::add(Finding more) {
  drop_combinations(more);
  const auto key = [](const Finding& entry) {
    return std::tie(entry.transform, entry.code(), entry.difference().kind);
  };
  const auto place = std::ranges::lower_bound(findings, key(more), {}, key);
  if (place == findings.end() || key(*place) != key(more)) {
    findings.insert(place, std::move(more));
    return;
  }
  const auto merit = [](const Finding& entry) {
    // A difference that was not looked into must not hide behind one that was discarded, or that is old.
    const bool is_discarded = !entry.stands() && entry.confirmation != Confirmation::out_of_time;
    return std::tuple(is_discarded, entry.since == since_old, !entry.stands(), entry.sites.front().rank);
  };
  if (merit(more) < merit(*place)) std::swap(more, *place);
  if (more.stands() != place->stands() || more.since != place->since) return;
  if (more.accepted.empty()) place->accepted.clear();
  std::ranges::move(more.sites, std::back_inserter(place->sites));
  std::ranges::sort(place->sites.begin() + 1, place->sites.end(), {}, &Site::rank);
  drop_combinations(*place);
}

void Check::add(const Check& more) {
  if (more.status > status || (status != Status::measured && reason.empty())) {
    std::tie(status, reason, detail) = std::tie(more.status, more.reason, more.detail);
  }
  if (more.diagnostics > diagnostics)
    std::tie(diagnostics, fired, unattributed) = std::tie(more.diagnostics, more.fired, more.unattributed);
  if (more.seed_fixes.tested > seed_fixes.tested) seed_fixes = more.seed_fixes;
  variant_fixes += more.variant_fixes;
  other_codes.insert(more.other_codes.begin(), more.other_codes.end());
  for (const auto& [transform, counts] : more.transforms) transforms[transform] += counts;
  for (const ExpectedDifference& entry : more.expected) add(entry);
  for (const Finding& finding : more.findings) add(finding);
}

}  // namespace metamorphic
