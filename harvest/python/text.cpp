#include "harvest/python/text.hpp"

#include <algorithm>

#include <re2/re2.h>

#include "kinds/python.hpp"
#include "languages/python/language.hpp"

namespace metamorphic::python_tests {

using namespace python::kinds;

std::vector<std::string_view> lines_in(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, text.find('\n')));
    text.remove_prefix(std::min(lines.back().size() + 1, text.size()));
    if (lines.back().ends_with('\r')) lines.back().remove_suffix(1);
  }
  return lines;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::vector<std::string> captures_in(std::string_view text, const RE2& pattern) {
  std::vector<std::string> found;
  re2::StringPiece rest(text.data(), text.size());
  for (std::string capture; RE2::FindAndConsume(&rest, pattern, &capture);) found.push_back(capture);
  return found;
}

std::uint32_t trim_empty_lines(std::string& code) {
  const std::size_t leading = std::min(code.find_first_not_of('\n'), code.size());
  code.erase(0, leading);
  code.erase(code.find_last_not_of('\n') + 1);
  if (!code.empty()) code += '\n';
  return static_cast<std::uint32_t>(leading);
}

std::vector<bool> lines_that_take_comments(std::string_view code) {
  const std::shared_ptr<const Tree> tree = python::parse(std::string(code));
  const Lines& lines = tree->lines();
  std::vector<bool> takes{false};
  for (const std::string_view line : lines_in(code)) takes.push_back(!line.ends_with('\\'));
  takes.resize(lines.count() + 1);
  for (const Span comment : tree->comments()) takes[lines.place_of(comment.begin).line] = false;
  for (const Node node : tree->root().descendants()) {
    if (node.is("string"_k))
      std::fill(takes.begin() + lines.place_of(node.span().begin).line,
                takes.begin() + lines.place_of(node.span().end).line, false);
  }
  return takes;
}

std::string detail_of(const std::map<std::string, std::string>& details, const std::string& name) {
  const auto found = details.find(name);
  return found != details.end() ? found->second : "";
}

}  // namespace metamorphic::python_tests
