#include "languages/java/survey.hpp"

#include <algorithm>
#include <charconv>

#include "languages/java/words.hpp"

namespace metamorphic::java {
namespace {

/// Where a Unicode escape in a span stands for one of `characters`.
std::optional<Offset> find_escape(std::string_view file, Span span, std::string_view characters) {
  const std::string_view text = span.of(file);
  for (std::size_t at = text.find('\\'); at != std::string_view::npos; at = text.find('\\', at + 2)) {
    const std::size_t start = text.find_first_not_of('u', at + 1);
    if (start == at + 1 || start == std::string_view::npos) continue;
    const std::string_view digits = text.substr(start, 4);
    unsigned code = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), code, 16);
    if (code < 0x80 && characters.find(static_cast<char>(code)) != std::string_view::npos)
      return span.begin + static_cast<Offset>(at);
  }
  return std::nullopt;
}

/// The compiler replaces escapes before it looks for the end of a comment or a literal.
void note_escapes(Unit& unit, Span span, std::string_view characters) {
  if (!unit.disguise) unit.disguise = find_escape(unit.tree->text(), span, characters);
}

/// The grammar takes `case A -> x -> y` for a label with the lambda `A -> x`.
void note_lambda(Unit& unit, Node lambda) {
  Node owner = lambda.parent();
  while (owner.is("guard"_k, "binary_expression"_k, "unary_expression"_k, "ternary_expression"_k,
                  "cast_expression"_k))
    owner = owner.parent();
  if (owner.is("switch_label"_k)) unit.misread.insert(lambda.span().begin);
}

void note_word(Unit& unit, Node node) {
  const std::string_view word = node.text();
  unit.reflects_on_members |= member_reflection().contains(word);
  // With an argument, the names of methods go where the program can read them.
  unit.reflects_on_members |= word == "printStackTrace" && node.parent().child("arguments"_f).first_child();
  unit.reflects_on_parameters |= word == "getParameters";
  unit.watches_collector |= collector_words().contains(word);
  // The compiler ignores the zero-width joiners in a name.
  if (word.find("\xE2\x80\x8C") != std::string_view::npos ||
      word.find("\xE2\x80\x8D") != std::string_view::npos)
    unit.disguise = node.span().begin;
}

void note_import(Unit& unit, Node import) {
  const Node path = import.first_child();
  const bool takes_all = static_cast<bool>(import.child_of_kind("asterisk"_k));
  for (const std::string_view type :
       fieldless_types((takes_all ? path : path.child("scope"_f)).text()).list()) {
    if (takes_all || type == path.child("name"_f).text()) unit.fieldless_imports.insert(type);
  }
  if (path.text().starts_with("java.")) return;
  if (takes_all) {
    unit.imports_unknown_types = true;
  } else {
    unit.own_types.insert(path.child("name"_f).text());
  }
}

void note_supertype(Unit& unit, Node type) {
  for (const std::string_view word : words_in(type.text())) unit.extended.insert(word);
}

}  // namespace

void survey(Unit& unit) {
  for (const Span comment : unit.tree->comments())
    note_escapes(unit, comment, comment.of(unit.tree->text()).starts_with("//") ? "\n\r" : "*/");
  for (const Node node : unit.tree->root().descendants()) {
    if (declares_type(node)) unit.own_types.insert(node.child("name"_f).text());
    switch (node.kind()) {
      case "identifier"_k:
      case "type_identifier"_k:
        note_word(unit, node);
        break;
      case "string_literal"_k:
        note_escapes(unit, node.span(), "\"\\");
        for (const std::string_view word : words_in(node.text())) unit.words_in_strings.insert(word);
        break;
      case "character_literal"_k:
        note_escapes(unit, node.span(), "'");
        break;
      case "ERROR"_k:
        // An escape is cut short where the error ends, so the span must take in its digits.
        if (!node.parent().is("ERROR"_k))
          note_escapes(unit, {node.span().begin, node.span().end + 8}, "{}\"'/*");
        break;
      case "lambda_expression"_k:
        note_lambda(unit, node);
        break;
      case "import_declaration"_k:
        note_import(unit, node);
        break;
      case "type_parameter"_k:
        unit.own_types.insert(node.child_of_kind("type_identifier"_k).text());
        break;
      case "superclass"_k:
      case "type_bound"_k:
        note_supertype(unit, node);
        break;
      case "class_body"_k:
        note_supertype(unit, node.parent().child("type"_f));
        break;
      default:
        break;
    }
  }
}

}  // namespace metamorphic::java
