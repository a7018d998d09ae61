#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/analyzer.hpp"
#include "core/support/pattern.hpp"
#include "drivers/readers/report.hpp"

namespace metamorphic {

/// The numbers of a version, which compare as versions do.
using Version = std::vector<unsigned>;

/// Arguments that are given only under some conditions.
struct OptionGroup {
  std::vector<std::string> arguments;
  /// Each of these holds if it is empty.
  std::string language;
  Version since;
  Version before;
  /// The group gives way to a user's argument in which this is found.
  std::optional<Pattern> unless;
};

/// How an analyzer spells some compiler flags.
struct FlagSpelling {
  /// For the whole of a flag.
  Pattern flag;
  /// With `\1` for what the pattern's group captures.
  std::string as;
  /// Holds if it is empty.
  Version since;
  /// The flag is left out if this is found in one of the user's arguments.
  std::optional<Pattern> unless;
};

/// A small program with a defect that a working analyzer reports.
struct Canary {
  std::string file;
  std::string text;
  std::string code;
};

/// The files, beside the program itself, that make an analyzer what it is.
struct Loads {
  /// Globs.
  std::vector<std::string> paths;
  std::vector<std::string> command;
  std::string pattern;
};

/// How to learn which rules are on.
struct RuleList {
  /// Added to the profile's command.
  std::vector<std::string> arguments;
  std::vector<std::string> command;
  std::optional<Pattern> within;
  /// Set exactly if there are `arguments` or a `command`.
  std::optional<Pattern> pattern;
  std::vector<std::string> codes;
  std::vector<std::string> except;
  // These three look at the user's arguments.
  std::optional<Pattern> off;
  std::optional<Pattern> only;
  std::optional<Pattern> unless;
  bool is_built_in = false;
};

/// A program that turns each file into another, before the analyzer's command gets it.
struct PipelineStage {
  std::vector<std::string> command;
  /// The name of the file that it makes.
  std::string output;
  std::vector<int> exit_statuses = {0};
};

/// What takes the place of a profile's command and readers, from some version of the analyzer on.
struct Revision {
  Version since;
  std::vector<std::string> command;
  bool report_on_stderr = false;
  ReportFormat report;
  std::optional<ReportFormat> rejections;
};

/// How to get an analyzer's fixes. docs/fixes.md describes each member under its key.
struct FixSettings {
  /// These go before the user's arguments whenever fixes are tested.
  std::vector<std::string> arguments;
  std::optional<Pattern> dropped_arguments;
  std::optional<Pattern> newer_if;
  std::vector<FixFormat> formats;
  // Of a fix mode. If `command` is empty, it is the profile's.
  std::vector<std::string> command;
  std::optional<std::vector<std::string>> safe;
  std::optional<std::vector<std::string>> unsafe;
  std::vector<std::string> only;
  std::vector<std::string> without;
  /// For the whole of a code, and with `\1` for what its group captures.
  std::optional<Pattern> rule_pattern;
  std::string rule_spelling;
  /// Those of the profile, if not set.
  std::optional<std::vector<int>> exit_statuses;
  std::optional<Pattern> failure_pattern;
  std::vector<std::string> by_hand;
};

/// How to run one analyzer and read its answer. docs/configuration.md describes each member under its key.
struct Profile {
  AnalyzerInfo info;
  std::vector<std::string> command;
  /// Whether `command` came from the key `worker`.
  bool is_worker = false;
  std::vector<PipelineStage> stages;
  /// What a reader of a finding runs, if not `command`.
  std::vector<std::string> by_hand;
  /// Oldest first.
  std::vector<Revision> revisions;
  std::vector<std::string> installed_if;
  Loads loads;
  std::vector<OptionGroup> options;
  std::optional<Pattern> dropped_arguments;
  std::vector<std::string> version_arguments = {"--version"};
  std::vector<std::string> accepted_flags = {"*"};
  std::vector<FlagSpelling> flag_spellings;
  bool needs_macros = false;
  std::map<std::string, std::string> environment;
  /// Written into the scratch root: text by name.
  std::map<std::string, std::string> files;
  std::string sentinel;

  /// Any, if empty.
  std::vector<int> exit_statuses = {0};
  bool report_on_stderr = false;
  ReportFormat report;
  /// Records that each say that a file was not accepted.
  std::optional<ReportFormat> rejections;
  /// Records that each name a file that was analysed.
  std::optional<ReportFormat> receipts;
  std::optional<Pattern> code_trim;
  std::vector<std::string> rejection_codes;
  std::vector<std::string> crash_codes;
  std::vector<std::string> ignored_codes;
  std::optional<Pattern> crash_pattern;

  RuleList rules;
  FixSettings fixes;
  /// By language.
  std::map<std::string, Canary> canaries;
  /// The checkout of a plug-in to load, or empty.
  std::string plugin;
  /// The settings that the profile was made from, in a canonical form.
  std::string definition;
};

}  // namespace metamorphic
