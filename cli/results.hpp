#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/catalog.hpp"
#include "cli/finding_folder.hpp"
#include "cli/reports/overview.hpp"
#include "core/evidence/acceptance.hpp"
#include "drivers/descriptor.hpp"

namespace metamorphic {

/// Whether a path lies in the folders of findings and causes, which each sweep or merge into `out` replaces.
bool lies_among_findings(const std::string& path, const std::string& out);

/// The output folder of a sweep or a merge, and the last words about it.
class Results {
 public:
  /// Takes and clears the folder, once it knows that the arguments are right. Throws UsageError.
  /// `given` is what the user must repeat to replay a finding.
  Results(std::string out, const Publishing& publishing, const AnalyzerSetup& given, const Catalog& catalog);

  /// Nothing, if no file of them is named.
  [[nodiscard]] const std::optional<std::vector<AcceptedFinding>>& accepted() const { return accepted_; }
  void write_record(const SweepRecord& record) const;
  /// Writes the record and the reports, prints the causes and the summary, and returns the exit status.
  [[nodiscard]] int publish(const SweepRecord& record) const;

 private:
  void print_screen(const Overview& overview) const;

  std::string out_;
  const Publishing& publishing_;
  std::vector<std::string> replay_options_;
  const Catalog& catalog_;
  std::string accepted_path_;
  std::optional<std::vector<AcceptedFinding>> accepted_;
  std::optional<Descriptor> lock_;
};

}  // namespace metamorphic
