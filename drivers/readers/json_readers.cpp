// JSON, JSON lines and SARIF. A path is keys and indices between slashes.

#include <charconv>
#include <sstream>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "drivers/readers/report.hpp"
#include "drivers/text.hpp"

namespace metamorphic {
namespace {

using Json = nlohmann::json;
/// The document, and the element that each `*` of the records' path stands for. The last is the record.
using Trail = std::vector<const Json*>;

const Json* child(const Json* parent, std::string_view step) {
  if (parent == nullptr) return nullptr;
  if (parent->is_array()) {
    std::size_t index = parent->size();
    std::from_chars(step.data(), step.data() + step.size(), index);
    if (step == "-1") index = parent->size() - 1;
    return index < parent->size() ? &(*parent)[index] : nullptr;
  }
  const auto found = parent->find(step);
  return found == parent->end() ? nullptr : &*found;
}

/// The first of the paths between bars that leads to a value. A leading `..` is the enclosing record.
std::string value_at(const Trail& trail, std::string_view paths) {
  for (std::string_view path : split(paths, '|')) {
    std::size_t level = trail.size() - 1;
    for (; path.starts_with("../") && level > 0; path.remove_prefix(3)) --level;
    const Json* value = trail[level];
    for (const std::string_view step : split(path, '/')) value = child(value, step);
    if (value == nullptr || value->is_null() || value->is_structured()) continue;
    return value->is_string() ? value->get<std::string>() : value->dump();
  }
  return "";
}

/// Visits what `path` leads to from `node`. False if the document has another shape.
bool visit(const Json* node, std::string_view path, Trail& trail,
           const std::function<void(const Trail&)>& on_record) {
  if (node == nullptr) return false;
  if (path.empty()) {
    if (!node->is_object()) return false;
    Trail whole = trail;
    if (whole.back() != node) whole.push_back(node);
    on_record(whole);
    return true;
  }
  const std::string_view step = path.substr(0, path.find('/'));
  path.remove_prefix(std::min(step.size() + 1, path.size()));
  if (step != "*") return visit(child(node, step), path, trail, on_record);
  if (!node->is_structured()) return false;
  for (const Json& element : *node) {
    trail.push_back(&element);
    const bool fits = visit(&element, path, trail, on_record);
    trail.pop_back();
    if (!fits) return false;
  }
  return true;
}

/// Visits the records of each document in `text`, and returns the fault, if any.
std::string visit_documents(std::string_view text, std::string_view records,
                            const std::function<void(const Trail&)>& on_record) {
  // The empty path is that of the whole document.
  const auto paths = records.empty() ? std::vector{records} : split(records, '|');
  std::istringstream stream{std::string(text)};
  while (!(stream >> std::ws).eof()) {
    Json document;
    try {
      stream >> document;
    } catch (const Json::exception&) {
      return "it is not JSON, or is cut short";
    }
    for (const std::string_view path : paths) {
      Trail trail{&document};
      if (!visit(&document, path, trail, on_record)) return fmt::format("it has no records at '{}'", path);
    }
  }
  return "";
}

bool is_blank(std::string_view text) {
  return text.find_first_not_of(" \t\r\n") == std::string_view::npos;
}

std::string path_of_uri(std::string_view uri) {
  for (const std::string_view scheme : {"file://localhost", "file://", "file:"}) {
    if (uri.starts_with(scheme)) uri.remove_prefix(scheme.size());
  }
  std::string path;
  while (!uri.empty()) {
    unsigned char byte = 0;
    const bool escaped = uri.size() >= 3 && uri[0] == '%' &&
                         std::from_chars(&uri[1], uri.data() + 3, byte, 16).ptr == uri.data() + 3;
    path += escaped ? static_cast<char>(byte) : uri[0];
    uri.remove_prefix(escaped ? 3 : 1);
  }
  return path;
}

/// `result` ends in a run and one of its results.
void add_sarif_result(Reading& reading, ReportFormat format, const Trail& result) {
  const std::string location = "locations/0/physicalLocation/";
  // A result may name its rule and its file, or point into the run's tables of them.
  format.fields = {{"code", fmt::format("ruleId|rule/id|../tool/driver/rules/{}/id",
                                        value_at(result, "ruleIndex|rule/index"))},
                   {"file", fmt::format("{}artifactLocation/uri|../artifacts/{}/location/uri", location,
                                        value_at(result, location + "artifactLocation/index"))},
                   {"line", location + "region/startLine"},
                   {"column", location + "region/startColumn"},
                   {"end-line", location + "region/endLine"},
                   {"end-column", location + "region/endColumn"},
                   {"message", "message/text"}};
  if (!format.column_unit) {
    const bool code_points = value_at(result, "../columnKind") == "unicodeCodePoints";
    format.column_unit = code_points ? ColumnUnit::code_points : ColumnUnit::utf16;
  }
  const std::string kind = value_at(result, "kind");
  if (kind == "pass" || kind == "notApplicable") return;
  add_record(reading, format, [&](const std::string& path) { return value_at(result, path); });
}

}  // namespace

Reading read_json(const ReportFormat& format, std::string_view text) {
  if (format.syntax == Syntax::json && is_blank(text)) return {.fault = "it is empty"};
  Reading reading;
  reading.fault = visit_documents(text, format.records, [&](const Trail& record) {
    add_record(reading, format, [&](const std::string& path) { return value_at(record, path); });
  });
  return reading;
}

Reading read_sarif(const ReportFormat& format, std::string_view text) {
  Reading reading;
  bool has_run = false;
  const std::string malformed = visit_documents(text, "runs/*", [&](Trail run) {
    has_run = true;
    const Json* node = run.back();
    visit(node, "invocations/*", run, [&](const Trail& invocation) {
      if (value_at(invocation, "executionSuccessful") == "false")
        reading.fault = "it says that the run failed";
    });
    // A run without the array of results, even an empty one, did not get as far as analysing.
    if (!visit(node, "results/*", run,
               [&](const Trail& result) { add_sarif_result(reading, format, result); })) {
      reading.fault = "a run in it has no list of results";
    }
  });
  if (!has_run) reading.fault = "it holds no run";
  if (!malformed.empty()) reading.fault = malformed;
  for (Record& record : reading.records) record.file = path_of_uri(record.file);
  return reading;
}

}  // namespace metamorphic
