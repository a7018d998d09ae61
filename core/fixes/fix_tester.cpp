#include "core/fixes/fix_tester.hpp"

#include <algorithm>
#include <deque>
#include <utility>

#include <fmt/format.h>

#include "core/evidence/fix_totals.hpp"
#include "core/fixes/searches.hpp"
#include "core/fixes/shapes.hpp"
#include "core/support/digest.hpp"
#include "core/support/errors.hpp"

namespace metamorphic {
namespace {

class FixTester final : public Analyzer {
 public:
  FixTester(std::unique_ptr<Analyzer> analyzer, FixOptions options)
      : analyzer_(std::move(analyzer)), options_(std::move(options)), info_(analyzer_->info()) {
    info_.fix_testing = options_.run_programs ? fixes_run : fixes_tested;
  }

  [[nodiscard]] const AnalyzerInfo& info() const override { return info_; }

  AnalyzerIdentity start(const std::vector<std::string>& languages, Cache* cache) override {
    if (info_.fixes.source == FixAbilities::Source::none) {
      throw AnalyzerBroken(fmt::format(
          "the fixes of {} cannot be tested: its profile has no table 'fixes' that says how to get them",
          info_.name));
    }
    AnalyzerIdentity identity = analyzer_->start(languages, cache);
    const std::string rules = fmt::format("{}", fmt::join(options_.rules, "\n"));
    identity.digest = digest_of({identity.digest, "fixes", info_.fix_testing, rules});
    return identity;
  }

  [[nodiscard]] AnalyzerRun analyze(std::span<const Submission> files, double limit_seconds) const override {
    return tested(files, analyzer_->analyze(files, limit_seconds), limit_seconds, false);
  }

  [[nodiscard]] AnalyzerRun analyze_afresh(const Submission& file, double limit_seconds) const override {
    return tested({&file, 1}, analyzer_->analyze_afresh(file, limit_seconds), limit_seconds, true);
  }

  [[nodiscard]] std::vector<std::string> rules(const std::vector<std::string>& languages) const override {
    return analyzer_->rules(languages);
  }

  [[nodiscard]] std::vector<std::string> command_for(const Staging& staging,
                                                     const std::string& file) const override {
    return analyzer_->command_for(staging, file);
  }

  [[nodiscard]] std::vector<std::string> fix_command_for(const Staging& staging, const std::string& file,
                                                         const FixMode& mode) const override {
    return analyzer_->fix_command_for(staging, file, mode);
  }

 private:
  [[nodiscard]] AnalyzerRun tested(std::span<const Submission> files, AnalyzerRun run, double limit_seconds,
                                   bool is_alone) const {
    std::deque<FixTarget> targets;
    for (std::size_t index = 0; index < files.size(); ++index) {
      const Submission& file = files[index];
      Analysis& analysis = run.analyses.at(index);
      std::vector<Fix> offered = std::exchange(analysis.fixes, {});
      if (file.focus.is_on && file.staging->tools.toolchain != nullptr &&
          analysis.outcome == Outcome::analysed && !analysis.diagnostics.empty())
        targets.emplace_back(file, analysis, std::move(offered));
    }
    FixBench bench(*analyzer_, options_, {files.size(), limit_seconds, is_alone}, run.inputs);
    info_.fixes.source == FixAbilities::Source::report ? test_reported_fixes(targets, bench)
                                                       : test_fix_mode(targets, bench);
    for (FixTarget& target : targets) {
      FixResults& results = target.analysis.fix_results;
      std::ranges::stable_sort(results.faults, {}, [](const FixFault& fault) {
        return std::pair(!fault.is_safe, fault.diagnostic.place);
      });
      if (target.file.focus.is_on_all()) complete_for_variants(results, target.file.text);
    }
    // What a program does may depend on anything, and so may the user's word that it can be run.
    if (options_.run_programs && !targets.empty()) run.inputs.reset();
    return run;
  }

  std::unique_ptr<Analyzer> analyzer_;
  FixOptions options_;
  AnalyzerInfo info_;
};

}  // namespace

std::unique_ptr<Analyzer> with_fixes_tested(std::unique_ptr<Analyzer> analyzer, FixOptions options) {
  return std::make_unique<FixTester>(std::move(analyzer), std::move(options));
}

}  // namespace metamorphic
