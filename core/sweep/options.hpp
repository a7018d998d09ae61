#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/evidence/acceptance.hpp"
#include "core/evidence/record.hpp"
#include "core/language.hpp"
#include "core/sweep/runner.hpp"
#include "core/sweep/seed.hpp"
#include "core/transform.hpp"
#include "core/workspace.hpp"

namespace metamorphic {

/// A short program without defects or includes, and with sites for every transform.
struct PlainProgram {
  /// The name of its file, without the ending.
  std::string stem;
  std::string text;
};

struct SweepOptions {
  std::vector<const Transform*> transforms;
  ProposalOptions proposal;
  bool closed_world = false;
  /// The most transforms in a chain.
  std::size_t depth = 1;
  Key key = Key::codes;
  /// If not empty, only these codes are compared.
  std::vector<std::string> rules;
  /// One step per variant.
  bool exhaustive = false;
  /// No sample, however large the seed.
  bool all_steps = false;
  bool confirm = true;
  Shard shard;
  /// For all of it, confirmation and reduction too.
  Deadline deadline;
  /// For each finding that is reduced. None is, if this is 0.
  double reduce_seconds = 30;
  std::size_t jobs = 1;
  RunnerOptions runner;
  std::vector<AcceptedFinding> accepted;
  /// Whether the analyzers' lists of rules that are meant to react count.
  bool use_expectations = true;
  /// Whether a rule that behaves like those is set aside too.
  bool learn = false;
  /// For that, by language.
  std::map<std::string, PlainProgram> plain_programs;
  /// Called with the number of seeds that have just been finished, from any thread.
  std::function<void(std::size_t)> on_seeds_done;

  /// Called with the first new finding of each analyzer, transform, code and kind, as soon as it stands.
  std::function<void(const FileRecord&, const std::string& analyzer, const Finding&)> on_finding;

  /// The previous build of the one analyzer, or null. If only a plug-in differs, its name and version.
  Analyzer* previous = nullptr;
  std::string previous_plugin;
  /// Tells the user what limits the comparison with the previous build.
  std::function<void(std::string_view)> note = [](std::string_view) {};

  /// It must be one of `transforms`.
  [[nodiscard]] const Transform& transform_named(std::string_view name) const {
    return **std::ranges::find(transforms, name,
                               [](const Transform* one) { return std::string_view(one->info().name); });
  }
};

}  // namespace metamorphic
