#pragma once

#include <map>
#include <tuple>
#include <vector>

#include "core/sweep/variant_queue.hpp"

namespace metamorphic {

/// Whose doing the differences of a pack are, as far as their places tell.
struct Attribution {
  struct Expected {
    Difference difference;
    const Step* step = nullptr;
    const Expectation* expectation = nullptr;
    /// Steps on its line that would be to blame, if it is not the doing of `step` after all.
    Steps bystanders;
  };

  std::vector<Expected> expected;
  std::vector<Learned> learned;
  std::vector<Difference> unexpected;
};

/// In a pack that mixes transforms, a rule may be meant to react to one step and not to its neighbour.
class Attributor {
 public:
  Attributor(const Subject& subject, const VariantQueue& queue) : subject_(subject), queue_(queue) {}

  Attribution attribute(const Steps& steps, const Rewritten& variant, const Analysis& analysis);
  /// Null, unless the profile expects such a difference of the step.
  const Expectation* expectation_of(const Step& step, const Difference& difference);

 private:
  const Subject& subject_;
  const VariantQueue& queue_;
  /// By transform, code and kind, for those that do not depend on a step's names.
  std::map<std::tuple<std::string_view, std::string, Kind>, const Expectation*> known_;
};

}  // namespace metamorphic
