#include "core/sweep/screening.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "core/sweep/packing.hpp"
#include "core/sweep/sample.hpp"
#include "core/sweep/suspects.hpp"

namespace metamorphic {
namespace {

using Fate = StepSettled::Fate;

/// A pack that the analyzer has failed on so often is given up.
constexpr std::size_t most_removals = 12;
/// A choice, such as a name, that has made it fail so often is taken out of the whole pack.
constexpr std::ptrdiff_t most_failures_of_a_choice = 3;
/// Of one code and kind in one seed: the inquiries that may end without a finding.
constexpr std::size_t most_misses = 2;
/// In one seed: the trials for a further transform of a code and kind that has a finding already.
constexpr std::size_t most_further_trials = 8;

std::pair<std::string, Kind> sort_of(const Difference& difference) {
  return {difference.diagnostic.code, difference.kind};
}

}  // namespace

bool Screening::is_traced(const Difference& difference, const std::string& transform) const {
  return subject_.knowledge->traced.contains({difference.diagnostic.code, difference.kind, transform});
}

bool Screening::is_traced_at_all(const Difference& difference) const {
  const std::set<FindingName>& traced = subject_.knowledge->traced;
  const auto first = traced.lower_bound({difference.diagnostic.code, difference.kind});
  return first != traced.end() && difference.is(first->kind, first->code);
}

void Screening::settle(const Screen& part, const Steps& steps, Fate fate) const {
  if (!part.is_second_look) subject_.reporter.tell_fate(steps, fate);
}

void Screening::screen(Screen part) {
  Steps steps = part.steps;
  if (steps.empty()) return;
  ++waiting_;
  queue_.add(subject_, std::move(steps), [this, part = std::move(part)](const VariantResult& result) {
    --waiting_;
    if (result.ending == VariantResult::Ending::analysed) judge(part, *result.variant, *result.analysis);
    if (result.ending != VariantResult::Ending::failed_check) return;
    part.steps.size() == 1 ? settle(part, part.steps, Fate::failed_check) : take_apart(part, nullptr);
  });
}

/// Goes on without the likeliest cause of a failure or, with no place to start from, by halves.
void Screening::take_apart(Screen part, const Difference* failure) {
  if (failure != nullptr && part.removed.size() >= most_removals)
    return settle(part, part.steps, Fate::passed_over);
  if (failure == nullptr || failure->diagnostic.place.line == 0) {
    // Each halving counts for several removals, since it doubles the work.
    if (failure != nullptr)
      part.removed.resize(part.removed.size() + (most_removals / 3), part.steps.front());
    std::ranges::stable_sort(part.steps, {}, [](const Step* step) { return step->site.begin; });
    for (Steps& half : halves(part.steps))
      screen({part.whole, std::move(half), part.is_second_look, part.removed});
    return;
  }
  const Step* suspect =
      part.removed.emplace_back(likeliest_first(part.steps, *failure, subject_.seed->model).front());
  const auto is_alike = [&](const Step* step) {
    return step->transform == suspect->transform && step->argument == suspect->argument;
  };
  const bool is_hopeless = std::ranges::count_if(part.removed, is_alike) >= most_failures_of_a_choice;
  const auto gone = std::ranges::stable_partition(
      part.steps, [&](const Step* step) { return is_hopeless ? !is_alike(step) : step != suspect; });
  settle(part, {gone.begin(), gone.end()}, Fate::passed_over);
  part.steps.erase(gone.begin(), gone.end());
  screen(std::move(part));
}

void Screening::judge(const Screen& part, const Rewritten& variant, const Analysis& analysis) {
  Attribution attribution = attributor_.attribute(part.steps, variant, analysis);
  if (part.steps.size() == 1) {
    take_leads(*part.whole, part.steps, variant, analysis);
  } else {
    for (const Difference& difference : attribution.unexpected) open_inquiry(part, difference);
    if (analysis.outcome != Outcome::analysed) {
      if (!attribution.unexpected.empty()) return take_apart(part, &attribution.unexpected.front());
      // Even a rejection that is expected says nothing of the other steps.
      const auto& rejection = attribution.expected.at(0);
      tell_expected(subject_, rejection.step->transform, rejection.difference, *rejection.expectation);
      return take_apart(part, &rejection.difference);
    }
  }
  settle(part, part.steps, Fate::compared);
  if (part.is_second_look) return;
  tell_learned(subject_, attribution.learned);
  for (const auto& [difference, step, expectation, bystanders] : attribution.expected) {
    tell_expected(subject_, step->transform, difference, *expectation);
    bystanders_.insert(bystanders_.end(), bystanders.begin(), bystanders.end());
  }
}

void Screening::take_leads(const Pack& whole, const Steps& steps, const Rewritten& variant,
                           const Analysis& analysis) {
  const Verdict verdict =
      queue_.judge().of_pair({*subject_.seed, subject_.baseline.analysis, queue_.transform_of(*steps.front()),
                              steps, variant, analysis});
  for (Lead& lead : queue_.leads_of(whole, steps, verdict, analysis)) {
    Knowledge& knowledge = *subject_.knowledge;
    knowledge.traced.insert(lead.name());
    // A name that is misread breaks code of any kind.
    if (const Step& step = *steps.front(); step.kind == 0 || lead.difference.kind == Kind::lost) {
      knowledge.fragile_lines.insert(lead.difference.diagnostic.place.line);
      if (step.kind == 0)
        knowledge.fragile_lines.insert(subject_.seed->lines().place_of(step.site.begin).line);
    }
    subject_.leads.push_back(std::move(lead));
  }
}

void Screening::open_inquiry(const Screen& part, const Difference& difference) {
  const bool is_open = std::ranges::any_of(inquiries_, [&](const Inquiry& other) {
    return other.whole == part.whole && sort_of(other.difference) == sort_of(difference);
  });
  if (!is_open) inquiries_.push_back({part.whole, difference, {}, part.steps});
}

void Screening::close_unexplained(Inquiry& inquiry, Confirmation reason) {
  inquiry.is_closed = true;
  if (reason != Confirmation::out_of_time) ++subject_.knowledge->misses[sort_of(inquiry.difference)];
  if (is_traced_at_all(inquiry.difference)) return;
  // The steps of one transform are sound together, so they are a finding as they are.
  if (reason == Confirmation::only_together && is_of_one_transform(inquiry.shown_by)) {
    return queue_.add(subject_, inquiry.shown_by, [this, &inquiry](const VariantResult& result) {
      if (result.ending != VariantResult::Ending::analysed)
        return close_unexplained(inquiry, Confirmation::out_of_time);
      take_leads(*inquiry.whole, inquiry.shown_by, *result.variant, *result.analysis);
    });
  }
  const Step& likeliest =
      *likeliest_first(inquiry.shown_by, inquiry.difference, subject_.seed->model).front();
  subject_.leads.push_back(queue_.untraced_lead(*inquiry.whole, likeliest, inquiry.difference, reason));
}

void Screening::advance(Inquiry& inquiry) {
  Knowledge& knowledge = *subject_.knowledge;
  const Difference& difference = inquiry.difference;
  const Model& model = subject_.seed->model;
  const bool is_further = is_traced_at_all(difference);
  const bool is_first_trial = !std::exchange(inquiry.has_begun, true);
  if (is_first_trial) inquiry.suspects = likeliest_first(inquiry.shown_by, difference, model);
  const std::optional<Span> function = function_around(model, difference.diagnostic.place);
  std::erase_if(inquiry.suspects, [&](const Step* step) {
    // What has a finding already is not worth a search beyond its function.
    const bool is_far = is_further && function && !function->contains(step->site.begin);
    return is_far || is_traced(difference, step->transform) ||
           (!is_of_one_transform(inquiry.shown_by) &&
            attributor_.expectation_of(*step, difference) != nullptr);
  });
  const bool has_cost_enough = knowledge.misses[sort_of(difference)] >= most_misses ||
                               (is_further && knowledge.further_trials >= most_further_trials);
  inquiry.is_closed =
      (is_first_trial && has_cost_enough && !is_looking_closer_) || (is_further && inquiry.suspects.empty());
  if (inquiry.is_closed) return;
  if (inquiry.suspects.empty()) return close_unexplained(inquiry, Confirmation::only_together);
  if (is_further) ++knowledge.further_trials;
  // It may be the known finding's doing, so it must first show without that transform.
  if (is_first_trial && is_further && !is_of_one_transform(inquiry.shown_by))
    inquiry.reach = inquiry.suspects.size();

  const Steps tried(
      inquiry.suspects.begin(),
      inquiry.suspects.begin() + static_cast<long>(std::min(inquiry.reach, inquiry.suspects.size())));
  queue_.add(subject_, tried,
             [this, &inquiry, tried](const VariantResult& result) { learn(inquiry, tried, result); });
}

/// The circle of suspects widens until it shows the difference, and is then halved.
void Screening::learn(Inquiry& inquiry, const Steps& tried, const VariantResult& result) {
  if (result.ending == VariantResult::Ending::out_of_time)
    return close_unexplained(inquiry, Confirmation::out_of_time);
  const Difference& wanted = inquiry.difference;
  bool shows = false;
  if (result.ending == VariantResult::Ending::analysed) {
    if (tried.size() == 1) take_leads(*inquiry.whole, tried, *result.variant, *result.analysis);
    shows = std::ranges::any_of(
        attributor_.attribute(tried, *result.variant, *result.analysis).unexpected,
        [&](const Difference& difference) { return sort_of(difference) == sort_of(wanted); });
  }
  if (shows && tried.size() == 1) {
    inquiry.is_closed = true;
    if (!is_traced(wanted, tried.front()->transform)) ++subject_.knowledge->misses[sort_of(wanted)];
  } else if (shows) {
    inquiry.suspects = inquiry.shown_by = tried;
    inquiry.reach = (tried.size() + 2) / 3;
  } else if (tried.size() == inquiry.suspects.size()) {
    close_unexplained(inquiry, Confirmation::only_together);
  } else {
    inquiry.suspects.erase(inquiry.suspects.begin(),
                           inquiry.suspects.begin() + static_cast<long>(tried.size()));
    inquiry.reach = std::min(inquiry.reach * 4, (inquiry.suspects.size() + 1) / 2);
  }
}

/// Steps that an expected difference may have covered for get a pack without its neighbours.
void Screening::take_second_look() {
  std::set<const Step*> seen;
  Steps steps = std::exchange(bystanders_, {});
  std::erase_if(steps, [&](const Step* step) { return !seen.insert(step).second; });
  for (Steps& own : mix(steps, subject_.seed->lines(), 1)) look_again(std::move(own));
}

/// Where one transform has a finding, others often have too, and in a mixed pack they hide behind it.
void Screening::take_closer_look() {
  is_looking_closer_ |= !subject_.reserve.empty();
  for (const Steps& steps : std::exchange(subject_.reserve, {})) {
    for (Steps& own : packs_on(subject_.knowledge->fragile_lines, steps, subject_.seed->lines()))
      look_again(std::move(own));
  }
}

void Screening::look_again(Steps steps) {
  const Pack& whole = second_looks_.emplace_back(Pack{&subject_, sample_size(false) * 64, std::move(steps)});
  screen({&whole, whole.steps, true});
}

void Screening::follow_up() {
  take_second_look();
  std::set<std::pair<std::string, Kind>> busy;
  for (Inquiry& inquiry : inquiries_) {
    if (inquiry.is_closed || busy.contains(sort_of(inquiry.difference))) continue;
    advance(inquiry);
    if (!inquiry.is_closed) busy.insert(sort_of(inquiry.difference));
  }
  if (busy.empty() && waiting_ == 0) take_closer_look();
}

}  // namespace metamorphic
