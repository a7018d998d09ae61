#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/analyzer.hpp"
#include "drivers/profile.hpp"

namespace metamorphic {

/// What the command line changes in a profile. Relative paths start from the working folder.
struct AnalyzerOverrides {
  /// Replaces the first word of the profile's command.
  std::optional<std::string> program;
  std::vector<std::string> arguments;
  /// Is told if the analyzer's answers cannot be cached.
  std::function<void(std::string_view)> warn;
  /// Go first, for a seed that is no test case with arguments of its own.
  std::vector<std::string> default_arguments;
  /// Whether its fixes are to be tested.
  bool wants_fixes = false;
};

/// The analyzer that runs a profile's command. It keeps a copy of the profile.
std::unique_ptr<Analyzer> make_analyzer(const Profile& profile, const AnalyzerOverrides& overrides = {});

/// The program that such an analyzer starts: its path if it is found, and otherwise its name.
std::string program_of(const Profile& profile, const std::optional<std::string>& replacement);

bool is_installed(const Profile& profile);

}  // namespace metamorphic
