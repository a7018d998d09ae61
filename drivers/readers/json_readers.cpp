// JSON and JSON lines.

#include <algorithm>
#include <iterator>

#include "drivers/readers/fix_reader.hpp"
#include "drivers/readers/json_paths.hpp"
#include "drivers/readers/report.hpp"

namespace metamorphic {

Reading read_json(const ReportFormat& format, std::string_view text) {
  if (format.syntax == Syntax::json && text.find_first_not_of(" \t\r\n") == std::string_view::npos)
    return {.fault = "it is empty"};
  Reading reading;
  reading.fault = json_paths::visit_documents(text, format.records, [&](const json_paths::Trail& record) {
    const std::size_t before = reading.records.size();
    add_record(reading, format, [&](const std::string& path) { return json_paths::value_at(record, path); });
    if (reading.records.size() == before) return;
    for (const FixFormat& fixes : format.fixes)
      std::ranges::move(read_fixes(format, fixes, record), std::back_inserter(reading.records.back().fixes));
  });
  return reading;
}

}  // namespace metamorphic
