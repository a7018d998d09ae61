#include "cli/init/calibration.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <map>
#include <set>
#include <tuple>

#include <fmt/format.h>

#include "core/support/pattern.hpp"
#include "core/syntax/lines.hpp"
#include "drivers/text.hpp"

namespace metamorphic {
namespace {

constexpr std::string_view place_of_rejection = R"(^(?P<file>.+?)[:(](?P<line>\d+)[\d:,)]*\s+)";

/// With a blank line before each line, line N becomes line 2N. If the analyzer counts from 1, a trial reads
/// these as N + 1 and 2N + 1, and otherwise as they are.
bool counts_lines_from_zero(const std::vector<std::string>& command, const AnalyzerTrial& trial) {
  std::map<const Sample*, Sample> spaced;
  std::vector<const Sample*> samples;
  std::set<std::tuple<const Sample*, std::string, std::uint32_t>> first_seen;
  for (const auto& [sample, record] : trial.diagnostics) {
    const auto [entry, is_new] = spaced.try_emplace(sample, *sample);
    if (is_new) {
      // A line that a backslash continues cannot be parted from the next, and then gives no vote.
      entry->second.text = "\n" + replace_all(without_byte_order_mark(sample->text), "\n", "\n\n");
      samples.push_back(&entry->second);
    }
    first_seen.emplace(&entry->second, record.code, record.place.line);
  }
  int lead = 0;
  for (const auto& [sample, record] : try_command(command, samples, &trial).diagnostics) {
    const std::uint32_t line = record.place.line;
    // One that stays at the top is about the whole file.
    if (line <= 2 && first_seen.contains({sample, record.code, line})) continue;
    if (first_seen.contains({sample, record.code, (line + 1) / 2})) lead += line % 2 == 0 ? 1 : -1;
  }
  return lead > 0;
}

bool starts_token(std::string_view line, std::uint32_t column) {
  const auto is_word = [](unsigned char byte) { return std::isalnum(byte) != 0 || byte == '_'; };
  if (column == 0 || column > line.size() || std::isspace(static_cast<unsigned char>(line[column - 1])) != 0)
    return false;
  return column == 1 || !is_word(line[column - 1]) || !is_word(line[column - 2]);
}

/// How many of the diagnostics start at a token, if their columns count this way.
std::ptrdiff_t fit_of(const AnalyzerTrial& trial, int base, ColumnUnit unit) {
  return std::ranges::count_if(trial.diagnostics, [&](const AnalyzerTrial::Reported& reported) {
    const std::string_view text = without_byte_order_mark(reported.sample->text);
    const Place place = reported.record.place;
    const std::string_view line = Lines(text).span_of(place.line).of(text);
    return place.column > 0 && starts_token(line, byte_column(line, place.column - base, unit));
  });
}

void calibrate_columns(AnalyzerTrial& trial) {
  ReportFormat& format = trial.format;
  format.column_base = format.line_base;
  // SARIF says how it counts.
  if (format.syntax == Syntax::sarif) return;
  const auto column = format.fields.find("column");
  if (column == format.fields.end()) return;
  // So the Language Server Protocol calls a column, and it counts UTF-16.
  if (column->second.ends_with("character")) format.column_unit = ColumnUnit::utf16;
  std::ptrdiff_t best = fit_of(trial, format.column_base, format.column_unit.value_or(ColumnUnit::bytes));
  for (const ColumnUnit unit :
       {format.column_unit.value_or(ColumnUnit::bytes), ColumnUnit::code_points, ColumnUnit::utf16}) {
    for (const int base : {1, 0}) {
      const std::ptrdiff_t fit = fit_of(trial, base, unit);
      if (fit <= best) continue;
      best = fit;
      format.column_base = base;
      format.column_unit = unit;
    }
  }
}

/// The first words of each line with a place that speaks of syntax, as `invalid-syntax` or `Failed to parse`.
std::set<std::string> openings_of_syntax_errors(const AnalyzerTrial& run) {
  ReportFormat format{
      .syntax = Syntax::lines,
      .pattern = std::string(place_of_rejection) + R"((?P<message>[\w :-]*?(?i:pars(?:e|ing)|syntax)))"};
  prepare_format(format);
  std::set<std::string> openings;
  for (const Record& record : read_report(format, run.process.out + "\n" + run.process.err).records)
    openings.insert(record.message);
  return openings;
}

}  // namespace

void calibrate_places(const std::vector<std::string>& command, AnalyzerTrial& trial) {
  ReportFormat& format = trial.format;
  format.line_base = counts_lines_from_zero(command, trial) ? 0 : 1;
  for (auto& [sample, record] : trial.diagnostics) record.place.line -= format.line_base;
  std::erase_if(trial.diagnostics, [](const auto& reported) { return reported.record.place.line == 0; });
  calibrate_columns(trial);
  for (auto& [sample, record] : trial.diagnostics) {
    if (record.place.column > 0) record.place.column -= format.column_base;
  }
}

Rejections rejections_of(const std::vector<std::string>& command, const AnalyzerTrial& trial) {
  static const Pattern of_parsing("(?i)pars(e|ing)|syntax");
  Sample sample = *trial.diagnostics.front().sample;
  const std::string whole(without_byte_order_mark(sample.text));
  // They have nothing in common but that no parser takes them.
  const std::array<std::string, 3> broken{"f(= {\n", "]\n" + whole,
                                          whole + (whole.ends_with('\n') ? ")\n" : "\n)\n")};
  std::set<std::string> codes;
  std::map<std::string, std::set<const std::string*>> seen_in;
  std::set<std::string> openings;
  for (const std::string& text : broken) {
    sample.text = text;
    const AnalyzerTrial run = try_command(command, {&sample}, &trial);
    openings.merge(openings_of_syntax_errors(run));
    for (const auto& [file, record] : run.diagnostics) {
      if (of_parsing.found_in(record.code) || of_parsing.found_in(record.message)) codes.insert(record.code);
      seen_in[record.code].insert(&text);
    }
  }
  for (const auto& reported : trial.diagnostics) seen_in.erase(reported.record.code);
  for (const auto& [code, texts] : seen_in) {
    if (texts.size() == broken.size()) codes.insert(code);
  }
  if (!codes.empty() || openings.empty()) return {{codes.begin(), codes.end()}};
  return {.format = ReportFormat{.syntax = Syntax::lines,
                                 .pattern = fmt::format("{}(?P<message>(?:{}).*)", place_of_rejection,
                                                        fmt::join(openings, "|"))}};
}

}  // namespace metamorphic
