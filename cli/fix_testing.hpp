#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/analyzer.hpp"

namespace metamorphic {

/// What `--fixes` and `--run` ask for.
struct FixTesting {
  bool is_on = false;
  /// None stand for all.
  std::vector<std::string> rules;
  /// Whether to RUN the programs under `given_paths`, and those of the corpus that lie in a folder
  /// `runnable`.
  bool runs_programs = false;
  std::vector<std::string> given_paths;
  /// Holds harvested test cases, which are never run.
  std::optional<std::string> folder_of_cases;
};

/// The analyzer that tests its own fixes, if that is asked for.
std::unique_ptr<Analyzer> with_fixes_as_asked(std::unique_ptr<Analyzer> analyzer, const FixTesting& fixes);

}  // namespace metamorphic
