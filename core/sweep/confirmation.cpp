#include "core/sweep/confirmation.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <tuple>
#include <utility>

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
  for (const Step* step : lead.steps)
    site.steps.push_back({step->transform, step->site, step->argument, step->description});
  return site;
}

/// A variant, and what the compiler and two runs on their own made of it.
struct Retrial {
  Rewritten variant;
  Validity validity;
  std::array<Answer, 2> answers;
};

class Confirmer {
 public:
  Confirmer(const Seed& seed, const Bench& bench) : seed_(seed), bench_(bench) {}

  /// Checks and runs the variants that have not been yet, with one call of the compiler.
  void prepare(const std::vector<const Lead*>& leads) {
    std::vector<Retrial*> fresh;
    std::vector<std::string_view> texts{seed_.text()};
    for (const Lead* lead : leads) {
      const auto [entry, is_new] = retrials_.try_emplace(lead->steps);
      if (!is_new) continue;
      entry->second.variant = apply_steps(seed_.text(), lead->steps);
      texts.emplace_back(fresh.emplace_back(&entry->second)->variant.text);
    }
    const std::vector<Validity> validities = seed_.origin.toolchain->validate(seed_.origin.path, texts);
    seed_validity_ = validities.at(0).verdict;
    Workers& workers = bench_.runner.workers();
    if (!std::exchange(has_run_seed_, true)) {
      workers.for_each(
          2, [&](std::size_t run) { of_seed_.at(run) = run_alone(seed_.text(), std::nullopt, run); });
    }
    for (std::size_t index = 0; index < fresh.size(); ++index)
      fresh[index]->validity = validities.at(index + 1);
    workers.for_each(fresh.size() * 2, [&](std::size_t index) {
      Retrial& retrial = *fresh[index / 2];
      if (!is_broken(retrial))
        retrial.answers.at(index % 2) = run_alone(retrial.variant.text, of_seed_[0].cost, index % 2);
    });
  }

  void decide(const Lead& lead, Finding& finding) const {
    const Retrial& retrial = retrials_.at(lead.steps);
    if (is_broken(retrial)) {
      finding.confirmation = "invalid-variant";
      finding.validity = retrial.validity.complaint;
      return;
    }
    finding.validity = seed_validity_ == Validity::Verdict::no_compiler
                           ? "no-compiler"
                           : (seed_validity_ == Validity::Verdict::valid ? "valid" : "seed-invalid");
    const std::string& code = lead.difference.diagnostic.code;
    const auto agree = [&](const std::array<Answer, 2>& runs) {
      return runs[0].analysis.outcome == runs[1].analysis.outcome &&
             count_of(runs[0].analysis, code) == count_of(runs[1].analysis, code);
    };
    if (!agree(of_seed_) || !agree(retrial.answers)) {
      finding.confirmation = "nondeterministic";
      return;
    }
    finding.confirmation = shows(lead, retrial, 0) && shows(lead, retrial, 1) ? "confirmed" : "only-in-batch";
    finding.seed_count = count_of(of_seed_[0].analysis, code);
    finding.variant_count = count_of(retrial.answers[0].analysis, code);
  }

 private:
  [[nodiscard]] Answer run_alone(std::string_view text, std::optional<Cost> seed_cost,
                                 std::size_t run) const {
    return bench_.runner.run_alone({{text, &seed_.staging}, seed_cost}, static_cast<int>(run));
  }

  [[nodiscard]] bool is_broken(const Retrial& retrial) const {
    return seed_validity_ == Validity::Verdict::valid && retrial.validity.verdict != Validity::Verdict::valid;
  }

  [[nodiscard]] bool shows(const Lead& lead, const Retrial& retrial, std::size_t run) const {
    const Analysis& baseline = of_seed_.at(run).analysis;
    if (baseline.outcome != Outcome::analysed) return false;
    const Verdict verdict = bench_.judge.of_pair(
        {seed_, baseline, *lead.transform, lead.steps, retrial.variant, retrial.answers.at(run).analysis});
    return verdict.find(lead.difference.kind, lead.difference.diagnostic.code) != nullptr;
  }

  const Seed& seed_;
  const Bench& bench_;
  bool has_run_seed_ = false;
  Validity::Verdict seed_validity_ = Validity::Verdict::no_compiler;
  std::array<Answer, 2> of_seed_;
  std::map<Steps, Retrial> retrials_;
};

/// The leads of one finding, best first, and how many of them have been tried.
struct Case {
  std::vector<const Lead*> leads;
  std::size_t tried = 0;
  Finding finding{.confirmation = "unchecked", .validity = "unchecked"};

  [[nodiscard]] bool is_open() const {
    return finding.confirmation != "confirmed" && finding.confirmation != "nondeterministic" &&
           tried < std::min(leads.size(), max_sites_tried);
  }
};

std::vector<Case> cases_of(Subject& subject) {
  std::ranges::stable_sort(subject.leads, {}, &Lead::rank);
  std::map<std::tuple<std::string_view, std::string_view, Kind>, Case> by_key;
  for (const Lead& lead : subject.leads) {
    by_key[{lead.transform->info().name, lead.difference.diagnostic.code, lead.difference.kind}]
        .leads.push_back(&lead);
  }
  std::vector<Case> cases;
  for (auto& [key, entry] : by_key) {
    entry.finding.transform = std::get<0>(key);
    entry.finding.transform_origin = entry.leads.front()->transform->info().origin;
    entry.finding.seed_count = count_of(subject.baseline->analysis, std::string(std::get<1>(key)));
    entry.finding.variant_count = entry.leads.front()->variant_count;
    cases.push_back(std::move(entry));
  }
  return cases;
}

void confirm_cases(std::vector<Case>& cases, Confirmer confirmer) {
  while (true) {
    std::vector<const Lead*> next;
    for (const Case& entry : cases) {
      if (entry.is_open()) next.push_back(entry.leads[entry.tried]);
    }
    if (next.empty()) return;
    confirmer.prepare(next);
    for (Case& entry : cases) {
      if (entry.is_open()) confirmer.decide(*entry.leads[entry.tried++], entry.finding);
    }
  }
}

}  // namespace

void settle_leads(Subject& subject, const Bench& bench, bool confirm) {
  std::vector<Case> cases = cases_of(subject);
  if (confirm) confirm_cases(cases, Confirmer(*subject.seed, bench));
  const Seed& seed = *subject.seed;
  for (Case& entry : cases) {
    Finding& finding = entry.finding;
    const auto leads = std::span(entry.leads).subspan(std::max<std::size_t>(entry.tried, 1) - 1);
    for (const Lead* lead : leads) finding.sites.push_back(site_of(*lead, seed));
    finding.diff = unified_diff(seed.text(), apply_steps(seed.text(), leads.front()->steps).text);
    if (finding.confirmation == "nondeterministic")
      subject.unsteady.push_back(finding.difference().diagnostic);
    subject.check.add(std::move(finding));
  }
}

}  // namespace metamorphic
