#pragma once

#include <cstddef>
#include <string_view>

namespace metamorphic {

struct Extent {
  std::size_t items = 0;
  std::size_t depth = 0;
};

/// About how many values a text holds, and how deep they nest, without the memory that parsing would take.
Extent extent_of_json(std::string_view text);

}  // namespace metamorphic
