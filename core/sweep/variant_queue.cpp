#include "core/sweep/variant_queue.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "core/support/errors.hpp"
#include "core/sweep/learner.hpp"

namespace metamorphic {
namespace {

/// Bounds the variants that are in memory at once.
constexpr std::size_t max_slice_bytes = std::size_t{8} << 20U;
constexpr std::size_t max_slice_variants = 4096;

std::uint64_t rank_of(const Pack& whole, const Transform& transform, const Steps& steps) {
  constexpr std::size_t most_steps = (std::size_t{1} << 14U) - 1;
  const std::uint64_t place = std::ranges::find(whole.steps, steps.front()) - whole.steps.begin();
  const Trigger trigger = transform.info().trigger_of(whole.subject->seed->model, *steps.front());
  return (std::uint64_t{whole.subject->reporter.links()} << 58U) +
         (std::uint64_t{std::min(steps.size() - 1, most_steps)} << 44U) +
         (std::uint64_t{trigger.order()} << 41U) + (std::uint64_t{whole.number} << 21U) + place;
}

/// No finding rests on such a variant, so the check that is common to all rewrites is enough.
class Mixture final : public Transform {
 public:
  [[nodiscard]] const TransformInfo& info() const override { return info_; }
  [[nodiscard]] Proposal propose(const Model& /*model*/, const ProposalOptions& /*options*/) const override {
    return {};
  }
  [[nodiscard]] bool holds(const ModelPair& pair) const override { return keeps_structure(pair); }

 private:
  TransformInfo info_;
};

}  // namespace

bool is_of_one_transform(const Steps& steps) {
  return std::ranges::all_of(steps,
                             [&](const Step* step) { return step->transform == steps.front()->transform; });
}

void tell_expected(const Subject& subject, const std::string& transform, const Difference& difference,
                   const Expectation& expectation) {
  subject.reporter.tell(ExpectedDifference{transform, difference.diagnostic.code, difference.kind,
                                           expectation.reason, 1, expectation.is_limit});
}

void tell_learned(const Subject& subject, const std::vector<Learned>& learned) {
  for (const auto& [difference, transform, evidence] : learned) {
    subject.reporter.tell(ExpectedDifference{transform, difference.diagnostic.code, difference.kind, evidence,
                                             1, false, true, difference.diagnostic.message});
  }
}

void VariantQueue::add(Subject& subject, Steps steps, Then then) {
  if (!steps.empty()) waiting_.push_back({&subject, std::move(steps), std::move(then)});
}

void VariantQueue::run_round(Deadline deadline) {
  const std::vector<Entry> round = std::exchange(waiting_, {});
  for (std::span<const Entry> rest = round; !rest.empty();) {
    std::size_t count = 0;
    for (std::size_t bytes = 0; count < std::min(rest.size(), max_slice_variants) && bytes < max_slice_bytes;
         ++count)
      bytes += rest[count].subject->seed->text().size();
    run_slice(rest.first(count), deadline);
    rest = rest.subspan(count);
  }
}

void VariantQueue::run_slice(std::span<const Entry> slice, Deadline deadline) const {
  static const Mixture mixture;
  std::vector<std::optional<Rewritten>> variants(slice.size());
  std::vector<VariantResult> results(slice.size());
  analyzer_.runner.workers().for_each(slice.size(), [&](std::size_t index) {
    if (deadline.has_passed()) return;
    const Steps& steps = slice[index].steps;
    const Transform& transform = is_of_one_transform(steps) ? transform_of(*steps.front()) : mixture;
    variants[index] = make_variant(*slice[index].subject->seed, transform, steps);
    if (!variants[index]) results[index].ending = VariantResult::Ending::failed_check;
  });
  std::vector<Request> requests;
  for (std::size_t index = 0; index < slice.size(); ++index) {
    const Subject& subject = *slice[index].subject;
    if (!variants[index]) continue;
    const std::string& text = variants[index]->text;
    const FixFocus focus{.seed =
                             text != subject.seed->text() ? &subject.baseline.analysis.fix_results : nullptr};
    requests.push_back({{text, &subject.seed->staging, focus}, subject.baseline.cost});
  }
  const auto answers = analyzer_.runner.run_repeatedly(requests, deadline);

  auto next = answers.begin();
  for (std::size_t index = 0; index < slice.size(); ++index) {
    const auto& [subject, steps, then] = slice[index];
    if (const std::optional<Answer>* answer = variants[index] ? &*next++ : nullptr;
        answer != nullptr && *answer) {
      results[index] = {VariantResult::Ending::analysed, &*variants[index], &(*answer)->analysis};
      subject->reporter.tell(VariantAnalysed{steps.front()->transform});
      if (variants[index]->text != subject->seed->text())
        subject->reporter.tell(FixesTested{(*answer)->analysis.fix_results.counts});
      for (const Diagnostic& diagnostic : (*answer)->unsteady)
        subject->reporter.tell_unsteady(moved_to_seed(diagnostic, *variants[index], subject->seed->lines()),
                                        judge());
    }
  }
  const bool can_judge = prepare_verdicts(slice, results);
  for (std::size_t index = 0; index < slice.size(); ++index)
    slice[index].then(can_judge ? results[index] : VariantResult());
}

bool VariantQueue::prepare_verdicts(std::span<const Entry> slice,
                                    const std::vector<VariantResult>& results) const {
  Learner* learner = judge().learner();
  if (learner == nullptr) return true;
  std::vector<Learner::Doubt> doubts;
  for (std::size_t index = 0; index < slice.size(); ++index) {
    if (results[index].ending != VariantResult::Ending::analysed) continue;
    const Subject& subject = *slice[index].subject;
    const Steps& steps = slice[index].steps;
    std::vector<Difference> found =
        judge().by_site({*subject.seed, subject.baseline.analysis, transform_of(*steps.front()), steps,
                         *results[index].variant, *results[index].analysis});
    std::set<std::string_view> transforms;
    for (const Step* step : steps) {
      if (found.empty() || !transforms.insert(step->transform).second) continue;
      std::erase_if(found, [&](const Difference& difference) {
        return judge().expectation_of(transform_of(*step).info(), difference,
                                      [](const Pattern&) { return false; }) != nullptr;
      });
    }
    if (!found.empty()) doubts.push_back({subject.seed, &steps, std::move(found)});
  }
  return learner->prepare(doubts);
}

std::vector<Lead> VariantQueue::leads_of(const Pack& whole, const Steps& steps, const Verdict& verdict,
                                         const Analysis& analysis) const {
  std::vector<Lead> leads;
  for (const Difference& difference : verdict.unexpected) {
    if (verdict.find(difference.kind, difference.diagnostic.code) != &difference) continue;
    const auto count =
        std::ranges::count(analysis.diagnostics, difference.diagnostic.code, &Diagnostic::code);
    const Transform& transform = transform_of(*steps.front());
    leads.push_back(
        {&transform, steps, rank_of(whole, transform, steps), difference, static_cast<std::size_t>(count)});
  }
  return leads;
}

Lead VariantQueue::untraced_lead(const Pack& whole, const Step& likeliest, const Difference& difference,
                                 Confirmation obstacle) const {
  const Transform& transform = transform_of(likeliest);
  return {&transform, {&likeliest}, rank_of(whole, transform, {&likeliest}), difference, 0, obstacle};
}

}  // namespace metamorphic
