#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "core/teeth/judge.hpp"

namespace metamorphic {

struct TestCommand {
  /// It is split into words as a shell would, but no shell runs it.
  std::string command;
  /// The folder that holds the seeds. The command runs in a copy of it.
  std::string project;
  std::function<bool(const std::string&)> is_left_out;
  /// For one mutant. If not set, it follows from the time that the command takes without one.
  std::optional<double> limit_seconds;
  /// Called after each run.
  std::function<void()> on_run;
};

/// Catches a mutant if the command fails on it. Status 125 says that it does not build. Throws UsageError.
std::unique_ptr<MutantJudge> make_command_judge(TestCommand test);

}  // namespace metamorphic
