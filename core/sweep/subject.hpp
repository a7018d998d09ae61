#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/evidence/since.hpp"
#include "core/sweep/judge.hpp"
#include "core/sweep/reporter.hpp"
#include "core/sweep/runner.hpp"
#include "core/sweep/seed.hpp"

namespace metamorphic {

/// An analyzer that has passed its canary, with what runs it and what judges it.
struct StartedAnalyzer {
  Runner& runner;
  const Judge& judge;
  /// Runs its previous build. Null, if none is named.
  Runner* previous = nullptr;
};

/// What tells the findings of one seed and analyzer apart.
struct FindingName {
  std::string code;
  Kind kind = Kind::lost;
  std::string transform;

  friend auto operator<=>(const FindingName&, const FindingName&) = default;
};

/// A difference that a search has traced to steps of one transform, and that is yet to be confirmed.
struct Lead {
  const Transform* transform = nullptr;
  Steps steps;
  /// Lower for a shorter chain, for fewer steps, for a plainer trigger, and for an earlier pack.
  std::uint64_t rank = 0;
  Difference difference;
  std::size_t variant_count = 0;
  /// Why it could not be traced to the end, if it could not. The steps are then only suspected.
  std::optional<Confirmation> obstacle;
  /// With a previous build: whether it is presumed old or new, and whether from a run on its own variant.
  std::string_view since;
  bool was_probed = false;

  [[nodiscard]] FindingName name() const {
    return {difference.diagnostic.code, difference.kind, transform->info().name};
  }
};

/// What the passes and chains of one seed and analyzer have found out. It holds no step, so it outlasts them.
struct Knowledge {
  struct Attempts {
    std::size_t count = 0;
    /// Of the last lead that was tried.
    std::uint64_t rank = 0;
    Confirmation confirmation = Confirmation::unchecked;
    std::string validity;
  };

  /// By the line of the diagnostic: `since_old` or `since_new`, or nothing if there was no time to ask.
  using Ages = std::map<std::uint32_t, std::string_view>;

  /// By finding and `Lead::since`, so that no old site stands in for a new one.
  std::map<std::pair<FindingName, std::string_view>, Attempts> confirmations;
  /// By finding and trigger.
  std::map<std::pair<FindingName, std::string>, Ages> ages;
  // In a sampled seed.
  /// The findings that have a lead.
  std::set<FindingName> traced;
  /// By code and kind: the searches that ended without one.
  std::map<std::pair<std::string, Kind>, std::size_t> misses;
  /// The variants that were spent on a code and kind that had one already.
  std::size_t further_trials = 0;
  /// The lines on which a finding has a diagnostic, or a short step.
  std::set<std::uint32_t> fragile_lines;
};

/// A text that one analyzer has analysed, and whose variants are compared with it.
struct Subject {
  const Seed* seed = nullptr;
  Answer baseline;
  Reporter reporter;
  Knowledge* knowledge = nullptr;
  /// Only a sample of its steps is tried, in packs that may mix transforms.
  bool is_sampled = false;
  /// If it is sampled: the steps of each transform, for one closer look once the whole sample is tried.
  std::vector<Steps> reserve;
  std::vector<Lead> leads;
  /// What the compiler, and two runs on its own, made of it. Asked for with the first lead.
  std::optional<Validity::Verdict> validity;
  std::optional<std::array<Answer, 2>> alone;
  /// What the previous build made of it, in a batch and on its own. Asked for with the first lead too.
  std::optional<Answer> previous_baseline;
  std::vector<Answer> previous_alone;
};

/// Steps to try together on one subject.
struct Pack {
  Subject* subject = nullptr;
  /// Its place among all the subject's packs, those of other shards too.
  std::size_t number = 0;
  Steps steps;
};

}  // namespace metamorphic
