#include "core/sweep/confirmation.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "core/support/errors.hpp"
#include "core/sweep/dating.hpp"
#include "core/sweep/proving.hpp"
#include "core/syntax/diff.hpp"

namespace metamorphic {
namespace {

/// When this many sites fail to confirm, the others are put down to the same cause.
constexpr std::size_t max_sites_tried = 3;

std::size_t count_of(const Analysis& analysis, const std::string& code) {
  return std::ranges::count(analysis.diagnostics, code, &Diagnostic::code);
}

Site site_of(const Lead& lead, const Seed& seed) {
  Site site{lead.rank, seed.lines().place_of(lead.steps.front()->site.begin), {}, lead.difference};
  const Trigger trigger = lead.transform->info().trigger_of(seed.model, *lead.steps.front());
  site.trigger = trigger.name;
  site.is_contrived = trigger.is_contrived;
  for (const Step* step : lead.steps)
    site.steps.push_back({step->transform, step->site, step->argument, step->description});
  // The step that changes nothing stands for every broken fix of the seed.
  if (lead.steps.front()->edits.empty()) {
    site.place = lead.difference.diagnostic.place;
    site.steps.front().site = {seed.lines().offset_of(site.place), seed.lines().offset_of(site.place)};
  }
  return site;
}

struct RunsAlone {
  std::array<Answer, 2> answers;
  /// After one run, both answers are its own.
  std::size_t count = 0;
};

/// A variant, and what the compiler and two runs on their own made of it.
struct Retrial {
  Rewritten variant;
  Validity validity;
  /// By the rule whose fixes they test.
  std::map<std::string, RunsAlone> runs;
};

class Confirmer {
 public:
  Confirmer(Subject& subject, const StartedAnalyzer& analyzer)
      : subject_(subject), seed_(*subject.seed), analyzer_(analyzer), dater_(subject, analyzer) {}

  /// Compiles the variants that have not been yet, with one call of the compiler.
  void compile(const std::vector<const Lead*>& leads) {
    std::vector<Retrial*> fresh;
    std::vector<std::string_view> texts;
    for (const Lead* lead : leads) {
      const auto [entry, is_new] = retrials_.try_emplace(lead->steps);
      if (!is_new) continue;
      entry->second.variant = apply_steps(seed_.text(), lead->steps);
      texts.emplace_back(fresh.emplace_back(&entry->second)->variant.text);
    }
    if (!subject_.validity) texts.emplace_back(seed_.text());
    const std::vector<Validity> validities = seed_.origin.toolchain->validate(seed_.origin.path, texts);
    if (!subject_.validity) subject_.validity = validities.at(fresh.size()).verdict;
    for (std::size_t index = 0; index < fresh.size(); ++index) fresh[index]->validity = validities.at(index);
  }

  /// The lead has been compiled.
  void decide(const Lead& lead, Finding& finding) {
    Retrial& retrial = retrials_.at(lead.steps);
    const Validity::Verdict of_seed = *subject_.validity;
    if (of_seed == Validity::Verdict::valid && retrial.validity.verdict != Validity::Verdict::valid) {
      finding.confirmation = Confirmation::invalid_variant;
      finding.validity = retrial.validity.complaint;
      return;
    }
    // The step has mended an error, which our grammar did not see.
    if (of_seed == Validity::Verdict::invalid && retrial.validity.verdict == Validity::Verdict::valid) {
      finding.confirmation = Confirmation::invalid_variant;
      finding.validity = "the compiler accepts the variant, and not its seed";
      return;
    }
    const std::optional<bool> is_old =
        analyzer_.previous != nullptr ? dater_.is_old(lead, retrial.variant) : std::optional(false);
    if (!is_old) {
      finding.confirmation = Confirmation::nondeterministic;
      return;
    }
    if (analyzer_.previous != nullptr && !*is_old) finding.since = since_new;
    if (!subject_.alone) {
      subject_.alone = run_alone({seed_.text(), &seed_.staging, {.is_on = false}}, std::nullopt, {}, 0, 2);
      // A broken fix is judged in the variant alone, so the seed's need no second test.
      for (Answer& answer : *subject_.alone)
        answer.analysis.fix_results.faults = subject_.baseline.analysis.fix_results.faults;
    }
    const std::array<Answer, 2>& alone = *subject_.alone;
    const std::string& code = lead.difference.diagnostic.code;
    const FixFocus focus = FixFocus::for_finding(lead.difference.kind, code);
    auto& [answers, count] = retrial.runs[std::string(focus.rule)];
    if (const std::size_t runs = *is_old ? 1 : 2; count < runs) {
      answers = run_alone({retrial.variant.text, &seed_.staging, focus}, alone[0].cost, answers, count, runs);
      count = runs;
    }

    finding.validity = of_seed == Validity::Verdict::no_compiler
                           ? "no-compiler"
                           : (of_seed == Validity::Verdict::valid ? "valid" : "seed-invalid");
    const auto agree = [&](const std::array<Answer, 2>& runs) {
      return runs[0].analysis.outcome == runs[1].analysis.outcome &&
             count_of(runs[0].analysis, code) == count_of(runs[1].analysis, code);
    };
    if (!agree(alone) || !agree(answers)) {
      finding.confirmation = Confirmation::nondeterministic;
      return;
    }
    finding.confirmation =
        shows(lead, retrial.variant, answers, 0) && shows(lead, retrial.variant, answers, 1)
            ? Confirmation::confirmed
            : Confirmation::only_in_batch;
    if (*is_old && finding.stands()) finding.since = since_old;
    finding.seed_count = count_of(alone[0].analysis, code);
    finding.variant_count = count_of(answers[0].analysis, code);
  }

 private:
  /// Adds the runs from `first` until `end` to the answers.
  [[nodiscard]] std::array<Answer, 2> run_alone(const Submission& file, std::optional<Cost> seed_cost,
                                                std::array<Answer, 2> answers, std::size_t first,
                                                std::size_t end) const {
    analyzer_.runner.workers().for_each(end - first, [&](std::size_t index) {
      const std::size_t run = first + index;
      answers.at(run) = analyzer_.runner.run_alone({file, seed_cost}, static_cast<int>(run));
    });
    if (end == 1) answers[1] = answers[0];
    return answers;
  }

  [[nodiscard]] bool shows(const Lead& lead, const Rewritten& variant, const std::array<Answer, 2>& answers,
                           std::size_t run) const {
    const Analysis& baseline = subject_.alone->at(run).analysis;
    if (baseline.outcome != Outcome::analysed) return false;
    const Verdict verdict = analyzer_.judge.of_pair(
        {seed_, baseline, *lead.transform, lead.steps, variant, answers.at(run).analysis});
    return verdict.find(lead.difference.kind, lead.difference.diagnostic.code) != nullptr;
  }

  Subject& subject_;
  const Seed& seed_;
  const StartedAnalyzer& analyzer_;
  Dater dater_;
  std::map<Steps, Retrial> retrials_;
};

/// The leads of one finding, best first, less those that have failed to confirm.
class Candidate {
 public:
  Candidate(const Subject& subject, std::span<const Lead> leads)
      : subject_(&subject),
        leads_(leads),
        earlier_(&subject.knowledge->confirmations[{leads.front().name(), leads.front().since}]) {
    const Lead& best = leads.front();
    finding_ = {.transform = best.transform->info().name,
                .seed_count = count_of(subject.baseline.analysis, best.difference.diagnostic.code),
                .variant_count = best.variant_count,
                .validity = "unchecked",
                .transform_origin = best.transform->info().origin,
                .since = std::string(best.since)};
  }

  [[nodiscard]] const Lead& next() const { return leads_.front(); }
  /// Those whose pairs are worth a proof. A broken fix shows in the variant alone.
  [[nodiscard]] const std::vector<const Lead*>& confirmed() const { return confirmed_; }

  /// If it need not be tried, it is reported as that of an earlier pass was.
  [[nodiscard]] bool is_open() const {
    if (earlier_->confirmation == Confirmation::confirmed)
      return !is_reported_ && next().rank < earlier_->rank;
    return !is_reported_ && earlier_->confirmation != Confirmation::nondeterministic &&
           earlier_->count < max_sites_tried;
  }

  void try_next(Confirmer& confirmer) {
    confirmer.decide(next(), finding_);
    const bool stands = finding_.stands();
    if (stands && !is_of_fix(next().difference.kind)) confirmed_.push_back(&next());
    if (stands && finding_.since == since_old && next().since == since_new) return set_aside_as_old();
    if (stands || earlier_->confirmation != Confirmation::confirmed)
      *earlier_ = {earlier_->count + 1, next().rank, finding_.confirmation, finding_.validity};
    if (stands || leads_.size() == 1 || !is_open()) return report(finding_.confirmation);
    leads_ = leads_.subspan(1);
    finding_.since = next().since;
  }

  void report_as_before() {
    if (!is_reported_) finding_.validity = earlier_->validity;
    report(earlier_->confirmation);
  }

  void report(Confirmation confirmation) {
    if (std::exchange(is_reported_, true)) return;
    finding_.confirmation = confirmation;
    tell(std::move(finding_), leads_);
  }

 private:
  /// A batch made the lead look new, and the others may still be.
  void set_aside_as_old() {
    tell(finding_, leads_.first(1));
    finding_.since = since_new;
    leads_.size() == 1 ? void(is_reported_ = true) : void(leads_ = leads_.subspan(1));
  }

  void tell(Finding finding, std::span<const Lead> leads) const {
    const Seed& seed = *subject_->seed;
    for (const Lead& lead : leads) finding.sites.push_back(site_of(lead, seed));
    const std::string variant = apply_steps(seed.text(), leads.front().steps).text;
    const Difference& difference = leads.front().difference;
    // An untraced lead has the edits of another variant.
    finding.diff = is_of_fix(difference.kind) && !leads.front().obstacle
                       ? unified_diff(variant, apply_edits(variant, difference.fix).text)
                       : unified_diff(seed.text(), variant);
    subject_->reporter.tell_finding(std::move(finding));
  }

  const Subject* subject_;
  std::span<const Lead> leads_;
  Knowledge::Attempts* earlier_;
  Finding finding_;
  bool is_reported_ = false;
  std::vector<const Lead*> confirmed_;
};

std::vector<Candidate> candidates_of(const Subject& subject, std::span<const Lead> leads) {
  std::vector<Candidate> candidates;
  while (!leads.empty()) {
    const FindingName name = leads.front().name();
    const auto end = std::ranges::find_if(
        leads, [&](const Lead& lead) { return lead.name() != name || lead.since != leads.front().since; });
    candidates.emplace_back(subject, std::span(leads.begin(), end));
    leads = {end, leads.end()};
  }
  return candidates;
}

void confirm(std::vector<Candidate>& candidates, Subject& subject, const StartedAnalyzer& analyzer,
             Deadline deadline) {
  Confirmer confirmer(subject, analyzer);
  while (true) {
    std::vector<const Lead*> next;
    for (Candidate& candidate : candidates)
      candidate.is_open() ? next.push_back(&candidate.next()) : candidate.report_as_before();
    if (next.empty() || deadline.has_passed()) return;
    confirmer.compile(next);
    for (Candidate& candidate : candidates) {
      if (!candidate.is_open() || deadline.has_passed()) continue;
      const Lead& lead = candidate.next();
      candidate.try_next(confirmer);
      if (subject.knowledge->confirmations[{lead.name(), lead.since}].confirmation ==
          Confirmation::nondeterministic)
        subject.reporter.tell_unsteady(lead.difference.diagnostic, analyzer.judge);
    }
  }
}

/// With one call of the compiler, and each variant once.
void prove_confirmed(const std::vector<Candidate>& candidates, const Subject& subject, Cache* cache,
                     Deadline deadline) {
  const Seed& seed = *subject.seed;
  std::map<std::string, std::vector<const Lead*>> by_variant;
  for (const Candidate& candidate : candidates) {
    for (const Lead* lead : candidate.confirmed())
      by_variant[apply_steps(seed.text(), lead->steps).text].push_back(lead);
  }
  std::vector<std::string_view> variants;
  variants.reserve(by_variant.size());
  for (const auto& [variant, leads] : by_variant) variants.emplace_back(variant);
  const std::vector<Proof> proofs =
      try_to_prove(*seed.origin.toolchain, seed.origin.path, seed.text(), variants,
                   {cache, seed.origin.path + "\n" + seed.staging.digest}, deadline);
  auto proof = proofs.begin();
  for (const auto& [variant, leads] : by_variant) {
    const std::string diff = unified_diff(seed.text(), variant);
    for (const Lead* lead : leads)
      subject.reporter.tell(ProofTried{lead->transform->info().name, lead->rank, diff, *proof});
    ++proof;
  }
}

}  // namespace

void settle_leads(Subject& subject, const StartedAnalyzer& analyzer, const SweepOptions& options) {
  std::vector<Lead> leads = std::exchange(subject.leads, {});
  std::ranges::stable_sort(leads, {}, [](const Lead& lead) {
    return std::tuple(lead.obstacle.has_value(), lead.name(), lead.since, lead.rank);
  });
  const auto first_untraced =
      std::ranges::find_if(leads, [](const Lead& lead) { return lead.obstacle.has_value(); });
  std::vector<Candidate> candidates = candidates_of(subject, {leads.begin(), first_untraced});
  try {
    if (options.confirm) confirm(candidates, subject, analyzer, options.deadline);
  } catch (const Unverifiable& error) {
    return subject.reporter.tell(CheckFailed{error.reason(), error.what()});
  } catch (const OutOfTime&) {  // NOLINT(bugprone-empty-catch): what is left is reported below
  }
  for (Candidate& candidate : candidates)
    candidate.report(options.confirm ? Confirmation::out_of_time : Confirmation::unchecked);
  for (Candidate& candidate : candidates_of(subject, {first_untraced, leads.end()}))
    candidate.report(*candidate.next().obstacle);
  prove_confirmed(candidates, subject, options.runner.cache, options.deadline);
}

}  // namespace metamorphic
