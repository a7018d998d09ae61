// Finds what holds for the whole file and needs no names: its mode, its strings and properties, and the names
// that JSDoc and the comments of tools refer to.

#include "languages/common/escapes.hpp"
#include "languages/javascript/unit.hpp"

namespace metamorphic::javascript {
namespace {

void find_mode(Unit& unit) {
  unit.is_module = unit.file_name.ends_with(".mjs") || unit.file_name.ends_with(".mts");
  bool in_prologue = true;
  for (const Node statement : unit.tree.root().children()) {
    if (statement.is("hash_bang_line"_k)) continue;
    unit.is_module |= statement.is("import_statement"_k, "export_statement"_k);
    const Node first = statement.first_child();
    in_prologue &= statement.is("expression_statement"_k) && first.is("string"_k);
    unit.is_strict |= in_prologue && first.text().substr(1, first.text().size() - 2) == "use strict";
  }
  unit.is_strict |= unit.is_module;
}

bool is_sum(Node node) {
  return node.is("binary_expression"_k) && operator_of(node) == "+"_k;
}

void note_value(Unit& unit, Node string, std::string_view value) {
  unit.string_by_node.emplace(string.index(), value);
  unit.strings.insert(value);
  add_names(unit.words_in_strings, value);
  if (!value.empty() && (string.field() == "index"_f || string.parent().is("pair_pattern"_k)))
    unit.properties.insert(value);
}

void note_string(Unit& unit, Node string) {
  std::string_view value = string.text().substr(1, string.text().size() - 2);
  if (value.find('\\') != std::string_view::npos)
    value = unit.spellings->emplace_back(with_escapes_read(value));
  note_value(unit, string, value);
}

/// `"to" + "String"`
void note_joined_strings(Unit& unit, Node sum) {
  std::string value;
  for (std::vector<Node> parts{sum}; !parts.empty();) {
    const Node part = unwrapped(parts.back());
    parts.pop_back();
    if (is_sum(part)) {
      parts.insert(parts.end(), {part.child("right"_f), part.child("left"_f)});
    } else if (part.is("string"_k)) {
      value += with_escapes_read(part.text().substr(1, part.text().size() - 2));
    } else {
      return;
    }
  }
  note_value(unit, sum, unit.spellings->emplace_back(std::move(value)));
}

void note_words(Unit& unit, Node node) {
  if (node.is("string"_k, "template_string"_k) && node.span().size() > 1 &&
      !node.child_of_kind("template_substitution"_k))
    note_string(unit, node);
  if (is_sum(node) && !is_sum(wrapped(node).parent())) note_joined_strings(unit, node);
  if (node.is("property_identifier"_k, "shorthand_property_identifier_pattern"_k))
    unit.properties.insert(node.text());
  if (node.is("undefined"_k) && access_of(node) == Access::declare) unit.hides_undefined = true;
  if (node.is("string_fragment"_k)) add_names(unit.words_in_strings, node.text());
  // The parts of `namespace a.b` are declarations, and `import x = a.b` looks past variables.
  if (node.is("import_alias"_k) || (node.field() == "name"_f && is_namespace(node.parent())))
    add_names(unit.contested, node.text());
}

/// Reads one tag, from after its `@` up to the next: `param {Type} name and prose`.
void read_tag(Unit& unit, std::string_view text) {
  static const WordSet for_parameters("param arg argument");
  static const WordSet with_a_name(
      "typedef callback template jsx jsxFrag link linkcode linkplain see type extends");
  std::vector<std::string_view> outside_braces;
  int depth = 0;
  const char* scanned = text.data();
  for (const std::string_view word : names_in(text)) {
    for (; scanned != word.data(); ++scanned) {
      if (*scanned == '{') ++depth;
      if (*scanned == '}' && depth > 0) --depth;
    }
    if (depth > 0 || text.starts_with("import")) {
      unit.implied.insert(word);
    } else {
      outside_braces.push_back(word);
    }
  }
  if (outside_braces.size() < 2) return;
  if (for_parameters.contains(outside_braces[0])) unit.documented_parameters.insert(outside_braces[1]);
  if (with_a_name.contains(outside_braces[0])) unit.implied.insert(outside_braces[1]);
}

void read_comment(Unit& unit, std::string_view text) {
  static const WordSet lists_of_names("global globals exported");
  unit.is_type_checked |= has_part(text, "@ts-check");
  if (!text.starts_with("/*")) return;
  const std::vector<std::string_view> words = names_in(text);
  if (!words.empty() && lists_of_names.contains(words[0]))
    unit.implied.insert(words.begin() + 1, words.end());
  for (std::size_t at = text.find('@'); at != std::string_view::npos;) {
    const std::size_t next = text.find('@', at + 1);
    read_tag(unit, text.substr(at + 1, std::min(next, text.size()) - at - 1));
    at = next;
  }
}

}  // namespace

void survey(Unit& unit) {
  find_mode(unit);
  unit.is_type_checked = unit.is_typescript;
  for (const Span comment : unit.tree.comments()) read_comment(unit, comment.of(unit.tree.text()));
  for (const Node node : unit.tree.root().descendants()) {
    note_words(unit, node);
    if (is_misread(unit.tree, node)) unit.misread.add(node);
    const bool is_name =
        node.is("identifier"_k, "type_identifier"_k, "statement_identifier"_k) || is_shorthand(node);
    if (is_name && has_part(node.text(), "\\")) unit.escaped_names.add(node);
  }
}

}  // namespace metamorphic::javascript
