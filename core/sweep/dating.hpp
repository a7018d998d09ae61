#pragma once

#include <map>
#include <optional>
#include <span>
#include <vector>

#include "core/sweep/options.hpp"
#include "core/sweep/subject.hpp"

namespace metamorphic {

/// Presumes of each traced lead whether it is old or new, from batched runs of the previous build on some of
/// them. Those for which there is no time get that as their obstacle.
void presume_ages(std::span<Subject* const> subjects, const StartedAnalyzer& analyzer, Deadline deadline);

/// Checks what was presumed of a subject's leads, by running the previous build on a pair alone.
class Dater {
 public:
  Dater(Subject& subject, const StartedAnalyzer& analyzer) : subject_(subject), analyzer_(analyzer) {}

  /// What two runs agree on, of which one may be the batch. If they do not, it tells the subject's reporter
  /// and returns nothing. Throws OutOfTime.
  std::optional<bool> is_old(const Lead& lead, const Rewritten& variant);

 private:
  bool is_shown_alone(const Lead& lead, const Rewritten& variant, std::size_t run);

  Subject& subject_;
  const StartedAnalyzer& analyzer_;
  std::map<Steps, std::vector<Answer>> of_variants_;
};

}  // namespace metamorphic
