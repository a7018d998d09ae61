#include "tests/fuzz/targets.hpp"

namespace metamorphic::testing {

const std::vector<FuzzTarget>& fuzz_targets() {
  static const std::vector<FuzzTarget> targets = [] {
    std::vector<FuzzTarget> all;
    for (const auto& some : {source_targets(), report_targets(), stored_targets(), harvest_targets()})
      all.insert(all.end(), some.begin(), some.end());
    return all;
  }();
  return targets;
}

}  // namespace metamorphic::testing
