#pragma once

#include <cstdint>
#include <string>

namespace metamorphic {

/// What it is about a step that may mislead an analyzer. Findings with one trigger likely have one cause,
/// whatever their transforms and rules.
struct Trigger {
  /// It completes "misled by", as "a loop" does. Accepted causes are stored under it, so it must not change.
  std::string name;
  /// From 0 to 3. Where steps of one transform show the same, the plainest is to blame: a loop that wraps a
  /// statement is a block too.
  std::uint8_t specificity = 0;
  /// Whether the step writes code that nobody would, such as `if (true)`.
  bool is_contrived = false;

  /// Lower for the better explanation. Below 8.
  [[nodiscard]] unsigned order() const { return (specificity * 2U) + (is_contrived ? 1U : 0U); }
};

}  // namespace metamorphic
