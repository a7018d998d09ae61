#include "core/evidence/json.hpp"

#include "core/support/json_extent.hpp"

namespace metamorphic {

Json parse_stored(std::string_view text) {
  // The library parses without recursion, but copies and prints with it.
  constexpr std::size_t max_depth = 100;
  if (extent_of_json(text).depth > max_depth)
    throw std::invalid_argument("it nests more than " + std::to_string(max_depth) + " deep");
  return Json::parse(text);
}

}  // namespace metamorphic
