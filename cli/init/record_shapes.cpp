#include "cli/init/record_shapes.hpp"

#include <sstream>

#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include "drivers/readers/limits.hpp"

namespace metamorphic {
namespace {

using Fields = RecordShapes::mapped_type;

/// How deep records are sought in a document, and fields in a record.
constexpr int max_record_depth = 6;
constexpr int max_field_depth = 4;

void add_fields(Fields& fields, const nlohmann::json& value, const std::string& path, int depth) {
  if (value.is_primitive() && !value.is_null())
    fields.try_emplace(path, value.is_string() ? value.get<std::string>() : value.dump());
  if (!value.is_structured() || depth == 0) return;
  const std::string prefix = path.empty() || path.ends_with('/') ? path : path + "/";
  for (const auto& entry : value.items()) {
    add_fields(fields, entry.value(), prefix + entry.key(), depth - 1);
    if (value.is_array()) break;
  }
}

class JsonShapes {
 public:
  explicit JsonShapes(const IsFile& is_file) : is_file_(is_file) {}

  /// `outer` has the fields of the element that the last `*` of the path stands for.
  void add(const nlohmann::json& value, const std::string& path, Fields outer, int depth) {
    if (!value.is_structured() || depth == 0) return;
    if (value.is_object() && (path.empty() || path.ends_with('*'))) {
      add_fields(shapes[path], value, "", max_field_depth);
      shapes[path].insert(outer.begin(), outer.end());
      outer.clear();
      add_fields(outer, value, "../", 1);
    }
    const std::string prefix = path.empty() ? "" : path + "/";
    for (const auto& entry : value.items())
      add(entry.value(), prefix + (value.is_array() || is_file_(entry.key()) ? "*" : entry.key()), outer,
          depth - 1);
  }

  RecordShapes shapes;

 private:
  const IsFile& is_file_;
};

void add_fields(Fields& fields, const pugi::xml_node& element, const std::string& prefix, int depth) {
  for (const pugi::xml_attribute& attribute : element.attributes())
    fields.try_emplace(prefix + "@" + attribute.name(), attribute.value());
  if (depth == 0) return;
  for (const pugi::xml_node& child : element.children()) {
    if (child.type() != pugi::node_element) continue;
    fields.try_emplace(prefix + child.name(), child.child_value());
    add_fields(fields, child, prefix + child.name() + "/", depth - 1);
  }
}

void add_elements(RecordShapes& shapes, const pugi::xml_node& parent, const std::string& path, int depth) {
  if (depth == 0) return;
  for (const pugi::xml_node& element : parent.children()) {
    if (element.type() != pugi::node_element) continue;
    const std::string own = path + "/" + element.name();
    add_fields(shapes[own], element, "", 1);
    add_fields(shapes[own], parent, "../", 0);
    add_elements(shapes, element, own, depth - 1);
  }
}

}  // namespace

RecordShapes shapes_in_json(std::string_view text, const IsFile& is_file) {
  if (!excess_of(Syntax::json, text).empty()) return {};
  JsonShapes found(is_file);
  std::istringstream stream{std::string(text)};
  try {
    for (nlohmann::json document; !(stream >> std::ws).eof();) {
      stream >> document;
      found.add(document, "", {}, max_record_depth);
    }
  } catch (const nlohmann::json::exception&) {
    return {};
  }
  return std::move(found.shapes);
}

RecordShapes shapes_in_xml(std::string_view text) {
  RecordShapes shapes;
  pugi::xml_document document;
  if (excess_of(Syntax::xml, text).empty() && document.load_buffer(text.data(), text.size()))
    add_elements(shapes, document, "", max_record_depth);
  return shapes;
}

}  // namespace metamorphic
