// The words in strings, which may be names.

#include <algorithm>
#include <cctype>
#include <utility>

#include "languages/common/escapes.hpp"
#include "languages/python/unit.hpp"

namespace metamorphic::python {
namespace {

bool joins_strings(Node node) {
  return node.is("concatenated_string"_k, "parenthesized_expression"_k) ||
         (node.is("binary_operator"_k) && node.child("operator"_f).is("+"_k));
}

/// The character with this Unicode name, or a space if it is none of an ASCII identifier.
char character_named(std::string name) {
  static const std::vector<std::string_view> digits =
      words_in("zero one two three four five six seven eight nine");
  for (char& byte : name) byte = static_cast<char>(std::tolower(static_cast<unsigned char>(byte)));
  const std::string_view kind = std::string_view(name).substr(0, name.rfind(' '));
  const std::string_view last = std::string_view(name).substr(name.rfind(' ') + 1);
  if (kind == "latin small letter") return name.back();
  if (kind == "latin capital letter")
    return static_cast<char>(std::toupper(static_cast<unsigned char>(name.back())));
  if (kind == "digit") return static_cast<char>('0' + (std::ranges::find(digits, last) - digits.begin()));
  return name == "low line" ? '_' : ' ';
}

void append_content(std::string_view text, std::string& value) {
  constexpr std::string_view opener = "\\N{";
  for (std::size_t start = text.find(opener); start != std::string_view::npos; start = text.find(opener)) {
    value += with_escapes_read(text.substr(0, start));
    text.remove_prefix(start + opener.size());
    const std::string_view name = text.substr(0, text.find('}'));
    value += character_named(std::string(name));
    text.remove_prefix(std::min(name.size() + 1, text.size()));
  }
  value += with_escapes_read(text);
}

/// What is not constant stands as a space.
void append_value(Node node, std::string& value) {
  if (node.is("string_content"_k)) {
    append_content(node.text(), value);
  } else if (node.is("string"_k) || joins_strings(node)) {
    for (const Node part : node.children()) append_value(part, value);
  } else if (!node.is("string_start"_k, "string_end"_k)) {
    value += ' ';
  }
}

/// A string that is a statement by itself is prose, unless it is one word or holds examples for doctest.
bool is_prose(Node string) {
  return string.parent().is("expression_statement"_k) &&
         string.text().find(">>>") == std::string_view::npos &&
         string.text().find(' ') != std::string_view::npos;
}

/// `"locals dir".split()` is a list of names.
bool is_split(Node string) {
  return string.parent().child("attribute"_f).text() == "split";
}

void note_string(Unit& unit, Node string, std::string_view value) {
  const bool is_path = is_split(string) || std::ranges::all_of(value, [](char byte) {
                         return is_word_byte(byte) || byte == '.' || byte == ':';
                       });
  for (const std::string_view word : words_in(value)) {
    unit.words_in_strings.insert(word);
    if (is_path) unit.quoted_names.insert(word);
  }
}

}  // namespace

void find_strings(Unit& unit) {
  for (const Node node : unit.tree.root().descendants()) {
    if (node.is("string_content"_k) && !is_prose(node.parent()))
      note_string(unit, node.parent(), node.text());
    const bool is_escaped =
        node.is("string"_k) && node.text().find('\\') != std::string_view::npos && !is_prose(node);
    if (!is_escaped && !(joins_strings(node) && !joins_strings(node.parent()))) continue;
    std::string value;
    append_value(node, value);
    note_string(unit, node, unit.spellings.emplace_back(std::move(value)));
  }
}

}  // namespace metamorphic::python
