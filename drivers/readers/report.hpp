#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/oracle/diagnostic.hpp"

namespace metamorphic {

enum class Syntax : std::uint8_t { sarif, json, json_lines, xml, lines };
enum class ColumnUnit : std::uint8_t { bytes, code_points, utf16 };

/// Where the fixes are in a record of JSON.
struct FixFormat {
  /// From the record to each fix.
  std::string path;
  /// From a fix to each of its edits. Empty if it is one itself.
  std::string edits;
  /// The path of each field inside an edit: `text`, and the four of a place and an end, or `offset` with
  /// `end-offset` or `length`.
  std::map<std::string, std::string> fields;
  /// A fix that has one of these values at its path is unsafe, or is not applied at all.
  std::map<std::string, std::string> unsafe;
  std::map<std::string, std::string> skip;
  bool are_alternatives = false;
  /// False where nothing says that any is safe.
  bool may_be_safe = true;
};

/// Where the diagnostics are in an analyzer's output. Paths are in the notation of the syntax.
struct ReportFormat {
  Syntax syntax = Syntax::sarif;
  /// For `lines`: an expression whose named groups are the fields.
  std::string pattern;
  std::string records;
  /// The path of each field inside a record. The keys are among `field_names()`, and
  /// the path of a group in a pattern is its name.
  std::map<std::string, std::string> fields;
  /// Records that have one of these values at its path are not diagnostics.
  std::map<std::string, std::string> skip;
  int line_base = 1;
  int column_base = 1;
  /// Whether the end column is that of the last character, and not the one after it.
  bool end_is_inclusive = false;
  /// If not set: what a SARIF report declares, and bytes in the other syntaxes.
  std::optional<ColumnUnit> column_unit;
  /// Empty unless fixes are to be read. SARIF has its own paths, and takes only `unsafe` and `skip`.
  std::vector<FixFormat> fixes;

  /// If not, a run takes one file.
  [[nodiscard]] bool names_files() const { return syntax == Syntax::sarif || fields.contains("file"); }
};

inline std::vector<std::string> field_names() {
  return {"file", "line", "column", "code", "message", "end-line", "end-column", "length", "id"};
}

/// One edit of a fix, as a report has it.
struct RecordedEdit {
  /// As those of a record. A column of 0 is the start of the line, and at the end the end of its text.
  Place place;
  Place end;
  /// Where there is no place: from the start of the file, which is 0.
  Span offsets;
  ColumnUnit unit = ColumnUnit::bytes;
  std::string text;
};

struct RecordedFix {
  std::vector<RecordedEdit> edits;
  bool is_safe = true;
  bool is_alternative = false;
};

/// One entry of a report, before it is known which file it belongs to. What is missing is empty or 0.
struct Record {
  std::string file;
  /// The column starts at 1, and counts `unit`.
  Place place;
  /// Like `place`, and exclusive.
  Place end;
  /// In bytes from `place`, for a report that gives no `end`.
  std::uint32_t length = 0;
  ColumnUnit unit = ColumnUnit::bytes;
  std::string code;
  std::string message;
  /// What the record itself says of its file. Its code may say worse.
  Outcome says = Outcome::analysed;
  /// Which of its rule's messages it is.
  std::string id;
  std::vector<RecordedFix> fixes;
};

struct Reading {
  /// Those before the fault, if there is one.
  std::vector<Record> records;
  /// Why the report cannot be trusted. Empty if it is whole.
  std::string fault;
  std::size_t skipped = 0;
};

Reading read_report(const ReportFormat& format, std::string_view text);

/// Takes the fields of a line pattern from its groups. Throws UsageError if a pattern or path is malformed.
void prepare_format(ReportFormat& format);

/// The column in bytes, from one in `unit`. Both start at 1, and 0 stays 0.
std::uint32_t byte_column(std::string_view line, std::uint32_t column, ColumnUnit unit);

// For the readers themselves.

/// Adds the record whose value at each path is given by `value_at`, unless the format skips it.
void add_record(Reading& reading, const ReportFormat& format,
                const std::function<std::string(const std::string&)>& value_at);
Reading read_json(const ReportFormat& format, std::string_view text);
Reading read_sarif(const ReportFormat& format, std::string_view text);
Reading read_xml(const ReportFormat& format, std::string_view text);
Reading read_lines(const ReportFormat& format, std::string_view text);
void check_xml_paths(const ReportFormat& format);
/// The named groups of a line pattern. Throws UsageError.
std::vector<std::string> groups_of(const std::string& pattern);

}  // namespace metamorphic
