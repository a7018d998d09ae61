#include "drivers/run/fix_edits.hpp"

#include "drivers/text.hpp"

namespace metamorphic {
namespace {

/// Unlike the place of a diagnostic, it may be the end of the text, on the line after the last.
std::optional<Offset> offset_of_edit(std::string_view text, const Lines& lines, Place place, ColumnUnit unit,
                                     bool is_end) {
  if (place.line > lines.count())
    return place.line == lines.count() + 1 && place.column <= 1
               ? std::optional(static_cast<Offset>(text.size()))
               : std::nullopt;
  const Span span = lines.span_of(place.line);
  const std::string_view line = span.of(text);
  if (place.column == 0)
    return span.begin + (is_end ? static_cast<Offset>(line.find_last_not_of("\r\n") + 1) : 0);
  const Offset column = byte_column(line, place.column, unit) - 1;
  return column <= line.size() ? std::optional(span.begin + column) : std::nullopt;
}

}  // namespace

std::optional<std::vector<Edit>> edits_of(const RecordedFix& fix, std::string_view submitted,
                                          const Lines& lines) {
  const std::string_view text = without_byte_order_mark(submitted);
  const auto mark = static_cast<Offset>(submitted.size() - text.size());
  std::vector<Edit> edits;
  edits.reserve(fix.edits.size());
  for (const RecordedEdit& edit : fix.edits) {
    const auto offset_of = [&](Place place, Offset offset, bool is_end) {
      return edit.place.line != 0 ? offset_of_edit(text, lines, place, edit.unit, is_end)
                                  : std::optional(byte_column(text, offset + 1, edit.unit) - 1);
    };
    const std::optional<Offset> begin = offset_of(edit.place, edit.offsets.begin, false);
    const std::optional<Offset> end = offset_of(edit.end, edit.offsets.end, true);
    if (!begin || !end || *end < *begin || *end > text.size()) return std::nullopt;
    edits.push_back({{*begin + mark, *end + mark}, edit.text});
  }
  return edits;
}

}  // namespace metamorphic
