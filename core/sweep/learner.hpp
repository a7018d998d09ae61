#pragma once

#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <utility>
#include <vector>

#include "core/sweep/judge.hpp"
#include "core/sweep/options.hpp"
#include "core/sweep/probe.hpp"

namespace metamorphic {

/// Recognises the differences of rules that are meant to react and that no profile lists: by what a rule
/// speaks of, and else by a probe. Its verdict on a variant does not depend on the rest of the sweep. Several
/// threads may call it at once, and none waits for another's probe.
class Learner {
 public:
  /// The differences of a variant that no profile expects.
  struct Doubt {
    const Seed* seed = nullptr;
    const Steps* steps = nullptr;
    std::vector<Difference> differences;
  };

  /// The arguments must outlive it.
  Learner(Runner& runner, const SweepOptions& options) : runner_(runner), options_(options) {}

  /// Runs the probes that these call for, in one batch. False if the time ran out first.
  bool prepare(const std::vector<Doubt>& doubts);
  /// Takes those that it recognises out of `differences`.
  std::vector<Learned> recognise(const Seed& seed, const Steps& steps, std::vector<Difference>& differences);
  /// Runs every probe for the surroundings of a seed, and calls `use` with each variant that they made. What
  /// the time does not allow is left out.
  void probe_all(const Seed& seed, const std::function<void(Doubt)>& use);

 private:
  /// A text to probe, and the analyzer's answer to it.
  struct Ground {
    Seed program;
    Answer baseline;
  };
  /// A probe to run: in the surroundings of this seed. Without a transform, the one for long lines.
  using Question = std::pair<const Seed*, const Transform*>;

  [[nodiscard]] const PlainProgram* plain_program_for(const Seed& seed) const;
  [[nodiscard]] std::string ground_key(const Seed& seed) const;
  /// Null, if the time ran out first.
  std::shared_ptr<const Ground> ground_for(const Seed& seed, const std::string& key);
  /// False if the time ran out first. `use` is called as in `probe_all`.
  bool answer(const std::vector<Question>& questions, const std::function<void(Doubt)>& use = {});
  /// Null, if the probe has not run.
  const Lessons* known(const std::string& key, const Transform* transform);

  Runner& runner_;
  const SweepOptions& options_;
  std::mutex mutex_;
  std::map<std::string, std::shared_ptr<const Ground>> plain_grounds_;
  /// By the key of the ground. An entry never changes.
  std::map<std::pair<std::string, const Transform*>, Lessons> lessons_;
};

}  // namespace metamorphic
