#include "core/sweep/recorder.hpp"

#include <algorithm>
#include <span>
#include <tuple>
#include <utility>

#include <fmt/core.h>

#include "core/evidence/totals.hpp"

namespace metamorphic {

class Recorder::Fold {
 public:
  Fold(FileRecord& file, std::size_t analyzer, Idleness& idleness)
      : file_(file), analyzer_(analyzer), check_(file.checks[analyzer]), idleness_(idleness) {}

  void operator()(TextRead news) const { file_.sha256 = std::move(news.sha256); }

  void operator()(SeedDescribed news) const {
    FileRecord& own = news.description;
    file_.functions = own.functions;
    file_.not_understood = std::move(own.not_understood);
    file_.refusals = std::move(own.refusals);
    file_.includes = std::move(own.includes);
    file_.objects = std::move(own.objects);
    for (CodeObject& object : file_.objects) {
      for (const Check& check : file_.checks) object.checks.push_back({check.analyzer});
    }
  }

  void operator()(CheckFailed news) const {
    if (std::exchange(check_.status, Status::unverifiable) == Status::unverifiable) return;
    check_.reason = std::move(news.reason);
    check_.detail = std::move(news.detail);
  }

  void operator()(const DiagnosticSeen& news) const {
    if (!news.is_compared) {
      check_.other_codes.insert(news.code);
      return;
    }
    ++check_.diagnostics;
    ++check_.fired[news.code];
    ++(news.object ? of_object(*news.object).diagnostics : check_.unattributed);
  }

  void operator()(const StepsPlanned& news) const {
    check_.transforms[news.transform] += {.not_reached = news.to_try, .passed_over = news.passed_over};
    for (const std::size_t object : news.unread_objects)
      of_object(object).transforms[news.transform].reason = not_read;
    idleness_ = std::max({idleness_, news.unread > 0 ? Idleness::unread : Idleness::no_steps,
                          news.in_other_shards > 0 ? Idleness::other_shards : Idleness::no_steps});
  }

  void operator()(const StepSettled& news) const {
    using enum StepSettled::Fate;
    const StepCounts one{.steps = news.fate == compared ? 1U : 0U,
                         .failed_check = news.fate == failed_check ? 1U : 0U,
                         .passed_over = news.fate == passed_over ? 1U : 0U};
    --(check_.transforms[news.transform] += one).not_reached;
    of_object(news.object).transforms[news.transform].counts += one;
  }

  void operator()(const VariantAnalysed& news) const { ++check_.transforms[news.transform].variants; }

  void operator()(const FixesTested& news) const {
    (news.is_of_seed ? check_.seed_fixes : check_.variant_fixes) += news.counts;
  }

  void operator()(const UnsteadySeen& news) const {
    (*this)(CheckFailed{"nondeterministic",
                        fmt::format("two runs on the same text disagreed about {}", news.code)});
    std::span<CodeObject> concerned = file_.objects;
    if (news.object) concerned = concerned.subspan(*news.object, 1);
    for (CodeObject& object : concerned) object.checks[analyzer_].status = Status::nondeterministic;
  }

  void operator()(const ExpectedDifference& news) const { check_.add(news); }
  void operator()(Finding news) const { check_.add(std::move(news)); }

  /// One variant may show several findings, and a better site may have taken its place.
  void operator()(const ProofTried& news) const {
    for (Finding& finding : check_.findings) {
      if (finding.confirmation == Confirmation::confirmed && !is_of_fix(finding.difference().kind) &&
          std::tie(finding.transform, finding.sites.front().rank, finding.diff) ==
              std::tie(news.transform, news.rank, news.diff))
        finding.proof = news.proof;
    }
  }

 private:
  [[nodiscard]] ObjectCheck& of_object(std::size_t object) const {
    return file_.objects[object].checks[analyzer_];
  }

  FileRecord& file_;
  std::size_t analyzer_;
  Check& check_;
  Idleness& idleness_;
};

Recorder::Recorder(std::vector<FileRecord> files) : files_(std::move(files)) {
  for (const FileRecord& file : files_) idleness_.emplace_back(file.checks.size(), Idleness::not_begun);
}

void Recorder::take(Event event) {
  const std::scoped_lock lock(mutex_);
  std::visit(Fold(files_[event.seed], event.analyzer, idleness_[event.seed][event.analyzer]),
             std::move(event.news));
}

void Recorder::conclude(Check& check, Idleness idleness) {
  if (!check.reason.empty()) return;
  const auto set = [&](Status status, std::string_view reason, std::string_view detail) {
    std::tie(check.status, check.reason, check.detail) = std::tie(status, reason, detail);
  };
  StepCounts all;
  for (const auto& [transform, counts] : check.transforms) all += counts;
  if (all.steps > 0) return set(Status::measured, "", "");
  if (all.failed_check > 0)
    return set(Status::unverifiable, "failed-check", "each of its steps failed the check of the variant");
  switch (all.not_reached > 0 ? Idleness::not_begun : idleness) {
    case Idleness::not_begun:
      return set(Status::not_applicable, out_of_time, "the sweep ended before it came to this seed");
    case Idleness::no_steps:
      return set(Status::not_applicable, "no-steps", "the guards allow no step in it");
    case Idleness::unread:
      return set(Status::not_applicable, not_read,
                 "its steps lie in branches that neither the compiler nor the analyzer reads");
    case Idleness::other_shards:
      return set(Status::not_applicable, "other-shard", "its steps belong to other shards");
  }
}

std::vector<FileRecord> Recorder::files() const {
  const std::scoped_lock lock(mutex_);
  std::vector<FileRecord> files = files_;
  for (std::size_t seed = 0; seed < files.size(); ++seed) {
    for (std::size_t analyzer = 0; analyzer < idleness_[seed].size(); ++analyzer)
      conclude(files[seed].checks[analyzer], idleness_[seed][analyzer]);
  }
  return files;
}

}  // namespace metamorphic
