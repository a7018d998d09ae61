#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/evidence/record.hpp"
#include "core/reduce/example.hpp"

namespace metamorphic {

/// The version of the format of finding.json.
inline constexpr int finding_schema = 1;

/// How the analyzer was run, in the user's words. A replay shows it, and never obeys it.
struct AnalyzerSetup {
  std::string name;
  std::string version;
  std::optional<std::string> program;
  std::vector<std::string> arguments;
  std::optional<std::string> configuration;
  Key key = Key::codes;
  std::optional<std::string> plugin;
  /// Whether the finding shows only where fixes are tested.
  bool tests_fixes = false;
};

/// The options with which `replay` has this set-up.
std::vector<std::string> replay_options(const AnalyzerSetup& setup);

/// A name for a group's folder that is safe as a file name, and the same in every sweep.
std::string folder_name(const std::vector<Group>& groups, std::size_t index);

/// Writes the pair with the files that it includes, the diff, the analyzer's output, issue.md with a
/// list of those files, and finding.json. The example's staging must be portable.
void write_finding_folder(const std::string& folder, const Example& example, const AnalyzerSetup& setup,
                          const Proof& proof, const std::string& issue);

struct StoredFinding {
  AnalyzerSetup setup;
  /// Without steps or outputs.
  Example example;
  /// The set-up's arguments begin with those of a test case, which choose the rules.
  bool is_test_case = false;
};

/// Throws UsageError.
StoredFinding read_finding_folder(const std::string& folder);

}  // namespace metamorphic
