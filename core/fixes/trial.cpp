#include "core/fixes/trial.hpp"

#include <algorithm>
#include <utility>

#include "core/fixes/words.hpp"
#include "core/language.hpp"
#include "core/support/errors.hpp"
#include "core/syntax/diff.hpp"

namespace metamorphic {
namespace {

/// Without the whole words and the signs that it leaves as they are at both ends.
Edit narrowed(std::string_view text, const Edit& edit) {
  std::string_view from = edit.target.of(text);
  std::string_view to = edit.text;
  std::size_t head = std::ranges::mismatch(from, to).in1 - from.begin();
  while (head > 0 && is_name_byte(from[head - 1])) --head;
  from.remove_prefix(head);
  to.remove_prefix(head);
  std::size_t tail = std::mismatch(from.rbegin(), from.rend(), to.rbegin(), to.rend()).first - from.rbegin();
  while (tail > 0 && is_name_byte(from[from.size() - tail])) --tail;
  return {{edit.target.begin + static_cast<Offset>(head), edit.target.end - static_cast<Offset>(tail)},
          std::string(to.substr(0, to.size() - tail))};
}

}  // namespace

Span diagnosed_span(const Diagnostic& diagnostic, const Lines& lines) {
  if (diagnostic.place.line == 0) return {};
  const Offset begin = lines.offset_of(diagnostic.place);
  Place end = diagnostic.end.line != 0 ? diagnostic.end : Place{diagnostic.place.line, 0};
  if (end.column == 0) end.column = lines.span_of(end.line).size();
  return {begin, std::max(begin, lines.offset_of(end))};
}

Span with_lines_around(const Lines& lines, Span span) {
  return {lines.span_of(lines.place_of(span.begin).line - 1).begin,
          lines.span_of(lines.place_of(span.end).line + 1).end};
}

std::optional<Model> model_in_place_of(const Staging& staging, std::string_view text) {
  try {
    Model model = staging.tools.reader->read(std::string(text), Detail::without_outline);
    return model.tree->root().has_error() ? std::nullopt : std::optional(std::move(model));
  } catch (const Unverifiable&) {
    return std::nullopt;
  }
}

const Model* FixTarget::model() {
  if (!parsed) parsed.emplace(model_in_place_of(*file.staging, file.text));
  return *parsed ? &**parsed : nullptr;
}

FixTrial::FixTrial(FixTarget& of, std::vector<Fix> own, std::optional<FixMode> run_as)
    : target(&of),
      fixes(std::move(own)),
      mode(std::move(run_as)),
      is_final(fixes.size() == 1),
      fixed(apply_edits(of.file.text, all_edits())),
      names(fixes.size()) {
  for (std::size_t fix = 0; fix < fixes.size(); ++fix) {
    for (const Edit& edit : fixes[fix].edits)
      edits.push_back({edit.target, {0, static_cast<Offset>(edit.text.size())}, fix});
  }
  std::ranges::stable_sort(edits, {}, &PlacedEdit::before);
  // It wraps around where the text has shrunk, and so still adds up.
  Offset growth = 0;
  for (PlacedEdit& edit : edits) {
    edit.after = {edit.before.begin + growth, edit.before.begin + growth + edit.after.size()};
    growth += edit.after.size() - edit.before.size();
  }
}

std::vector<Edit> FixTrial::all_edits() const {
  std::vector<Edit> all;
  for (const Fix& fix : fixes) all.insert(all.end(), fix.edits.begin(), fix.edits.end());
  std::ranges::stable_sort(all, {}, &Edit::target);
  return all;
}

bool FixTrial::has(Kind kind) const {
  return std::ranges::count(flaws, kind, &Flaw::kind) > 0;
}

Span FixTrial::region_of(std::size_t fix) const {
  if (!mode) return target->span_of(fixes[fix].diagnostic);
  const Span span = fixes[fix].edits.front().target;
  const Lines& lines = target->lines;
  const Span last = lines.span_of(lines.place_of(span.size() > 0 ? span.end - 1 : span.end).line);
  return {lines.span_of(lines.place_of(span.begin).line).begin, std::max(last.begin + 1, last.end) - 1};
}

void FixTrial::conclude(std::size_t fix) {
  FixResults& results = target->analysis.fix_results;
  results.counts += {1, was_run ? 1U : 0U};
  if (target->file.focus.is_on_all())
    results.sites.push_back({region_of(fix), fixes[fix].diagnostic.code, std::move(names[fix])});
}

Span span_after(Span span, const std::vector<Edit>& edits) {
  Span moved = span;
  for (const Edit& edit : edits) {
    if (edit.target.begin > span.end) break;
    const Offset growth = static_cast<Offset>(edit.text.size()) - edit.target.size();
    if (edit.target.begin < span.begin)
      moved.begin += edit.target.end <= span.begin ? growth : edit.target.begin - span.begin;
    moved.end += growth + (std::max(edit.target.end, span.end) - span.end);
  }
  return moved;
}

std::vector<Fix> changes_between(std::string_view before, std::string_view after, bool is_safe) {
  std::vector<Fix> changes;
  if (before == after) return changes;
  for (const Edit& edit : line_edits(before, after))
    changes.push_back({.edits = {narrowed(before, edit)}, .is_safe = is_safe});
  return changes;
}

}  // namespace metamorphic
