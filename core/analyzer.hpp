#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/cache.hpp"
#include "core/oracle/diagnostic.hpp"
#include "core/oracle/expectation.hpp"
#include "core/toolchain.hpp"

namespace metamorphic {

/// How to get an analyzer's fixes.
struct FixAbilities {
  enum class Source : std::uint8_t { none, report, fix_mode };

  Source source = Source::none;
  // Of a fix mode.
  bool has_safe_mode = false;
  bool has_unsafe_mode = false;
  /// Whether it can fix for one rule alone.
  bool isolates_rules = false;
};

/// What is known of an analyzer without running it.
struct AnalyzerInfo {
  std::string name;
  std::string summary;
  std::vector<std::string> languages;
  std::vector<Expectation> expectations;
  /// The most files that one run takes.
  std::size_t batch_files = 64;
  /// The bytes of source beyond which a run is long enough to make its start-up cost negligible.
  std::size_t batch_bytes = 100'000;
  /// Whether it may say nothing at all of a file that does not compile, as an extractor does.
  bool may_ignore_errors = false;
  /// Whether its places tell diagnostics apart, so that steps may share a variant.
  bool takes_packs = true;
  FixAbilities fixes;
  /// Empty unless it tests its own fixes: see `AnalyzerRecord::fixes`.
  std::string fix_testing;
  /// The transforms that it cannot be expected to see through, each with why. They run only when named.
  std::vector<std::pair<std::string, std::string>> transforms_off;

  [[nodiscard]] bool reads(std::string_view language) const {
    return std::ranges::count(languages, language) > 0;
  }
};

/// Which analyzer, exactly.
struct AnalyzerIdentity {
  std::string version;
  /// Changes whenever the program, its arguments or its configuration change.
  std::string digest;
  /// Covers what it was seen to start, and to load from the user's project, for the languages of this sweep.
  std::string loaded;
  /// Covers where it lies. Equal launchers in two places may start different builds.
  std::string location;
};

/// Which fixes of a file to test, where fixes are tested. It only saves time.
struct FixFocus {
  bool is_on = true;
  /// If not empty, only those of this code.
  std::string_view rule;
  /// If set, only those that are unlike the seed's.
  const FixResults* seed = nullptr;

  [[nodiscard]] bool is_on_all() const { return is_on && rule.empty() && seed == nullptr; }
  /// What is enough to show a finding. An analyzer may crash in its fix mode alone.
  static FixFocus for_finding(Kind kind, std::string_view code) {
    return {kind >= Kind::crash, is_of_fix(kind) ? code : std::string_view()};
  }
};

/// A file to analyse. What the members point to outlives the run.
struct Submission {
  std::string_view text;
  const Staging* staging = nullptr;
  FixFocus focus;
};

/// How to run a fix mode.
struct FixMode {
  bool is_safe = true;
  /// Empty for all rules.
  std::string rule;
  /// With a rule: the other codes that the files have.
  std::vector<std::string> others;
};

/// One run of an analyzer.
struct AnalyzerRun {
  /// One for each submission. When a run fails as a whole, every file has that outcome.
  std::vector<Analysis> analyses;
  /// What the analyzer printed, or wrote as its report. It may be empty for a run on several files.
  std::string output;
  double seconds = 0;
  /// All that it read beside the submissions. Nothing, if that is not known or the machine may be to blame
  /// for a failure: its answers are then never used again.
  std::optional<InputSet> inputs;
  /// Of a fix mode: what it made of each submission.
  std::vector<std::string> fixed_texts;
};

/// A static analyzer under test. Several threads may call it at once.
class Analyzer {
 public:
  virtual ~Analyzer() = default;

  [[nodiscard]] virtual const AnalyzerInfo& info() const = 0;
  /// Shows that the analyzer is there and reports the known defect of its canary, for each of `languages`
  /// that it reads. Called once, before `analyze`. A cache must last as long as `rules` is called. Throws
  /// AnalyzerBroken.
  virtual AnalyzerIdentity start(const std::vector<std::string>& languages, Cache* cache = nullptr) = 0;
  /// Runs the analyzer once, on files of one language and one batch key.
  [[nodiscard]] virtual AnalyzerRun analyze(std::span<const Submission> files,
                                            double limit_seconds) const = 0;
  /// Analyses one file in a process that has seen no other, so that no state carries over.
  [[nodiscard]] virtual AnalyzerRun analyze_afresh(const Submission& file, double limit_seconds) const {
    return analyze({&file, 1}, limit_seconds);
  }
  /// The codes of the rules that `analyze` turns on for these languages, sorted. Empty if it cannot tell.
  /// Called after `start`. Throws AnalyzerBroken.
  [[nodiscard]] virtual std::vector<std::string> rules(const std::vector<std::string>& /*languages*/) const {
    return {};
  }
  /// The command that analyses one file by hand, for a reader of a finding.
  [[nodiscard]] virtual std::vector<std::string> command_for(const Staging& staging,
                                                             const std::string& file) const = 0;
  /// Runs its fix mode on copies of the files, if it has one. The analyses have no diagnostics, and a file is
  /// `rejected` if the analyzer says that a fix failed.
  [[nodiscard]] virtual AnalyzerRun run_fix_mode(std::span<const Submission> files, const FixMode& /*mode*/,
                                                 double /*limit_seconds*/) const {
    return {.analyses = std::vector<Analysis>(files.size())};
  }
  /// The command that shows the fixes of one file to a reader.
  [[nodiscard]] virtual std::vector<std::string> fix_command_for(const Staging& staging,
                                                                 const std::string& file,
                                                                 const FixMode& /*mode*/) const {
    return command_for(staging, file);
  }
};

}  // namespace metamorphic
