#pragma once

#include <string>
#include <utility>
#include <vector>

#include "core/analyzer.hpp"
#include "core/oracle/difference.hpp"
#include "core/oracle/expected.hpp"
#include "core/sweep/seed.hpp"

namespace metamorphic {

/// A variant that was analysed, beside its seed.
struct Observation {
  const Seed& seed;
  const Analysis& of_seed;
  const Transform& transform;
  const Steps& steps;
  const Rewritten& variant;
  const Analysis& of_variant;
};

class Learner;

/// A difference that no profile expects, of a rule that behaves like one which is meant to react.
struct Learned {
  Difference difference;
  /// Of the step to which it reacted.
  std::string transform;
  /// A sentence for the user.
  std::string evidence;
};

struct Verdict {
  std::vector<Difference> unexpected;
  std::vector<std::pair<Difference, const Expectation*>> expected;
  std::vector<Learned> learned;

  [[nodiscard]] const Difference* find(Kind kind, std::string_view code) const;
};

/// Sorts the differences of an observation into those that a profile expects, those that seem by design, and
/// the rest.
class Judge {
 public:
  /// With `rules`, only diagnostics with these codes count. Failures always do.
  Judge(AnalyzerInfo analyzer, Key key, std::vector<std::string> rules, Learner* learner = nullptr)
      : analyzer_(std::move(analyzer)), key_(key), rules_(std::move(rules)), learner_(learner) {}

  /// The verdict on a pair, by the user's key.
  [[nodiscard]] Verdict of_pair(const Observation& observation) const;
  /// By site, so that a loss here and a gain there cannot cancel. A step's names excuse only the lines that
  /// it edits.
  [[nodiscard]] Verdict of_pack(const Observation& observation) const;
  /// Whether that holds for the packs of a seed. It does not where a diagnostic has no site.
  [[nodiscard]] bool can_tell_packs(const Analysis& of_seed) const;
  /// Those that count, with nothing expected.
  [[nodiscard]] std::vector<Difference> by_site(const Observation& observation) const {
    return compare(observation, Key::site);
  }
  [[nodiscard]] const Expectation* expectation_of(const TransformInfo& transform,
                                                  const Difference& difference,
                                                  const NameTest& touches_name) const {
    return find_expectation(analyzer_.expectations, transform, difference, touches_name);
  }
  [[nodiscard]] bool counts(std::string_view code) const;
  /// Null, if nothing is learned.
  [[nodiscard]] Learner* learner() const { return learner_; }

 private:
  [[nodiscard]] std::vector<Difference> compare(const Observation& observation, Key key) const;
  [[nodiscard]] Verdict sort(const Observation& observation, Key key, bool by_line) const;

  AnalyzerInfo analyzer_;
  Key key_;
  std::vector<std::string> rules_;
  Learner* learner_;
};

}  // namespace metamorphic
