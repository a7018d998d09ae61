#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "core/sweep/seed.hpp"

namespace metamorphic {

/// Some steps, by the lines of the seed that they edit.
class StepsByLine {
 public:
  using Entry = std::pair<std::uint32_t, const Step*>;

  StepsByLine(const Steps& steps, const Model& model);

  /// Both lines count.
  [[nodiscard]] std::span<const Entry> between(std::uint32_t first, std::uint32_t last) const;
  /// Null, if none edits the line.
  [[nodiscard]] const Step* first_on(std::uint32_t line) const;
  /// The first in the function around a place. Outside all functions, the first in the file.
  [[nodiscard]] const Step* first_around(Place place) const;

 private:
  const Model& model_;
  std::vector<Entry> entries_;
};

}  // namespace metamorphic
