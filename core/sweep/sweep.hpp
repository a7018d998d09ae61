#pragma once

#include <deque>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <span>
#include <vector>

#include "core/reduce/example.hpp"
#include "core/sweep/chunk.hpp"
#include "core/sweep/learner.hpp"
#include "core/sweep/recorder.hpp"

namespace metamorphic {

/// Runs analyzers on seeds and their variants, and keeps the record. The arguments must outlive it.
class Sweep {
 public:
  Sweep(std::vector<SeedFile> seeds, std::vector<Analyzer*> analyzers, const Workspace& workspace,
        SweepOptions options);

  /// Finds, confirms and groups the differences. If it throws, the record tells what was done until then.
  void run();
  /// The smallest pair that can be found for each group, in their order. It completes the groups of the
  /// record. An entry is empty if the seed has changed since.
  std::vector<std::optional<Example>> make_examples();

  [[nodiscard]] SweepRecord record() const;
  [[nodiscard]] std::size_t groups() const { return record_.groups.size(); }

 private:
  void start_analyzers();
  [[nodiscard]] std::vector<FileRecord> blank_files() const;
  void sweep_seeds();
  void run_passes(std::span<Chunk* const> chunks);
  void take(Event event);
  /// Throws AnalyzerBroken.
  Runner* start_previous_build(const std::vector<std::string>& languages, const AnalyzerIdentity& present,
                               AnalyzerRecord& entry);
  void look_back();

  std::vector<SeedFile> seeds_;
  std::vector<Analyzer*> analyzers_;
  const Workspace& workspace_;
  SweepOptions options_;
  Workers workers_;
  TimeBudget budget_;
  std::deque<Runner> runners_;
  std::deque<Learner> learners_;
  std::deque<Judge> judges_;
  /// One for each analyzer, empty if it does not work.
  std::vector<std::optional<StartedAnalyzer>> started_;
  /// Its files are the recorder's until the search has ended.
  SweepRecord record_;
  std::optional<Recorder> recorder_;
  std::mutex mutex_;
  std::set<std::pair<std::size_t, FindingName>> announced_;
  /// With a time budget, the seeds that have findings, since there may be no time to read them again.
  std::map<std::size_t, Seed> kept_seeds_;
  std::set<std::size_t> with_findings_;
};

}  // namespace metamorphic
