#pragma once

#include <functional>
#include <string>

namespace metamorphic {

struct CheckResult {
  /// What should be true.
  std::string claim;
  bool holds = false;
  /// What was seen.
  std::string evidence;
};

using CheckSink = std::function<void(const CheckResult&)>;

}  // namespace metamorphic
