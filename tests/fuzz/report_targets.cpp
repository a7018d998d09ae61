#include <optional>
#include <stdexcept>
#include <utility>

#include "drivers/configuration.hpp"
#include "drivers/readers/report.hpp"
#include "drivers/text.hpp"
#include "drivers/worker/protocol.hpp"
#include "tests/fuzz/targets.hpp"

namespace metamorphic::testing {
namespace {

/// Those of the built-in profiles, none of which reads SARIF.
std::vector<ReportFormat> formats_in(Syntax syntax) {
  std::vector<ReportFormat> formats;
  if (syntax == Syntax::sarif) formats.emplace_back();
  for (const Profile& profile : load_configuration(std::nullopt).profiles) {
    if (syntax != Syntax::sarif && profile.report.syntax == syntax) formats.push_back(profile.report);
    if (profile.rejections && profile.rejections->syntax == syntax) formats.push_back(*profile.rejections);
  }
  return formats;
}

bool holds_records(const Reading& reading) {
  for (const Record& record : reading.records) {
    // The message stands in for the line of source.
    const std::uint32_t column = byte_column(record.message, record.place.column, ColumnUnit::utf16);
    if (column > record.message.size() + 1) throw std::logic_error("a column lies beyond its line");
  }
  return reading.fault.empty() && !reading.records.empty();
}

FuzzTarget reader_target(std::string name, Syntax syntax) {
  return {std::move(name), [formats = formats_in(syntax)](std::string_view text) {
            bool is_read = false;
            for (const ReportFormat& format : formats) is_read |= holds_records(read_report(format, text));
            return is_read;
          }};
}

bool accepts_reply(std::string_view text) {
  for (const std::string_view line : split(text, '\n')) {
    is_greeting(line);
    ends_reply(line);
  }
  return holds_records(read_reply(text, {"a.c", "b.c"}));
}

}  // namespace

std::vector<FuzzTarget> report_targets() {
  return {reader_target("sarif", Syntax::sarif),           reader_target("json", Syntax::json),
          reader_target("json-lines", Syntax::json_lines), reader_target("xml", Syntax::xml),
          reader_target("lines", Syntax::lines),           {"worker", accepts_reply}};
}

}  // namespace metamorphic::testing
