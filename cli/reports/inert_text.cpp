#include "cli/reports/inert_text.hpp"

#include <cstdint>

#include <fmt/core.h>
#include <utf8proc.h>

namespace metamorphic {
namespace {

bool continues_a_character(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

bool acts_unseen(std::int32_t code) {
  const bool ends_a_line_or_turns = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
  return (code >= 0x80 && code <= 0x9F) || ends_a_line_or_turns || code == 0xFFFE || code == 0xFFFF;
}

std::string made_inert(std::string_view text, bool keeps_lines) {
  std::string result;
  while (!text.empty()) {
    if (keeps_lines && text.starts_with("\r\n")) text.remove_prefix(1);
    std::int32_t code = 0;
    const utf8proc_ssize_t size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                                   static_cast<utf8proc_ssize_t>(text.size()), &code);
    const std::string_view character = text.substr(0, size > 0 ? size : 1);
    if (size <= 0) {
      result += "\uFFFD";
    } else if ((code < 0x20 && code != '\t' && !(keeps_lines && code == '\n')) || code == 0x7F) {
      result += fmt::format("\\x{:02x}", code);
    } else if (acts_unseen(code)) {
      result += fmt::format("\\u{:04x}", code);
    } else {
      result += character;
    }
    text.remove_prefix(character.size());
  }
  return result;
}

}  // namespace

std::string inert_line(std::string_view text) {
  return made_inert(text, false);
}

std::string inert_lines(std::string_view text) {
  return made_inert(text, true);
}

std::string clipped(std::string_view text, std::size_t bytes) {
  if (text.size() <= bytes) return std::string(text);
  while (bytes > 0 && continues_a_character(text[bytes])) --bytes;
  return std::string(text.substr(0, bytes)) + "…";
}

std::size_t utf16_length(std::string_view text) {
  std::size_t units = 0;
  for (const char byte : text) {
    if (!continues_a_character(byte)) units += static_cast<unsigned char>(byte) >= 0xF0U ? 2 : 1;
  }
  return units;
}

}  // namespace metamorphic
