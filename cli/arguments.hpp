#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cli/run.hpp"
#include "core/evidence/record.hpp"
#include "core/transform.hpp"

namespace metamorphic {

/// `none` stands for `--help` and `--version`, which are answered while parsing.
enum class Command : std::uint8_t {
  none,
  sweep,
  variants,
  list,
  replay,
  merge,
  selftest,
  new_,
  check_transform,
  verify,
  gate,
  teeth,
  generate,
  init,
  harvest,
  report
};

/// The command line. `--help` describes each member.
struct Arguments {
  Command command = Command::none;
  std::vector<std::string> paths;
  bool corpus = false;
  std::vector<std::string> tests;
  std::optional<std::string> config;
  std::string out = "metamorphic.out";

  std::vector<std::string> analyzers;
  std::optional<std::string> analyzer_path;
  std::optional<std::string> against;
  std::optional<std::string> plugin;
  std::vector<std::string> analyzer_arguments;

  std::vector<std::string> transforms;
  ProposalOptions proposal;
  bool closed_world = false;
  bool packed = false;
  std::size_t depth = 1;
  /// Those that the program adds to the library.
  std::vector<TransformMaker> own_transforms;
  std::vector<LanguageMaker> own_languages;

  std::vector<std::string> rules;
  Key key = Key::codes;
  std::size_t jobs = 1;
  std::optional<std::size_t> batch;
  bool fixes = false;
  bool run = false;
  bool exhaustive = false;
  bool all_steps = false;
  bool no_expected = false;
  bool no_learning = false;
  bool no_confirm = false;
  bool no_reduce = false;
  bool no_cache = false;
  std::optional<std::string> cache;
  std::optional<double> time_seconds;
  double reduce_seconds = 30;
  double seed_limit_seconds = 600;
  std::optional<std::string> changed_since;
  Shard shard;
  std::size_t allow_unverifiable = 0;

  std::size_t repeat = 1;

  std::optional<std::string> inputs;
  std::optional<std::string> floors;
  std::optional<std::string> accepted;
  /// The reason under which to accept the new findings.
  std::optional<std::string> accept;
  /// The numbers of the causes to accept instead, or `all`.
  std::vector<std::string> causes;
  bool update = false;
  bool loosen = false;
  bool report_only = false;
  bool all_gaps = false;

  std::vector<std::string> formats;
  bool verbose = false;
  /// Where `report` writes, if not beside the record.
  std::optional<std::string> report_out;
  std::optional<std::string> teeth;

  std::vector<std::string> mutations;
  std::optional<std::string> test_command;
  /// The folder that a test command runs in a copy of.
  std::string project = ".";
  std::optional<std::string> least_score;
  std::optional<double> mutant_limit_seconds;

  std::string topic;
  bool json = false;
  std::string name;
  std::string language = "c";
  bool in_cpp = false;

  /// Those of the analyzer that `init` is to learn.
  std::vector<std::string> languages;
  bool print = false;
};

/// Throws UsageError.
Arguments parse_arguments(std::vector<std::string> words);

}  // namespace metamorphic
