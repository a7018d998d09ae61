#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

namespace metamorphic {

/// For each path that could be a report's `records`: the paths of the fields that its records have, each with
/// a value that it takes. Both are in the notation of ReportFormat.
using RecordShapes = std::map<std::string, std::map<std::string, std::string>>;

using IsFile = std::function<bool(const std::string&)>;

/// Of one or more documents. A key that names a file stands for any. Empty if the text is not JSON.
RecordShapes shapes_in_json(std::string_view text, const IsFile& is_file);
/// Empty if the text is not XML.
RecordShapes shapes_in_xml(std::string_view text);

}  // namespace metamorphic
