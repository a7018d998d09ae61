#pragma once

#include <cstddef>

namespace metamorphic {

struct FixCounts {
  std::size_t tested = 0;
  /// Those of them whose program was run before and after.
  std::size_t run = 0;

  FixCounts& operator+=(const FixCounts& other) {
    tested += other.tested;
    run += other.run;
    return *this;
  }
  friend bool operator==(const FixCounts&, const FixCounts&) = default;
};

}  // namespace metamorphic
