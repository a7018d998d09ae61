#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/catalog.hpp"
#include "core/reduce/example.hpp"

namespace metamorphic {

/// What the folder of a finding keeps of the options of its sweep.
struct FindingOrigin {
  std::string out;
  AnalyzerLaunch launch;
  Key key = Key::codes;
  bool tests_fixes = false;
};

/// Writes the folder of each group that has an example, and names it in the record.
void write_findings(SweepRecord& record, std::vector<std::optional<Example>> examples,
                    const std::vector<Analyzer*>& analyzers, const FindingOrigin& origin,
                    const Catalog& catalog, const Workspace& workspace, const SweepOptions& options);

}  // namespace metamorphic
