#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/cache.hpp"
#include "core/oracle/diagnostic.hpp"
#include "core/oracle/expectation.hpp"
#include "core/toolchain.hpp"

namespace metamorphic {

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

/// A file to analyse. Both members outlive the run.
struct Submission {
  std::string_view text;
  const Staging* staging = nullptr;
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
};

}  // namespace metamorphic
