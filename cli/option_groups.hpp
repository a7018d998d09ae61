#pragma once

// The options that several commands share. The help of each is in the `declare` of its group.

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/oracle/difference.hpp"
#include "core/transform.hpp"

namespace metamorphic {

class Options;

inline constexpr const char* default_out = "metamorphic.out";

/// What the user changes in how an analyzer is started.
struct AnalyzerLaunch {
  std::optional<std::string> program;
  std::optional<std::string> plugin;
  /// Those after `--`.
  std::vector<std::string> arguments;

  void declare(Options& options);
};

struct AnalyzerChoice {
  std::vector<std::string> names;
  AnalyzerLaunch launch;

  void declare(Options& options);
  /// Whether an option names an analyzer or its program, or gives it arguments.
  [[nodiscard]] bool is_given() const {
    return !names.empty() || launch.program || !launch.arguments.empty();
  }
};

/// Which variants are made.
struct TransformChoice {
  /// Or their `.toml` files.
  std::vector<std::string> names;
  std::size_t depth = 1;
  bool closed_world = false;
  ProposalOptions proposal;

  void declare(Options& options);
};

/// Which diagnostics are compared, and how.
struct RuleChoice {
  std::vector<std::string> codes;
  Key key = Key::codes;

  void declare(Options& options);
};

/// Which findings do not fail.
struct Acceptance {
  std::optional<std::string> file;
  bool report_only = false;

  void declare(Options& options);
};

/// How a sweep or a merge concludes, and tells of it.
struct Publishing {
  std::size_t allow_unverifiable = 0;
  Acceptance acceptance;
  std::vector<std::string> formats;
  bool verbose = false;

  void declare(Options& options);
};

void declare_sources(Options& options, std::vector<std::string>& paths);
void declare_record(Options& options, std::vector<std::string>& paths);
void declare_config(Options& options, std::optional<std::string>& path);
/// Also sets the default, which depends on the machine.
void declare_jobs(Options& options, std::size_t& jobs);
void declare_findings_folder(Options& options, std::string& out);
void declare_allow_unverifiable(Options& options, std::size_t& count);
void declare_formats(Options& options, std::vector<std::string>& formats);
void declare_no_cache(Options& options, bool& no_cache);

}  // namespace metamorphic
