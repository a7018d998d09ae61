#include "core/support/errors.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include <fmt/core.h>

namespace metamorphic {
namespace {

std::size_t edit_distance(std::string_view left, std::string_view right) {
  std::vector<std::size_t> row(right.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : left) {
    std::size_t diagonal = row[0]++;
    for (std::size_t column = 1; column < row.size(); ++column) {
      const std::size_t replaced = diagonal + (letter == right[column - 1] ? 0 : 1);
      diagonal = std::exchange(row[column], std::min({replaced, row[column] + 1, row[column - 1] + 1}));
    }
  }
  return row.back();
}

}  // namespace

std::string unknown_name(std::string_view what, std::string_view name,
                         const std::vector<std::string>& valid) {
  if (valid.empty()) return fmt::format("unknown {} '{}'", what, name);
  // A name that was only cut short is nearer than its length suggests.
  const auto distance = [&](const std::string& candidate) {
    return name.size() > 3 && candidate.find(name) != std::string::npos ? 1 : edit_distance(name, candidate);
  };
  return fmt::format("unknown {} '{}'; did you mean '{}'?", what, name,
                     *std::ranges::min_element(valid, {}, distance));
}

}  // namespace metamorphic
