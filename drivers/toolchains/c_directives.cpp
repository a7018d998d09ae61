#include "drivers/toolchains/c_directives.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include <re2/re2.h>

#include "drivers/text.hpp"

namespace metamorphic {
namespace {

/// The length of what `pattern` matches at the start of `text`, or 0.
std::size_t length_at(std::string_view text, const RE2& pattern) {
  re2::StringPiece rest(text.data(), text.size());
  return RE2::Consume(&rest, pattern) ? text.size() - rest.size() : 0;
}

std::size_t length_of_raw_string(std::string_view text) {
  static const RE2 start(R"((?:u8|[uUL])?R"[^\s()\\]{0,16}\()", RE2::Latin1);
  const std::size_t open = length_at(text, start);
  if (open == 0) return 0;
  const std::size_t tag = text.find('"') + 1;
  const std::string close = ")" + std::string(text.substr(tag, open - 1 - tag)) + '"';
  const std::size_t end = text.find(close, open);
  return end == std::string_view::npos ? 0 : end + close.size();
}

}  // namespace

bool CDirective::is_conditional() const {
  return !words.empty() && (words[0].starts_with("if") || words[0].starts_with("el") || words[0] == "endif");
}

CScan scan_c_text(std::string_view text) {
  static const RE2 blank(R"((?:[ \t\r\f\v]|\\[ \t\r]*\n|//(?:\\[ \t\r]*\n|[^\n])*|/\*(?s:.*?)\*/)+)",
                         RE2::Latin1);
  static const RE2 word(R"(\d(?:'?[\w.])*|[\w$\x80-\xFF]+)", RE2::Latin1);
  // An open quote ends with its line, as it does in the prose that `#if 0` may hold.
  static const RE2 other(R"re((?s)"(?:\\\r?.|[^"\\\n])*"?|'(?:\\\r?.|[^'\\\n])*'?|.)re", RE2::Latin1);
  CScan scan;
  std::optional<CDirective> directive;
  bool starts_line = true;
  std::size_t at = text.size() - without_byte_order_mark(text).size();
  while ((at += length_at(text.substr(at), blank)) <= text.size()) {
    const std::string_view rest = text.substr(at);
    if (rest.empty() || rest[0] == '\n') {
      if (directive) {
        directive->span.end = static_cast<Offset>(std::min(at + 1, text.size()));
        scan.directives.push_back(std::move(*directive));
        directive.reset();
      }
      if (rest.empty()) break;
      starts_line = true;
      ++at;
      continue;
    }
    if (std::exchange(starts_line, false) && (rest[0] == '#' || rest.starts_with("%:")))
      directive = CDirective{.span = {static_cast<Offset>(at), 0}};
    std::size_t length = length_at(rest, word);
    if (const std::string_view found = rest.substr(0, length); found.ends_with('R'))
      length = std::max(length, length_of_raw_string(rest));
    if (length > 0) {
      scan.words.insert(rest.substr(0, length));
      if (directive) directive->words.push_back(rest.substr(0, length));
    } else if (!directive && std::string_view("{});").find(rest[0]) != std::string_view::npos) {
      scan.signs.push_back(static_cast<Offset>(at));
    }
    at += length > 0 ? length : length_at(rest, other);
  }
  return scan;
}

std::vector<Span> branches_in(std::string_view text) {
  std::vector<Span> branches;
  std::vector<std::size_t> open;
  for (const CDirective& directive : scan_c_text(text).directives) {
    if (!directive.is_conditional()) continue;
    if (!directive.words[0].starts_with("if") && !open.empty()) {
      branches[open.back()].end = directive.span.begin;
      open.pop_back();
    }
    if (directive.words[0] == "endif") continue;
    open.push_back(branches.size());
    branches.push_back({directive.span.end, static_cast<Offset>(text.size())});
  }
  return branches;
}

}  // namespace metamorphic
