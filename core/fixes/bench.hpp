#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/analyzer.hpp"
#include "core/fixes/fix_tester.hpp"

namespace metamorphic {

/// Runs the analyzer, the compiler and the programs for the files of one batch, each as seldom as it can.
/// Every answer is in the order of the question.
class FixBench {
 public:
  /// The run whose fixes are tested.
  struct Batch {
    std::size_t files = 1;
    double limit_seconds = 0;
    /// No process may then see two files.
    bool is_alone = false;
  };

  struct FixRequest {
    Submission file;
    FixMode mode;
  };

  struct FixAnswer {
    /// Without diagnostics.
    Analysis ending;
    std::string text;
  };

  /// What the further runs read is added to `inputs`.
  FixBench(const Analyzer& analyzer, const FixOptions& options, Batch batch, std::optional<InputSet>& inputs)
      : analyzer_(analyzer), options_(options), batch_(batch), inputs_(inputs) {}

  std::vector<Analysis> analyse(std::span<const Submission> files);
  std::vector<FixAnswer> run_fix_mode(const std::vector<FixRequest>& requests);
  [[nodiscard]] static std::vector<Validity> compile(std::span<const Submission> files);

  [[nodiscard]] const FixAbilities& abilities() const { return analyzer_.info().fixes; }
  [[nodiscard]] const FixOptions& options() const { return options_; }
  /// Whether the fixes of a code are to be tested in a file.
  [[nodiscard]] bool is_wanted(const Submission& file, const std::string& code) const;
  [[nodiscard]] bool may_run(const Submission& file) const {
    return options_.run_programs && options_.is_runnable(file.staging->tools.path);
  }

 private:
  /// Without a mode, it analyses them. A run that fails is split, so that a failure is that of one file.
  std::vector<FixAnswer> run(std::span<const Submission> files, const FixMode* mode);
  AnalyzerRun run_once(std::span<const Submission> files, const FixMode* mode);

  const Analyzer& analyzer_;
  const FixOptions& options_;
  Batch batch_;
  std::optional<InputSet>& inputs_;
};

}  // namespace metamorphic
