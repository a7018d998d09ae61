#include "transforms/support/editor.hpp"

#include <algorithm>
#include <utility>

#include "core/model/guard_switch.hpp"
#include "core/model/rewrite_guards.hpp"
#include "core/support/word_bytes.hpp"
#include "transforms/support/layout.hpp"

namespace metamorphic {
namespace {

/// As in `return` and `x`, `-` and `-x`, `/` and `*p`, or the prefix `b` and a string.
bool would_run_together(char left, char right) {
  const auto is_symbol = [](char byte) {
    return std::string_view("+-*/%&|^<>=:?").find(byte) != std::string::npos;
  };
  const auto is_quote = [](char byte) { return byte == '"' || byte == '\''; };
  return (is_name_byte(left) && (is_name_byte(right) || is_quote(right))) ||
         (is_quote(left) && is_name_byte(right)) || (is_symbol(left) && (is_symbol(right) || right == '!'));
}

/// C reads `0xe+1` as one token.
bool would_take_sign(std::string_view left, char right) {
  const auto word = std::find_if_not(left.rbegin(), left.rend(), is_name_byte).base();
  const std::string_view last(word, left.end());
  return (right == '+' || right == '-') && (last.starts_with("0x") || last.starts_with("0X")) &&
         (last.ends_with('e') || last.ends_with('E'));
}

/// What the first indented block adds to the indentation around it.
std::string_view find_indent_unit(const Tree& tree, const Outline& outline) {
  for (const Construct& construct : outline.constructs) {
    if (construct.part != Part::statement || !starts_its_line(tree, construct.span.begin)) continue;
    const Construct* holder = construct.parent->parent;
    const std::string_view outer = holder != nullptr ? indentation_at(tree, holder->span.begin) : "";
    const std::string_view inner = indentation_at(tree, construct.span.begin);
    if (inner.size() > outer.size()) return inner.back() == '\t' ? "\t" : inner.substr(outer.size());
  }
  return "    ";
}

long line_ends_in(std::string_view text) {
  return std::ranges::count(text, '\n');
}

}  // namespace

Editor::Editor(const Model& model)
    : tree_(*model.tree),
      outline_(*model.outline),
      line_end_(text_of(tree_.lines().span_of(1)).ends_with("\r\n") ? "\r\n" : "\n"),
      indent_unit_(find_indent_unit(tree_, outline_)) {}

void Editor::replace(Span target, const Text& text) {
  const std::string& seed = tree_.text();
  const std::size_t first = draft_.edits.size();
  char last = target.begin > 0 && !starts_its_line(tree_, target.begin) ? seed[target.begin - 1] : ' ';
  const auto append = [&](Edit edit) {
    edit.target = draft_.edits.size() == first ? target : Span{target.end, target.end};
    draft_.edits.push_back(std::move(edit));
  };
  for (const Text::Piece& piece : text.pieces()) {
    Edit edit{.text = piece.kind == Text::Piece::Kind::phrase ? laid_out(piece.text) : piece.text,
              .is_own = piece.is_own};
    if (edit.text.empty()) continue;
    if (piece.kind == Text::Piece::Kind::copy) edit.origin = piece.origin;
    if (would_run_together(std::exchange(last, edit.text.back()), edit.text.front())) append({.text = " "});
    append(std::move(edit));
  }
  if (target.end < seed.size() && would_run_together(last, seed[target.end])) append({.text = " "});
  if (draft_.edits.size() == first) append({});
  if (would_take_sign(draft_.edits.back().text, seed[target.end])) append({.text = " "});
}

void Editor::insert_before(const Construct& statement, const Text& text) {
  align_with(&statement);
  replace({statement.span.begin, statement.span.begin}, text + Text::phrase("\n"));
}

void Editor::insert_after(const Construct& statement, const Text& text) {
  const std::string_view code = text_of(statement.span);
  if (!has_own_lines(statement) &&
      !(outline_.phrases.has_braces && (code.ends_with(';') || code.ends_with('}'))))
    object(guards::layout);
  const Offset end = end_of_lines(statement);
  align_with(&statement);
  replace({end, end}, Text::phrase("\n") + text);
}

void Editor::remove(const Construct& statement) {
  if (own_lines(tree_, statement.span) != statement.span) return object(guards::layout);
  const Lines& lines = tree_.lines();
  replace({static_cast<Offset>(statement.span.begin - indentation_at(tree_, statement.span.begin).size()),
           lines.span_of(lines.place_of(statement.span.end - 1).line).end},
          {});
}

void Editor::indent(Span span) {
  const auto is_in_kind = [&](Offset at) {
    return indentation_at(tree_, at).find_first_not_of(indent_unit_.front()) == std::string::npos;
  };
  for (const Offset start : line_starts_in(span)) {
    // Where indentation marks blocks, a mix of tabs and spaces may change its meaning when it grows.
    if (!outline_.phrases.has_braces && !(is_in_kind(start) && is_in_kind(span.begin)))
      object(guards::layout);
    draft_.edits.push_back({{start, start}, std::string(indent_unit_)});
  }
}

void Editor::dedent(Span span) {
  const std::vector<Offset> starts = line_starts_in(span);
  if (!std::ranges::all_of(
          starts, [&](Offset start) { return indentation_at(tree_, start).starts_with(indent_unit_); }))
    return;
  for (const Offset start : starts)
    draft_.edits.push_back({{start, static_cast<Offset>(start + indent_unit_.size())}});
}

void Editor::object(const Guard& reason) {
  if (draft_.objection == nullptr) draft_.objection = in_force(&reason);
}

bool Editor::starts_line(const Construct& construct) const {
  return starts_its_line(tree_, construct.span.begin) && !is_continued(construct);
}

bool Editor::has_own_lines(const Construct& statement) const {
  return own_lines(tree_, statement.span).has_value() && !is_continued(statement);
}

/// After a backslash, a statement only seems to start a line.
bool Editor::is_continued(const Construct& construct) const {
  if (outline_.phrases.has_braces) return false;
  const std::uint32_t line = tree_.lines().place_of(construct.span.begin).line;
  return line > 1 && goes_on_from_above(line);
}

Offset Editor::end_of_lines(const Construct& statement) const {
  return own_lines(tree_, statement.span).value_or(statement.span).end;
}

bool Editor::follows_comment(Offset offset) const {
  const std::span<const Span> earlier = comments_in(tree_, {0, offset});
  return !earlier.empty() && earlier.back().end >= offset;
}

Editor::Draft Editor::take_draft() {
  if (draft_.objection == nullptr) draft_.objection = objection_to(draft_.edits);
  return std::exchange(draft_, {});
}

std::string Editor::line_break_like(Offset offset) const {
  return std::string(line_end_).append(indentation_at(tree_, offset));
}

bool Editor::goes_on_from_above(std::uint32_t line) const {
  const Span above = tree_.lines().span_of(line - 1);
  const auto token = std::ranges::upper_bound(outline_.verbatim, above.end, {}, &Span::end);
  const bool ends_in_comment = !outline_.phrases.has_braces && comments_in(tree_, above).size() == 1;
  return (token != outline_.verbatim.end() && token->begin < above.end) ||
         ((text_of(above).ends_with("\\\n") || text_of(above).ends_with("\\\r\n")) && !ends_in_comment);
}

/// A statement that shares its line with others gets its new neighbours on that line too.
std::string Editor::laid_out(std::string_view phrase) {
  const bool has_own_line = aligned_with_ != nullptr && starts_line(*aligned_with_);
  std::string text;
  for (const char byte : phrase) {
    if (byte == '\n' && has_own_line) {
      text += line_break_like(aligned_with_->span.begin);
    } else if (byte == '\n') {
      if (!outline_.phrases.has_braces) object(guards::layout);
      text += ' ';
    } else if (byte == '\t') {
      text += has_own_line ? indent_unit_ : "";
      if (has_own_line && !outline_.phrases.has_braces &&
          indentation_at(tree_, aligned_with_->span.begin).find_first_not_of(indent_unit_.front()) !=
              std::string::npos)
        object(guards::layout);
    } else {
      text += byte;
    }
  }
  // A blank line holds no indentation.
  const std::size_t blank = text.find(line_end_, line_end_.size());
  if (phrase.starts_with("\n\n") && has_own_line) text.erase(line_end_.size(), blank - line_end_.size());
  return text;
}

/// Leaves out blank lines, and those that go on from above.
std::vector<Offset> Editor::line_starts_in(Span span) const {
  const Lines& lines = tree_.lines();
  std::vector<Offset> starts;
  for (std::uint32_t line = lines.place_of(span.begin).line + 1;
       line <= lines.count() && lines.span_of(line).begin < span.end; ++line) {
    const Span text = lines.span_of(line);
    if (!goes_on_from_above(line) && text_of(text).find_first_not_of(" \t\r\n") != std::string::npos)
      starts.push_back(text.begin);
  }
  return starts;
}

/// What the edits would do to comments, and to line numbers that the program can see.
const Guard* Editor::objection_to(const std::vector<Edit>& edits) const {
  const auto is_copied = [&](Span span) {
    return std::ranges::any_of(edits, [&](const Edit& edit) {
      return edit.origin &&
             Span{*edit.origin, static_cast<Offset>(*edit.origin + edit.text.size())}.contains(span);
    });
  };
  const Lines& lines = tree_.lines();
  Span reach{static_cast<Offset>(tree_.text().size()), 0};
  long more_lines = 0;
  bool moves_lines = false;
  for (const Edit& edit : edits) {
    if (trips(!std::ranges::all_of(comments_in(tree_, edit.target), is_copied), guards::layout))
      return &guards::layout;
    reach = {std::min(reach.begin, edit.target.begin), std::max(reach.end, edit.target.end)};
    more_lines += line_ends_in(edit.text) - line_ends_in(text_of(edit.target));
    moves_lines |= line_ends_in(edit.text) > 0 || !is_on_one_line(edit.target);
  }
  if (trips(more_lines != 0 && reach.begin < outline_.lines_observed_until, guards::fixed_position))
    return &guards::fixed_position;
  if (!moves_lines) return nullptr;

  const Span whole_lines{lines.span_of(lines.place_of(reach.begin).line).begin,
                         lines.span_of(lines.place_of(reach.end).line).end};
  const auto stays_with_its_line = [&](Span comment) {
    const Offset start = lines.span_of(lines.place_of(comment.begin).line).begin;
    return !is_suppression(tree_, comment) ||
           is_copied({static_cast<Offset>(start + indentation_at(tree_, start).size()), comment.end - 1});
  };
  const auto first_word =
      static_cast<Offset>(whole_lines.begin + indentation_at(tree_, whole_lines.begin).size());
  const bool covers_other_code = has_directive_comment(tree_, {first_word, whole_lines.end}) ||
                                 !std::ranges::all_of(comments_in(tree_, whole_lines), stays_with_its_line);
  return first_objection({{covers_other_code, guards::directive_comment}});
}

}  // namespace metamorphic
