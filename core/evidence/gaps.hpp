#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/evidence/record.hpp"

namespace metamorphic {

/// Something that a sweep did not test, and what would close the gap.
struct Gap {
  enum class Of : std::uint8_t { rule, function, file };

  Of of = Of::rule;
  std::string analyzer;
  /// Empty, and 0, for a rule.
  std::string file;
  std::uint32_t line = 0;
  /// The rule's code or the function's key. Empty for a file.
  std::string subject;
  /// It reads on from the subject: "never fires: add a seed that has this defect".
  std::string text;
};

/// The rules that an analyzer has and no seed fires, sorted.
std::vector<std::string> dead_rules(const SweepRecord& record, const AnalyzerRecord& analyzer);

/// For each analyzer: its dead and silent rules, the files that could not be checked, the functions that were
/// not measured.
std::vector<Gap> gaps_of(const SweepRecord& record);

}  // namespace metamorphic
