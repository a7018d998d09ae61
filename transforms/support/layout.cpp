#include "transforms/support/layout.hpp"

#include <algorithm>

#include "core/support/pattern.hpp"

namespace metamorphic {
namespace {

Offset skip_blanks(const Tree& tree, Offset offset) {
  return static_cast<Offset>(std::min(tree.text().find_first_not_of(" \t\r", offset), tree.text().size()));
}

bool is_directive(const Tree& tree, Span comment) {
  static const Pattern for_other_lines(
      R"((?i)fall[a-z]*[ _-]*thr|no ?break|NOLINT(NEXT|BEGIN|END)|disable-next|suppress-(begin|end))"
      R"(|@ts-(ignore|expect-error)|^///\s*<)");
  return for_other_lines.found_in(comment.of(tree.text())) ||
         (starts_its_line(tree, comment.begin) && is_suppression(tree, comment));
}

}  // namespace

bool starts_its_line(const Tree& tree, Offset offset) {
  const std::size_t before =
      offset == 0 ? std::string::npos : tree.text().find_last_not_of(" \t", offset - 1);
  return before == std::string::npos || tree.text()[before] == '\n' ||
         (before == 2 && tree.text().starts_with("\xEF\xBB\xBF"));
}

std::string_view indentation_at(const Tree& tree, Offset offset) {
  std::string_view line = tree.lines().span_of(tree.lines().place_of(offset).line).of(tree.text());
  if (line.starts_with("\xEF\xBB\xBF")) line.remove_prefix(3);
  return line.substr(0, line.find_first_not_of(" \t"));
}

bool is_suppression(const Tree& tree, Span comment) {
  static const Pattern suppression(
      R"((?i)\b(pylint|ruff|flake8|mypy|pyright|fmt|isort|checkstyle|pragma):|noqa|nosec|NOLINT|NOPMD|NOSONAR|type:|cppcheck-|(es|ox)lint-|@ts-|@type|coding[:=]|)"
      R"(\w[-:] ?(ignore|disable|suppress)|\bjshint\b|nosemgrep)");
  return suppression.found_in(comment.of(tree.text()));
}

std::span<const Span> comments_in(const Tree& tree, Span span) {
  return {std::ranges::lower_bound(tree.comments(), span.begin, {}, &Span::begin),
          std::ranges::lower_bound(tree.comments(), span.end, {}, &Span::begin)};
}

std::optional<Span> own_lines(const Tree& tree, Span statement) {
  if (!starts_its_line(tree, statement.begin)) return std::nullopt;
  const std::string& text = tree.text();
  Offset next = skip_blanks(tree, statement.end);
  for (const Span comment : comments_in(tree, {next, next + 1})) {
    statement.end = comment.end - (text[comment.end - 1] == '\r' ? 1 : 0);
    next = skip_blanks(tree, statement.end);
  }
  if (next < text.size() && text[next] != '\n') return std::nullopt;
  return statement;
}

bool has_directive_comment(const Tree& tree, Span span) {
  const auto inside = comments_in(tree, span);
  if (std::ranges::any_of(inside, [&](Span comment) { return is_directive(tree, comment); })) return true;
  for (auto before = comments_in(tree, {0, span.begin}); !before.empty();
       before = before.first(before.size() - 1)) {
    const Span* comment = &before.back();
    if (tree.text().find_first_not_of(" \t\r\n", comment->end) != span.begin) break;
    if (is_directive(tree, *comment)) return true;
    span.begin = comment->begin;
  }
  return false;
}

}  // namespace metamorphic
