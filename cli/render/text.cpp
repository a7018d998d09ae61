#include "cli/render/text.hpp"

#include <algorithm>
#include <cctype>
#include <cstdio>
#include <cstdlib>

#include <fmt/core.h>
#include <unistd.h>

namespace metamorphic {

std::size_t rows_of(std::string_view lines) {
  std::size_t rows = 0;
  std::size_t columns = 0;
  bool is_in_colour_code = false;
  for (const char byte : lines) {
    if (byte == '\x1b' || is_in_colour_code) {
      is_in_colour_code = byte != 'm';
    } else if (byte == '\n') {
      rows += std::max<std::size_t>((columns + screen_columns - 1) / screen_columns, 1);
      columns = 0;
    } else if ((static_cast<unsigned char>(byte) & 0xC0U) != 0x80U) {
      ++columns;
    }
  }
  return rows;
}

std::string styled(const char* style, const std::string& text) {
  static const bool in_colour = isatty(STDOUT_FILENO) != 0 && std::getenv("NO_COLOR") == nullptr;
  return in_colour ? fmt::format("\x1b[{}m{}\x1b[0m", style, text) : text;
}

std::string printable(std::string_view text) {
  std::string result;
  for (const char byte : text) {
    const auto code = static_cast<unsigned char>(byte);
    result +=
        (code < 0x20 && byte != '\t') || code == 0x7F ? fmt::format("\\x{:02x}", code) : std::string(1, byte);
  }
  return result;
}

std::string shell_command(const std::vector<std::string>& words) {
  const auto is_plain = [](unsigned char byte) {
    return std::isalnum(byte) != 0 ||
           std::string_view("-_./=,:+@").find(static_cast<char>(byte)) != std::string_view::npos;
  };
  std::string command;
  for (const std::string& word : words) {
    if (!command.empty()) command += ' ';
    if (!word.empty() && std::ranges::all_of(word, is_plain)) {
      command += word;
      continue;
    }
    command += '\'';
    for (const char byte : word) command += byte == '\'' ? std::string("'\\''") : std::string(1, byte);
    command += '\'';
  }
  return command;
}

std::string figure(std::size_t count) {
  std::string digits = std::to_string(count);
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, ",");
  return digits;
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", figure(count), noun, count == 1 ? "" : "s");
}

void say(std::string_view message) {
  // Unlike fmt::print, this does not throw when the disk is full, which may be the very message.
  std::fputs(fmt::format("metamorphic: {}\n", printable(message)).c_str(), stderr);
}

}  // namespace metamorphic
