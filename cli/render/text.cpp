#include "cli/render/text.hpp"

#include <algorithm>
#include <cctype>
#include <cstdio>

#include <fmt/core.h>

namespace metamorphic {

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

std::string counted(std::size_t count, std::string_view noun) {
  std::string digits = std::to_string(count);
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, ",");
  return fmt::format("{} {}{}", digits, noun, count == 1 ? "" : "s");
}

void say(std::string_view message) {
  // Unlike fmt::print, this does not throw when the disk is full, which may be the very message.
  std::fputs(fmt::format("metamorphic: {}\n", printable(message)).c_str(), stderr);
}

}  // namespace metamorphic
