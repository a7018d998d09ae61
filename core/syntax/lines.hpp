#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/syntax/span.hpp"

namespace metamorphic {

/// A place as people name it. Both numbers start at 1, the column counts bytes, and 0 means "not known".
struct Place {
  std::uint32_t line = 0;
  std::uint32_t column = 0;

  friend constexpr auto operator<=>(Place, Place) = default;
};

/// Converts between offsets and places in one text.
class Lines {
 public:
  explicit Lines(std::string_view text);

  [[nodiscard]] Place place_of(Offset offset) const;
  /// The nearest offset inside the line, since analyzers report places past its end.
  [[nodiscard]] Offset offset_of(Place place) const;
  /// The line, with its line end.
  [[nodiscard]] Span span_of(std::uint32_t line) const;
  [[nodiscard]] std::uint32_t count() const;

 private:
  std::vector<Offset> starts_;
  Offset size_;
};

}  // namespace metamorphic
