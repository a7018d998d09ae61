#include "harvest/literals.hpp"

#include <charconv>

#include <utf8proc.h>

namespace metamorphic {

std::optional<std::string> unescaped(std::string_view content) {
  constexpr std::string_view letters = "ntrfvb\\'\"`";
  constexpr std::string_view meanings = "\n\t\r\f\v\b\\'\"`";
  std::string text;
  for (std::size_t at = content.find('\\'); at != std::string_view::npos; at = content.find('\\')) {
    text += content.substr(0, at);
    const std::string_view escape = content.substr(at + 1, 5);
    if (escape.empty()) return std::nullopt;
    std::size_t length = 1;
    if (const std::size_t letter = letters.find(escape[0]); letter != std::string_view::npos) {
      text += meanings[letter];
    } else if (unsigned point = 0; escape[0] == 'u' && escape.size() == 5 &&
                                   std::from_chars(&escape[1], escape.end(), point, 16).ptr == escape.end() &&
                                   utf8proc_codepoint_valid(static_cast<utf8proc_int32_t>(point))) {
      append_utf8(text, point);
      length = 5;
    } else if (escape[0] != '\n') {
      return std::nullopt;
    }
    content.remove_prefix(at + 1 + length);
  }
  return text += content;
}

}  // namespace metamorphic
