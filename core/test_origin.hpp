#pragma once

#include <cstdint>
#include <string>

namespace metamorphic {

/// The test of an analyzer from which a seed was harvested.
struct TestOrigin {
  /// Empty for any other seed.
  std::string file;
  std::uint32_t line = 0;
  std::string rule;
  /// Whether the seed's lines follow each other in the file, from `line` on.
  bool keeps_lines = false;
  /// The one for which the test was written. Empty if it is for any.
  std::string analyzer;
  bool expects_diagnostic = false;
  /// Nothing that the case brings could turn its rule on, so the analyzer's own list of rules must have it.
  bool needs_listed_rule = false;

  /// Where a line of the seed is in the file, or else where the case begins.
  [[nodiscard]] std::uint32_t line_of(std::uint32_t in_seed) const {
    return keeps_lines && in_seed > 0 ? line + in_seed - 1 : line;
  }
  friend bool operator==(const TestOrigin&, const TestOrigin&) = default;
};

}  // namespace metamorphic
