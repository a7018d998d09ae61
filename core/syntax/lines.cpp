#include "core/syntax/lines.hpp"

#include <algorithm>

namespace metamorphic {

Lines::Lines(std::string_view text) : starts_{0}, size_(static_cast<Offset>(text.size())) {
  for (std::size_t end = text.find('\n'); end != std::string_view::npos && end + 1 < text.size();
       end = text.find('\n', end + 1)) {
    starts_.push_back(static_cast<Offset>(end + 1));
  }
}

Place Lines::place_of(Offset offset) const {
  const auto line = static_cast<std::uint32_t>(std::ranges::upper_bound(starts_, offset) - starts_.begin());
  return {line, offset - starts_[line - 1] + 1};
}

Offset Lines::offset_of(Place place) const {
  const Span line = span_of(place.line);
  return line.begin + std::clamp(place.column, 1U, std::max(line.size(), 1U)) - 1;
}

Span Lines::span_of(std::uint32_t line) const {
  line = std::clamp(line, 1U, count());
  return {starts_[line - 1], line < count() ? starts_[line] : size_};
}

std::uint32_t Lines::count() const {
  return static_cast<std::uint32_t>(starts_.size());
}

}  // namespace metamorphic
