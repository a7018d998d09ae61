#include "languages/cpp/lexicon.hpp"

#include <algorithm>
#include <utility>

#include "languages/cpp/keywords.hpp"

namespace metamorphic::cpp {
namespace {

/// How far a declaration is searched for its names, so that the whole takes linear time.
constexpr std::size_t longest_declaration = 1000;

Tokens declaration_at(Tokens code, std::size_t index) {
  return code.subspan(index, std::min(longest_declaration, code.size() - index));
}

void add_typedef_names(Tokens code, Words& types) {
  int depth = 0;
  for (std::size_t index = 0; index < code.size() && (depth > 0 || code[index].text != ";"); ++index) {
    if (code[index].text == "{") ++depth;
    if (code[index].text == "}") --depth;
    if (depth == 0 && code[index].is_word() &&
        is_any_of(text_at(code, index + 1), {";", ",", "[", ")", "(", "__attribute__"}))
      types.insert(code[index].text);
  }
}

/// The name after a class key may follow attributes and macros.
void add_class_name(Tokens head, Words& types) {
  for (std::size_t index = 1; index < head.size(); ++index) {
    if (text_at(head, index + 1) == "(") {
      index = c::closing_parenthesis(head, index + 1);
    } else if (head[index].text == "[") {
      while (index < head.size() && head[index].text != "]") ++index;
      ++index;
    } else if (!head[index].is_word()) {
      return;
    } else if (is_any_of(text_at(head, index + 1), {"{", ":", "final"})) {
      types.insert(head[index].text);
    }
  }
}

/// For a declaration that starts with `typedef` or `using`.
void add_function_types(Tokens alias, Words& function_types) {
  alias = alias.first(
      std::ranges::find_if(alias, [](const Token& token) { return token.text == ";" || token.text == "{"; }) -
      alias.begin());
  int angles = 0;
  bool is_function = false;
  for (std::size_t index = 1; index < alias.size() && !is_function; ++index) {
    const std::string_view text = alias[index].text;
    angles += static_cast<int>(text == "<") - static_cast<int>(text == ">");
    if (angles != 0) continue;
    if (text == "(" && is_any_of(text_at(alias, index + 1), {"*", "&"})) return;
    if (text.starts_with("__attribute")) index = c::closing_parenthesis(alias, index + 1);
    is_function = text == "(" || (function_types.contains(text) && alias[index - 1].text != ":");
  }
  if (!is_function) return;
  if (alias[0].text == "using") {
    function_types.insert(alias[1].text);
    return;
  }
  for (std::size_t index = 2; index < alias.size(); ++index) {
    const std::string_view next = text_at(alias, index + 1);
    if (alias[index].is_word() && !keywords().contains(alias[index].text) &&
        is_any_of(next, {"", ",", "(", ")"}))
      function_types.insert(alias[index].text);
    // The types of the parameters are not declared here.
    if (next == "(" &&
        (alias[index].text == ")" || text_at(alias, c::closing_parenthesis(alias, index + 1) + 1) != "("))
      index = c::closing_parenthesis(alias, index + 1);
  }
}

/// The function that an attribute belongs to. GNU's attributes may follow it.
void add_attributed_function(Tokens code, std::size_t attribute, Words& functions) {
  std::size_t start = attribute;
  while (start > 0 && attribute - start < longest_declaration &&
         !is_any_of(code[start - 1].text, {";", "{", "}"}))
    --start;
  const Tokens declaration = declaration_at(code, start);
  for (std::size_t index = 0; index < declaration.size(); ++index) {
    const Token& token = declaration[index];
    if (!token.is_word() || text_at(declaration, index + 1) != "(") continue;
    if (!keywords().contains(token.text)) {
      functions.insert(token.text);
      return;
    }
    index = c::closing_parenthesis(declaration, index + 1);
  }
}

}  // namespace

void Lexicon::add(Tokens code) {
  for (std::size_t index = 0; index < code.size(); ++index) {
    if (!code[index].is_word()) continue;
    const std::string_view word = code[index].text;
    const std::string_view before = text_at(code, index - 1);
    words.insert(word);
    if (is_class_key(before) || (before == "typename" && text_at(code, index + 1) != ":") ||
        (before == "using" && is_any_of(text_at(code, index + 1), {"=", "["})))
      types.insert(word);
    if (is_class_key(word)) add_class_name(declaration_at(code, index), types);
    if (word == "typedef" || (word == "using" && text_at(code, index + 2) == "="))
      add_function_types(declaration_at(code, index), function_types);
    if (word == "typedef") add_typedef_names(declaration_at(code, index), types);
    if (word == "using" && is_scope_operator(code, index + 1)) from_global.insert(text_at(code, index + 3));
    if (before == "namespace" && !is_any_of(text_at(code, index - 2), {"using", "inline"}))
      namespaces.insert(word);
    if (word == "noreturn" || word == "__noreturn__") add_attributed_function(code, index, never_returning);
  }
}

Headers::Headers(Prelude included) : Includes(std::move(included)) {
  add_text(prelude().preprocessed);
  for (const std::string& header : prelude().own_headers) {
    add_text(header);
    add_words(own_words_, header);
  }
  static const WordSet standard(
      "std abi chrono execution filesystem numbers placeholders pmr ranges regex_constants rel_ops "
      "this_thread views");
  has_other_namespaces_ = std::ranges::any_of(lexicon_.namespaces, [](std::string_view name) {
    return !name.starts_with('_') && !standard.contains(name);
  });
}

void Headers::add_text(std::string_view text) {
  c::Lexed lexed = c::lex(text, c::Dialect::cpp);
  lexicon_.add(lexed.code);
  add_macros(std::move(lexed.directives));
}

std::size_t skip_qualifiers(Tokens code, std::size_t index) {
  if (is_scope_operator(code, index)) index += 2;
  while (is_scope_operator(code, index + 1)) index += 3;
  return index;
}

}  // namespace metamorphic::cpp
