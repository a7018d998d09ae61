#pragma once

#include <cstdint>
#include <set>
#include <string_view>
#include <vector>

namespace metamorphic {

/// From `first` to `last`, both included. It is empty if `last` is less.
struct LineRange {
  std::uint32_t first = 0;
  std::uint32_t last = 0;
};

/// The lines of a text on standard input from which a compiler has made instructions.
struct LineTable {
  using Numbers = std::set<std::uint32_t>;

  Numbers code;
  Numbers calls;
  /// They act on a comparison. The comparison itself may be left over from a test that was erased.
  Numbers tests;
  Numbers traps;
  /// One for each function that has any.
  std::vector<LineRange> functions;

  /// The assembly was made with `-g1`.
  explicit LineTable(std::string_view assembly);
};

}  // namespace metamorphic
