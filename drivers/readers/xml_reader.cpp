#include <fmt/core.h>
#include <pugixml.hpp>

#include "core/support/errors.hpp"
#include "drivers/readers/report.hpp"

namespace metamorphic {
namespace {

pugi::xpath_query compile(const std::string& path) {
  try {
    return pugi::xpath_query(path.c_str());
  } catch (const pugi::xpath_exception& error) {
    throw UsageError(fmt::format("bad XPath '{}': {}", path, error.what()));
  }
}

std::map<std::string, pugi::xpath_query> field_queries(const ReportFormat& format) {
  std::map<std::string, pugi::xpath_query> queries;
  for (const auto& [name, path] : format.fields) queries.emplace(path, compile(path));
  for (const auto& [path, value] : format.skip) queries.emplace(path, compile(path));
  return queries;
}

}  // namespace

void check_xml_paths(const ReportFormat& format) {
  if (format.records.empty() || compile(format.records).return_type() != pugi::xpath_type_node_set) {
    throw UsageError("the format 'xml' needs 'records', an XPath that selects elements");
  }
  field_queries(format);
}

Reading read_xml(const ReportFormat& format, std::string_view text) {
  pugi::xml_document document;
  if (const auto parsed = document.load_buffer(text.data(), text.size()); !parsed) {
    return {.fault = fmt::format("it is not XML ({})", parsed.description())};
  }
  const auto queries = field_queries(format);
  Reading reading;
  for (const pugi::xpath_node& record : document.select_nodes(compile(format.records))) {
    add_record(reading, format,
               [&](const std::string& path) { return queries.at(path).evaluate_string(record); });
  }
  return reading;
}

}  // namespace metamorphic
