#include "core/evidence/json.hpp"

namespace metamorphic {

Json parse_stored(std::string_view text) {
  // The library parses without recursion, but copies and prints with it.
  constexpr int max_depth = 100;
  int depth = 0;
  bool in_string = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char byte = text[at];
    if (byte == '"') in_string = !in_string;
    if (byte == '\\') ++at;
    if (in_string) continue;
    if (byte == ']' || byte == '}') --depth;
    if ((byte == '[' || byte == '{') && ++depth > max_depth)
      throw std::invalid_argument("it nests more than " + std::to_string(max_depth) + " deep");
  }
  return Json::parse(text);
}

}  // namespace metamorphic
