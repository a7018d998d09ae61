#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/evidence/record.hpp"

namespace metamorphic {

/// A rule that no profile lists, and that behaves like one which is meant to react.
struct ByDesign {
  std::string analyzer;
  std::string code;
  std::vector<std::string> transforms;
  std::size_t differences = 0;
  /// A sentence for each kind of evidence.
  std::vector<std::string> evidence;
  /// One seed that shows it, and what the analyzer said there.
  std::string file;
  std::string message;
  /// The TOML that would settle it.
  std::string entry;
};

/// One for each analyzer and code, the commonest first.
std::vector<ByDesign> probably_by_design(const SweepRecord& record);

}  // namespace metamorphic
