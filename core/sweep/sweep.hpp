#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "core/reduce/example.hpp"
#include "core/sweep/options.hpp"
#include "core/sweep/subject.hpp"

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
  void add_file_records();
  void sweep_seeds();

  std::vector<SeedFile> seeds_;
  std::vector<Analyzer*> analyzers_;
  const Workspace& workspace_;
  SweepOptions options_;
  Workers workers_;
  std::deque<Runner> runners_;
  std::deque<Judge> judges_;
  /// One for each analyzer, empty if it does not work.
  std::vector<std::optional<Bench>> benches_;
  SweepRecord record_;
};

}  // namespace metamorphic
