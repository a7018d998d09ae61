#include "cli/init/report_guess.hpp"

#include <algorithm>
#include <iterator>
#include <tuple>

#include "core/support/errors.hpp"
#include "core/support/pattern.hpp"
#include "drivers/text.hpp"

namespace metamorphic {
namespace {

/// A severity in the place of a code would make all rules one.
bool looks_like_code(const std::string& word) {
  static const Pattern other(
      R"((?i)^(|\d|fatal|error|warning|warn|note|info|hint|style|low|medium|high)$|\s)");
  return !other.found_in(word);
}

std::vector<ReportFormat> line_formats() {
  std::vector<ReportFormat> formats;
  for (const char* place : {R"(^(?P<file>.+?):(?P<line>\d+)(?::(?P<column>\d+))?:?\s+)",
                            R"(^(?P<file>.+?)\((?P<line>\d+)(?:,(?P<column>\d+))?\):\s+)"}) {
    for (const char* rest : {
             R"((?:(?i:error|warning|note|info):? )?(?P<code>[A-Z]+\d+):? (?P<message>.*))",
             R"((?P<message>.*?)\s+\[(?P<code>[^\]\s]+)\](?: \[\d\])?$)",
             R"((?:(?i:error|warning|note|info):? ?)?\[(?P<code>[^\]\s]+)\]:? (?P<message>.*))",
             R"((?P<message>.*?)\s+\((?P<code>[\w@/.-]+)\)$)",
             R"((?P<code>[\w@/.-]+):\s+(?P<message>.*))",
         })
      formats.push_back({.syntax = Syntax::lines, .pattern = std::string(place) + rest});
  }
  return formats;
}

/// The path whose end has the earliest of the names. Among equals, the nearest to the record.
std::string path_named(const RecordShapes::mapped_type& fields, const std::vector<std::string>& names) {
  static const Pattern of_an_end(R"((?i)(^|[/@])end|(^|/)(fix|suggestions|related\w*)/)");
  for (const std::string& name : names) {
    const Pattern ending("(?i)(^|[/@])(" + name + ")$");
    std::string best;
    for (const auto& [path, value] : fields) {
      if (!ending.found_in(path) || of_an_end.found_in(path)) continue;
      if (best.empty() || std::ranges::count(path, '/') < std::ranges::count(best, '/')) best = path;
    }
    if (!best.empty()) return best;
  }
  return "";
}

ReportFormat format_for(Syntax syntax, const std::string& records, const RecordShapes::mapped_type& fields,
                        const IsFile& is_file) {
  RecordShapes::mapped_type files;
  RecordShapes::mapped_type codes;
  for (const auto& field : fields) {
    if (is_file(field.second)) {
      files.insert(field);
    } else if (looks_like_code(field.second)) {
      codes.insert(field);
    }
  }
  ReportFormat format{.syntax = syntax, .records = records};
  format.fields = {
      {"file", path_named(files, {"file([_-]?(name|path))?|path", ".*"})},
      {"line", path_named(fields, {"(start|begin)?[_-]?(line|row)([_-]?(no|num|number))?"})},
      {"column",
       path_named(fields, {"(start|begin)?[_-]?col(umn)?([_-]?(no|num|number|offset))?", "character"})},
      // In JSON a symbol is the name of a rule; beside an XML identifier it is a name in the code.
      {"code", path_named(codes, {"(rule|check|test)([_-]?(id|name))?", "@id", "symbol", "code(/value)?",
                                  "(message[_-]?)?id", "source|name|type"})},
      {"message", path_named(fields, {"message|msg", "(issue[_-]?)?text|description"})}};
  std::erase_if(format.fields, [](const auto& field) { return field.second.empty(); });
  return format;
}

std::vector<ReportFormat> formats_to_try(std::string_view text, const IsFile& is_file) {
  std::vector<ReportFormat> formats{{.syntax = Syntax::sarif}};
  for (const auto& [records, fields] : shapes_in_json(text, is_file)) {
    // An analyzer that prints a document for each diagnostic prints none for a clean file.
    formats.push_back(
        format_for(records.empty() ? Syntax::json_lines : Syntax::json, records, fields, is_file));
  }
  for (const auto& [records, fields] : shapes_in_xml(text))
    formats.push_back(format_for(Syntax::xml, records, fields, is_file));
  std::ranges::move(line_formats(), std::back_inserter(formats));
  return formats;
}

std::vector<Record> diagnostics_in(std::string_view text, ReportFormat& format, const IsFile& is_file) {
  try {
    prepare_format(format);
  } catch (const UsageError&) {
    // An element may have a name that XPath cannot spell.
    return {};
  }
  Reading reading = read_report(format, text);
  std::erase_if(reading.records, [&](const Record& record) {
    return !reading.fault.empty() || record.place.line == 0 || !looks_like_code(record.code) ||
           !is_file(record.file);
  });
  return std::move(reading.records);
}

/// A record that borrows its code from the one around it is a part of a diagnostic, such as a step of its
/// path. Among formats that read as much, the one with the longer path has a record for each diagnostic, and
/// not one for the first of each file.
auto merit_of(const ReportGuess& guess) {
  const ReportFormat& format = guess.format;
  const bool is_sarif = format.syntax == Syntax::sarif;
  const bool has_own_code = is_sarif || !format.fields.at("code").starts_with("../");
  return std::tuple(is_sarif, has_own_code, guess.records.size(), format.records.size());
}

}  // namespace

std::optional<ReportGuess> guess_report(std::string_view text, const IsFile& is_file) {
  text = without_byte_order_mark(text);
  std::optional<ReportGuess> best;
  for (ReportFormat& format : formats_to_try(text, is_file)) {
    std::vector<Record> records = diagnostics_in(text, format, is_file);
    if (records.empty()) continue;
    ReportGuess guess{std::move(format), std::move(records)};
    if (!best || merit_of(guess) > merit_of(*best)) best = std::move(guess);
  }
  return best;
}

}  // namespace metamorphic
