#include "languages/common/escapes.hpp"

#include <array>
#include <charconv>
#include <cstdint>

#include <utf8proc.h>

#include "languages/common/words.hpp"

namespace metamorphic {
namespace {

/// Takes the escape whose backslash stood just before `rest`.
std::string take_escape(std::string_view& rest) {
  const bool is_octal = is_digit(rest.front());
  const bool is_braced = rest.starts_with("u{");
  const std::size_t kind = std::string_view("xuU").find(rest.front());
  if (!is_octal && kind == std::string_view::npos) {
    const bool joins = rest.front() == '\n' || rest.front() == '\r';
    rest.remove_prefix(rest.starts_with("\r\n") ? 2 : 1);
    return joins ? "" : " ";
  }
  if (!is_octal) rest.remove_prefix(is_braced ? 2 : 1);
  const std::string_view digits = is_braced ? rest : rest.substr(0, is_octal ? 3 : std::size_t{2} << kind);
  std::uint32_t code = ' ';
  const char* end = std::from_chars(digits.begin(), digits.end(), code, is_octal ? 8 : 16).ptr;
  rest.remove_prefix(static_cast<std::size_t>(end - digits.begin()));
  if (is_braced && rest.starts_with('}')) rest.remove_prefix(1);
  std::string character;
  append_utf8(character, code);
  return character;
}

}  // namespace

void append_utf8(std::string& text, char32_t point) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  text.append(bytes.begin(),
              bytes.begin() + utf8proc_encode_char(static_cast<utf8proc_int32_t>(point), bytes.data()));
}

std::string with_escapes_read(std::string_view text) {
  std::string value;
  while (!text.empty()) {
    const char byte = text.front();
    text.remove_prefix(1);
    value += byte == '\\' && !text.empty() ? take_escape(text) : std::string(1, byte);
  }
  return value;
}

}  // namespace metamorphic
