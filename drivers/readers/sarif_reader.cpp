// The numbers in comments are sections of SARIF 2.1.0.

#include <charconv>

#include <fmt/core.h>

#include "drivers/readers/fix_reader.hpp"
#include "drivers/readers/json_paths.hpp"
#include "drivers/readers/report.hpp"
#include "drivers/text.hpp"

namespace metamorphic {
namespace sarif {
namespace {

using json_paths::Trail;
using json_paths::value_at;
using json_paths::visit_from;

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

/// The file of the artifact location at `path` in a record. It may point into the run's table of files, and
/// start from a chain of named folders (3.4).
std::string file_at(const Trail& run, const Trail& record, const std::string& path) {
  std::string uri = value_at(record, path + "/uri");
  std::string base = value_at(record, path + "/uriBaseId");
  if (uri.empty()) {
    const std::string artifact = fmt::format("artifacts/{}/location", value_at(record, path + "/index"));
    uri = value_at(run, artifact + "/uri");
    base = value_at(run, artifact + "/uriBaseId");
  }
  // The limit ends a cycle.
  for (int depth = 0; depth < 16 && !base.empty() && !uri.starts_with("file:") && !uri.starts_with('/');
       ++depth) {
    const std::string folder = value_at(run, fmt::format("originalUriBaseIds/{}/uri", base));
    uri.insert(0, folder.empty() || folder.ends_with('/') ? folder : folder + "/");
    base = value_at(run, fmt::format("originalUriBaseIds/{}/uriBaseId", base));
  }
  return path_of_uri(uri);
}

/// Where in the run the descriptor lies that `reference` in a record points to, by index or by id (3.52).
/// `list` is `rules` or `notifications`.
std::string descriptor_of(const Trail& run, const Trail& record, const std::string& reference,
                          std::string_view list) {
  const std::string extension = value_at(record, reference + "/toolComponent/index");
  const std::string table =
      fmt::format("tool/{}/{}", extension.empty() ? "driver" : "extensions/" + extension, list);
  std::string index = value_at(record, reference + "/index|ruleIndex");
  if (index.empty() || index == "-1") {
    const std::string id = value_at(record, reference + "/id|ruleId");
    index = "none";
    std::size_t position = 0;
    visit_from(run, table + "/*", [&](const Trail& descriptor) {
      if (value_at(descriptor, "id") == id) index = std::to_string(position);
      ++position;
    });
  }
  return table + "/" + index;
}

/// The text may stand in the descriptor, with the record's arguments to fill in (3.11).
std::string message_of(const Trail& run, const Trail& record, const std::string& reference,
                       std::string_view list) {
  std::string text = value_at(record, "message/text");
  if (text.empty()) {
    text = value_at(run,
                    fmt::format("{0}/messageStrings/{1}/text|tool/driver/globalMessageStrings/{1}/text",
                                descriptor_of(run, record, reference, list), value_at(record, "message/id")));
  }
  const JsonValue* arguments = json_paths::child(json_paths::child(record.back(), "message"), "arguments");
  // Each pass may multiply the text, so a long one is left as it is.
  for (std::size_t index = 0;
       arguments != nullptr && index < arguments->children.size() && text.size() < 4096; ++index) {
    const std::string argument = value_at(record, fmt::format("message/arguments/{}", index));
    text = replace_all(text, fmt::format("{{{}}}", index), argument.substr(0, 1024));
  }
  return text;
}

/// Only those that change the result's own file, and no other, with text (3.55 to 3.57).
std::vector<RecordedFix> fixes_of(const ReportFormat& format, const Trail& run, const Trail& result,
                                  const std::string& file) {
  FixFormat paths = format.fixes.front();
  paths.path = "fixes/*";
  paths.edits = "artifactChanges/0/replacements/*";
  paths.fields = {{"text", "insertedContent/text"},           {"line", "deletedRegion/startLine"},
                  {"column", "deletedRegion/startColumn"},    {"end-line", "deletedRegion/endLine"},
                  {"end-column", "deletedRegion/endColumn"},  {"offset", "deletedRegion/charOffset"},
                  {"length", "deletedRegion/charLength"},     {"byte-offset", "deletedRegion/byteOffset"},
                  {"byte-length", "deletedRegion/byteLength"}};
  return read_fixes(format, paths, result, [&](const Trail& fix) {
    bool is_text = true;
    visit_from(fix, paths.edits, [&](const Trail& edit) {
      is_text = is_text && (value_at(edit, "insertedContent/binary").empty() ||
                            !value_at(edit, "insertedContent/text").empty());
    });
    return is_text && json_paths::child(json_paths::child(fix.back(), "artifactChanges"), "1") == nullptr &&
           file_at(run, fix, "artifactChanges/0/artifactLocation") == file;
  });
}

void add_result(Reading& reading, const ReportFormat& format, const Trail& run, const Trail& result) {
  // These say that there is no such problem (3.27.9, 3.27.24). One that is suppressed was still found, and
  // counts, since a rewrite may move code away from the comment that suppresses it.
  const std::string kind = value_at(result, "kind");
  if (kind == "pass" || kind == "notApplicable" || value_at(result, "baselineState") == "absent") return;
  const std::size_t before = reading.records.size();
  add_record(reading, format, [&](const std::string& path) { return value_at(result, path); });
  if (reading.records.size() == before) return;
  Record& record = reading.records.back();
  if (record.code.empty()) record.code = value_at(run, descriptor_of(run, result, "rule", "rules") + "/id");
  record.message = message_of(run, result, "rule", "rules");
  record.file = file_at(run, result, "locations/0/physicalLocation/artifactLocation");
  if (record.file.empty()) record.file = file_at(run, result, "analysisTarget");
  if (!format.fixes.empty()) record.fixes = fixes_of(format, run, result, record.file);
}

/// Its own, or else that which the invocation or the tool gives its descriptor (3.58.6).
std::string level_of(const Trail& run, const Trail& invocation, const Trail& notification) {
  std::string level = value_at(notification, "level");
  if (!level.empty()) return level;
  const std::string descriptor = descriptor_of(run, notification, "descriptor", "notifications");
  if (descriptor.ends_with("/none")) return "warning";
  visit_from(invocation, "notificationConfigurationOverrides/*", [&](const Trail& entry) {
    if (descriptor_of(run, entry, "descriptor", "notifications") == descriptor)
      level = value_at(entry, "configuration/level");
  });
  return level.empty() ? value_at(run, descriptor + "/defaultConfiguration/level") : level;
}

std::string describe_notification(const Trail& run, const Trail& notification) {
  std::string text;
  for (const std::string& part :
       {value_at(notification, "associatedRule/id"),
        message_of(run, notification, "descriptor", "notifications"),
        value_at(notification, "exception/kind"), value_at(notification, "exception/message")}) {
    if (!part.empty()) text += fmt::format(": {:.300}", part.substr(0, part.find('\n')));
  }
  return text;
}

/// Why the invocation failed, or nothing. A notification of level `error` fails all of it (3.20.21, 3.20.22).
std::string failure_of(const Trail& run, const Trail& invocation) {
  bool has_failed = value_at(invocation, "executionSuccessful") == "false";
  std::string error;
  std::string remark;
  for (const char* list : {"toolExecutionNotifications/*", "toolConfigurationNotifications/*"}) {
    visit_from(invocation, list, [&](const Trail& notification) {
      const bool is_error = level_of(run, invocation, notification) == "error";
      has_failed = has_failed || is_error;
      if (std::string& said = is_error ? error : remark; said.empty())
        said = describe_notification(run, notification);
    });
  }
  return has_failed ? "it says that the run failed" + (error.empty() ? remark : error) : "";
}

void read_run(Reading& reading, ReportFormat format, const Trail& run) {
  const std::string region = "locations/0/physicalLocation/region/";
  format.fields = {{"code", "ruleId|rule/id"},
                   {"line", region + "startLine"},
                   {"column", region + "startColumn"},
                   {"end-line", region + "endLine"},
                   {"end-column", region + "endColumn"}};
  if (!format.column_unit) {
    const bool code_points = value_at(run, "columnKind") == "unicodeCodePoints";
    format.column_unit = code_points ? ColumnUnit::code_points : ColumnUnit::utf16;
  }
  // A run without the array of results, even an empty one, did not get as far as analysing (3.14.23).
  if (!visit_from(run, "results/*", [&](const Trail& result) { add_result(reading, format, run, result); }))
    reading.fault = "a run in it has no list of results";
  visit_from(run, "externalPropertyFileReferences/results/*",
             [&](const Trail&) { reading.fault = "some of its results are in another file"; });
  visit_from(run, "invocations/*", [&](const Trail& invocation) {
    if (std::string failure = failure_of(run, invocation); !failure.empty())
      reading.fault = std::move(failure);
  });
}

}  // namespace
}  // namespace sarif

Reading read_sarif(const ReportFormat& format, std::string_view text) {
  Reading reading;
  bool has_run = false;
  const std::string malformed =
      json_paths::visit_documents(text, "runs/*", [&](const json_paths::Trail& run) {
        has_run = true;
        sarif::read_run(reading, format, run);
      });
  if (!has_run) reading.fault = "it holds no run";
  if (!malformed.empty()) reading.fault = malformed;
  return reading;
}

}  // namespace metamorphic
