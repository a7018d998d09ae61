#include "drivers/readers/fix_reader.hpp"

#include <algorithm>
#include <charconv>
#include <optional>
#include <utility>

namespace metamorphic {
namespace {

std::optional<RecordedEdit> read_edit(const ReportFormat& report, const FixFormat& format,
                                      const json_paths::Trail& edit) {
  const auto field = [&](const char* name) {
    const auto path = format.fields.find(name);
    return path == format.fields.end() ? std::string() : json_paths::value_at(edit, path->second);
  };
  const auto number = [&](const char* name, int base) -> std::optional<std::uint32_t> {
    const std::string digits = field(name);
    std::int32_t value = -1;
    std::from_chars(digits.data(), digits.data() + digits.size(), value);
    return value < base ? std::nullopt : std::optional(static_cast<std::uint32_t>(value - base));
  };
  const auto from_one = [&](const char* name, int base) {
    const std::optional<std::uint32_t> value = number(name, base);
    return value ? *value + 1 : 0;
  };
  RecordedEdit result{
      .place = {from_one("line", report.line_base), from_one("column", report.column_base)},
      .end = {from_one("end-line", report.line_base), from_one("end-column", report.column_base)},
      .unit = report.column_unit.value_or(ColumnUnit::bytes),
      .text = field("text")};
  if (result.end.line == 0) result.end.line = result.place.line;
  if (result.end.column != 0 && report.end_is_inclusive) ++result.end.column;
  if (result.place.line != 0) return result;
  std::optional<std::uint32_t> offset = number("offset", 0);
  std::uint32_t length = number("length", 0).value_or(0);
  if (!offset) {
    offset = number("byte-offset", 0);
    length = number("byte-length", 0).value_or(0);
    result.unit = ColumnUnit::bytes;
  }
  if (!offset) return std::nullopt;
  result.offsets = {*offset, number("end-offset", 0).value_or(*offset + length)};
  return result;
}

}  // namespace

std::vector<RecordedFix> read_fixes(const ReportFormat& report, const FixFormat& format,
                                    const json_paths::Trail& record,
                                    const std::function<bool(const json_paths::Trail&)>& fits) {
  std::vector<RecordedFix> fixes;
  json_paths::visit_from(record, format.path, [&](const json_paths::Trail& own) {
    const auto has_any = [&](const std::map<std::string, std::string>& marks) {
      return std::ranges::any_of(
          marks, [&](const auto& mark) { return json_paths::value_at(own, mark.first) == mark.second; });
    };
    RecordedFix fix{.is_safe = format.may_be_safe && !format.are_alternatives && !has_any(format.unsafe),
                    .is_alternative = format.are_alternatives};
    bool is_whole = !has_any(format.skip) && (!fits || fits(own));
    const bool has_edits = json_paths::visit_from(own, format.edits, [&](const json_paths::Trail& entry) {
      std::optional<RecordedEdit> edit = read_edit(report, format, entry);
      edit ? fix.edits.push_back(std::move(*edit)) : void(is_whole = false);
    });
    if (has_edits && is_whole && !fix.edits.empty()) fixes.push_back(std::move(fix));
  });
  return fixes;
}

}  // namespace metamorphic
