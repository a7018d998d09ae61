#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/analyzer.hpp"

namespace metamorphic {

struct ProgramRun {
  enum class Ending : std::uint8_t { ran, failed, not_built };

  Ending ending = Ending::not_built;
  /// What it printed and, if it failed, how.
  std::string output;

  friend bool operator==(const ProgramRun&, const ProgramRun&) = default;
};

struct FixOptions {
  /// If not empty, only the fixes of these codes are tested.
  std::vector<std::string> rules;
  /// RUNS programs of one language. Without it, none is run.
  std::function<std::vector<ProgramRun>(std::span<const Submission>)> run_programs;
  /// Whether the user lets the seed at a path be run.
  std::function<bool(const std::string&)> is_runnable;
  /// Their compilers would cost many times the sweep, so of a variant they get only what our grammar refuses.
  std::vector<std::string> slow_languages;
};

/// The same analyzer, whose analyses also tell which of its fixes are broken. So a broken fix is traced,
/// confirmed, reduced and replayed like any other difference.
std::unique_ptr<Analyzer> with_fixes_tested(std::unique_ptr<Analyzer> analyzer, FixOptions options);

}  // namespace metamorphic
