#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/step.hpp"
#include "core/support/errors.hpp"

namespace metamorphic {

inline constexpr std::size_t max_steps_per_seed = 500'000;
/// Of edits and claims. A step in deeply nested code claims all that is around it.
inline constexpr std::size_t max_step_mebibytes = 512;

/// Stops the proposals for a seed before they fill the memory.
class StepBudget {
 public:
  /// Counts the steps from `first` on. Throws Unverifiable.
  void spend_on(const std::vector<Step>& steps, std::size_t first = 0) {
    for (std::size_t index = first; index < steps.size(); ++index) {
      bytes_ += steps[index].claims.size() * sizeof(Claim);
      for (const Edit& edit : steps[index].edits) bytes_ += sizeof(Edit) + edit.text.size();
    }
    count_ += steps.size() - first;
    if (count_ > max_steps_per_seed) refuse(std::to_string(max_steps_per_seed));
    if (bytes_ > max_step_mebibytes << 20U) refuse(std::to_string(max_step_mebibytes) + " MiB of");
  }

 private:
  [[noreturn]] static void refuse(const std::string& limit) {
    throw Unverifiable("too-many-steps",
                       "it offers more than the limit of " + limit + " steps; choose fewer with --transform");
  }

  std::size_t count_ = 0;
  std::size_t bytes_ = 0;
};

}  // namespace metamorphic
