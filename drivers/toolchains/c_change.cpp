#include "drivers/toolchains/c_change.hpp"

#include <algorithm>
#include <cctype>
#include <iterator>
#include <ranges>

#include "core/syntax/diff.hpp"
#include "drivers/toolchains/c_directives.hpp"

namespace metamorphic {
namespace {

auto lines_within(const LineTable::Numbers& lines, LineRange range) {
  const auto first = lines.lower_bound(range.first);
  return std::ranges::subrange(first, range.last < range.first ? first : lines.upper_bound(range.last));
}

bool are_all_in(const LineTable::Numbers& lines, LineRange range, const LineTable::Numbers& others) {
  return std::ranges::all_of(lines_within(lines, range), [&](auto line) { return others.contains(line); });
}

/// Lines without code, and inserted ones, count as seen if a statement next to them is, and the way goes on.
bool has_live_neighbour(LineRange lines, LineRange body, const LineTable& unoptimised,
                        const LineTable& optimised) {
  // The lines of the body's own braces have code whatever is erased.
  const auto before = lines_within(unoptimised.code, {body.first + 1, lines.first - 1});
  const auto after = lines_within(unoptimised.code, {lines.last + 1, body.last - 1});
  if (!after.empty() && optimised.code.contains(after.front())) return true;
  const LineRange rest = after.empty() ? LineRange{before.empty() ? body.last : before.back(), body.last}
                                       : LineRange{after.front(), body.last - 1};
  return !before.empty() && optimised.code.contains(before.back()) &&
         !lines_within(optimised.code, rest).empty();
}

}  // namespace

CLayout::CLayout(std::string_view text, const std::vector<Branch>& branches) : lines(text) {
  for (const Branch& branch : branches) {
    if (!branch.is_compiled) unseen.push_back(branch.span);
  }
  const CScan scan = scan_c_text(text);
  std::size_t depth = 0;
  bool follows_parentheses = false;
  auto inactive = unseen.begin();
  for (const Offset at : scan.signs) {
    while (inactive != unseen.end() && inactive->end <= at) ++inactive;
    if (inactive != unseen.end() && inactive->contains(at)) continue;
    const char sign = text[at];
    if (depth == 0 && (sign != '{' || !follows_parentheses)) {
      follows_parentheses = sign == ')';
    } else if (sign == '{' && depth++ == 0) {
      bodies.push_back({lines.place_of(at).line, lines.count()});
    } else if (sign == '}' && --depth == 0) {
      bodies.back().last = lines.place_of(at).line;
      // Those were the braces of a member's initialiser.
      const std::size_t next = text.find_first_not_of(" \t\r\n", at + 1);
      follows_parentheses = next != std::string_view::npos && (text[next] == ',' || text[next] == '{');
    }
  }
  for (const CDirective& directive : scan.directives) {
    const std::string_view name = directive.words.empty() ? "#" : directive.words[0];
    if (name == "define") macros.push_back(directive.span);
    if (name == "line" || std::isdigit(static_cast<unsigned char>(name[0])) != 0)
      unseen.push_back({0, static_cast<Offset>(text.size())});
  }
}

CChange::CChange(const CLayout& layout, std::string_view seed, std::string_view variant) {
  for (const Edit& edit : line_edits(seed, variant)) {
    const Span span = edit.target;
    touches_unseen_text_ |=
        std::ranges::any_of(layout.unseen,
                            [&](Span one) { return one.overlaps(span) || one.contains(span); }) ||
        std::ranges::any_of(layout.macros, [&](Span one) { return one.overlaps(span); });
    const std::uint32_t first = layout.lines.place_of(span.begin).line;
    const LineRange lines{first, span.size() == 0 ? first - 1 : layout.lines.place_of(span.end - 1).line};
    const std::size_t known = hunks_.size();
    for (auto body = std::ranges::lower_bound(layout.bodies, lines.first, {}, &LineRange::last);
         body != layout.bodies.end() && body->first <= lines.last; ++body)
      hunks_.push_back({{std::max(lines.first, body->first), std::min(lines.last, body->last)}, *body});
    touches_declarations_ |= hunks_.size() == known && span.size() > 0;
  }
}

bool CChange::is_compiled(const LineTable& unoptimised) const {
  return std::ranges::all_of(hunks_, [&](const Hunk& hunk) {
    // A class may have been taken for a body, so the function is looked for too.
    return !lines_within(unoptimised.code, hunk.body).empty() &&
           std::ranges::any_of(unoptimised.functions, [&](LineRange function) {
             return function.first <= hunk.lines.last && hunk.lines.first <= function.last;
           });
  });
}

bool CChange::survives(const LineTable& unoptimised, const LineTable& optimised) const {
  // Which code a changed declaration bears on is not known.
  return !hunks_.empty() && std::ranges::all_of(hunks_, [&](const Hunk& hunk) {
    // Where one way through a function lacks its `return`, the test goes, and its line may keep other code.
    if (!are_all_in(unoptimised.calls, hunk.body, optimised.code) ||
        !are_all_in(unoptimised.tests, hunk.lines, optimised.tests) ||
        !are_all_in(optimised.traps, hunk.body, unoptimised.traps))
      return false;
    return lines_within(unoptimised.code, hunk.lines).empty()
               ? has_live_neighbour(hunk.lines, hunk.body, unoptimised, optimised)
               : are_all_in(unoptimised.code, hunk.lines, optimised.code);
  });
}

}  // namespace metamorphic
