#pragma once

namespace metamorphic {

constexpr bool is_digit(char byte) {
  return byte >= '0' && byte <= '9';
}

/// Every byte outside ASCII counts as a letter.
constexpr bool is_word_byte(char byte) {
  return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || is_digit(byte) || byte == '_' ||
         static_cast<unsigned char>(byte) >= 0x80;
}

/// Whether a name may hold it in some language.
constexpr bool is_name_byte(char byte) {
  return is_word_byte(byte) || byte == '$';
}

}  // namespace metamorphic
