#include "drivers/readers/clang_export.hpp"

#include <charconv>
#include <limits>
#include <span>
#include <utility>

#include <yaml.h>

namespace metamorphic {
namespace {

/// What is missing, or of another type, is null or empty.
class YamlDocument {
 public:
  using Node = const yaml_node_t*;

  explicit YamlDocument(std::string_view text) {
    yaml_parser_t parser{};
    if (yaml_parser_initialize(&parser) == 0) return;
    yaml_parser_set_input_string(&parser, reinterpret_cast<const unsigned char*>(text.data()), text.size());
    is_loaded_ = yaml_parser_load(&parser, &document_) != 0;
    yaml_parser_delete(&parser);
  }
  YamlDocument(const YamlDocument&) = delete;
  YamlDocument& operator=(const YamlDocument&) = delete;
  ~YamlDocument() {
    if (is_loaded_) yaml_document_delete(&document_);
  }

  Node root() { return is_loaded_ ? yaml_document_get_root_node(&document_) : nullptr; }

  Node at(Node map, std::string_view key) {
    if (map == nullptr || map->type != YAML_MAPPING_NODE) return nullptr;
    for (const yaml_node_pair_t& pair :
         std::span(map->data.mapping.pairs.start, map->data.mapping.pairs.top)) {
      if (text_of(yaml_document_get_node(&document_, pair.key)) == key)
        return yaml_document_get_node(&document_, pair.value);
    }
    return nullptr;
  }

  std::vector<Node> list_at(Node map, std::string_view key) {
    const Node list = at(map, key);
    if (list == nullptr || list->type != YAML_SEQUENCE_NODE) return {};
    const std::span items(list->data.sequence.items.start, list->data.sequence.items.top);
    std::vector<Node> nodes;
    nodes.reserve(items.size());
    for (const yaml_node_item_t item : items) nodes.push_back(yaml_document_get_node(&document_, item));
    return nodes;
  }

  std::string text_at(Node map, std::string_view key) { return std::string(text_of(at(map, key))); }

  /// Past the end of any seed, if there is no number.
  Offset offset_at(Node map, std::string_view key) {
    const std::string_view digits = text_of(at(map, key));
    std::int32_t number = std::numeric_limits<std::int32_t>::max();
    std::from_chars(digits.data(), digits.data() + digits.size(), number);
    return static_cast<Offset>(number);
  }

 private:
  static std::string_view text_of(Node node) {
    if (node == nullptr || node->type != YAML_SCALAR_NODE) return "";
    return {reinterpret_cast<const char*>(node->data.scalar.value), node->data.scalar.length};
  }

  yaml_document_t document_{};
  bool is_loaded_ = false;
};

std::vector<ExportedEdit> replacements_of(YamlDocument& yaml, YamlDocument::Node message) {
  const std::vector<YamlDocument::Node> entries = yaml.list_at(message, "Replacements");
  std::vector<ExportedEdit> edits;
  edits.reserve(entries.size());
  for (const YamlDocument::Node entry : entries) {
    const Offset begin = yaml.offset_at(entry, "Offset");
    edits.push_back(
        {yaml.text_at(entry, "FilePath"),
         {{begin, begin + yaml.offset_at(entry, "Length")}, yaml.text_at(entry, "ReplacementText")}});
  }
  return edits;
}

}  // namespace

std::vector<ExportedDiagnostic> read_clang_export(std::string_view text) {
  YamlDocument yaml(text);
  const std::vector<YamlDocument::Node> entries = yaml.list_at(yaml.root(), "Diagnostics");
  std::vector<ExportedDiagnostic> diagnostics;
  diagnostics.reserve(entries.size());
  for (const YamlDocument::Node entry : entries) {
    const YamlDocument::Node message = yaml.at(entry, "DiagnosticMessage");
    ExportedDiagnostic one{.code = yaml.text_at(entry, "DiagnosticName"),
                           .file = yaml.text_at(message, "FilePath"),
                           .offset = yaml.offset_at(message, "FileOffset"),
                           .fix = replacements_of(yaml, message)};
    for (const YamlDocument::Node note : yaml.list_at(entry, "Notes")) {
      const std::string said = yaml.text_at(note, "Message");
      if (said.starts_with("this fix will not be applied") || said.starts_with("cannot apply fix-it"))
        one.is_overlapped = true;
      if (std::vector<ExportedEdit> edits = replacements_of(yaml, note); !edits.empty())
        one.fixes_of_notes.push_back(std::move(edits));
    }
    diagnostics.push_back(std::move(one));
  }
  return diagnostics;
}

}  // namespace metamorphic
