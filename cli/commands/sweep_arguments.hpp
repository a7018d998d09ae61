#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "cli/option_groups.hpp"
#include "core/evidence/record.hpp"

namespace metamorphic {

/// Where a sweep takes its seeds from.
struct SeedChoice {
  std::vector<std::string> paths;
  bool corpus = false;
  std::vector<std::string> tests;
  std::optional<std::string> changed_since;
};

/// `--help` describes each member.
struct SweepArguments {
  AnalyzerChoice analyzers;
  SeedChoice seeds;
  TransformChoice transforms;
  RuleChoice rules;
  Publishing publishing;
  std::optional<std::string> config;
  std::string out = default_out;
  std::size_t jobs = 1;

  bool fixes = false;
  bool run = false;
  std::optional<std::string> against;
  Shard shard;
  std::size_t repeat = 1;
  bool all_steps = false;
  bool exhaustive = false;
  bool no_expected = false;
  bool no_learning = false;
  bool no_confirm = false;
  bool no_reduce = false;

  std::optional<std::string> cache;
  bool no_cache = false;
  std::optional<std::size_t> batch;
  std::optional<double> time_seconds;
  double reduce_seconds = 30;
  double seed_limit_seconds = 600;

  void declare(Options& options);
};

}  // namespace metamorphic
