#include "drivers/text.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/support/paths.hpp"
#include "core/support/pattern.hpp"

namespace metamorphic {

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t begin = 0; begin < text.size();) {
    const std::size_t end = std::min(text.find(separator, begin), text.size());
    if (end > begin) parts.push_back(text.substr(begin, end - begin));
    begin = end + 1;
  }
  return parts;
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (std::size_t found = text.find(from); found != std::string_view::npos; found = text.find(from)) {
    result.append(text.substr(0, found)).append(to);
    text.remove_prefix(found + from.size());
  }
  return result.append(text);
}

std::string_view without_byte_order_mark(std::string_view text) {
  constexpr std::string_view mark = "\xEF\xBB\xBF";
  return text.starts_with(mark) ? text.substr(mark.size()) : text;
}

bool matches_any(const std::vector<std::string>& globs, std::string_view text) {
  return std::ranges::any_of(globs, [&](const std::string& glob) { return matches_glob(glob, text); });
}

std::string excerpt(std::string_view output) {
  // A usage error comes first, and the point of a traceback last.
  std::vector<std::string_view> lines = split(output, '\n');
  if (lines.size() > 4) {
    lines.erase(lines.begin() + 3, lines.end() - 1);
    lines[2] = "...";
  }
  return fmt::format("{:.200}", fmt::join(lines, " | "));
}

std::size_t first_line_not_utf8(std::string_view text) {
  for (std::size_t number = 1; !text.empty(); ++number) {
    const std::string line(text.substr(0, text.find('\n')));
    if (recorded_spelling(line) != line) return number;
    text.remove_prefix(std::min(line.size() + 1, text.size()));
  }
  return 0;
}

std::string plain_name(std::string name) {
  const bool is_utf8 = first_line_not_utf8(name) == 0;
  const auto upsets = [&](unsigned char byte) {
    constexpr std::string_view signs = R"("\*?{}:;<>|)";
    return byte < 0x20 || byte == 0x7F || (byte >= 0x80 && !is_utf8) ||
           signs.find(static_cast<char>(byte)) != std::string_view::npos;
  };
  std::ranges::replace_if(name, upsets, plain_stand_in);
  return name;
}

}  // namespace metamorphic
