#pragma once

#include <compare>
#include <cstdint>
#include <string_view>

namespace metamorphic {

/// A count of bytes from the start of a file.
using Offset = std::uint32_t;

/// The bytes from `begin` up to, but without, `end`.
struct Span {
  Offset begin = 0;
  Offset end = 0;

  [[nodiscard]] constexpr Offset size() const { return end - begin; }
  [[nodiscard]] constexpr bool contains(Offset offset) const { return begin <= offset && offset < end; }
  [[nodiscard]] constexpr bool contains(Span other) const { return begin <= other.begin && other.end <= end; }
  [[nodiscard]] constexpr bool overlaps(Span other) const { return begin < other.end && other.begin < end; }
  [[nodiscard]] constexpr std::string_view of(std::string_view text) const {
    return text.substr(begin, size());
  }

  friend constexpr auto operator<=>(Span, Span) = default;
};

}  // namespace metamorphic
