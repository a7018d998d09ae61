#include "languages/cpp/lexicon.hpp"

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
        (before == "using" && text_at(code, index + 1) == "=") ||
        (is_class_key(text_at(code, index - 2)) && code[index - 1].is_word() &&
         is_any_of(text_at(code, index + 1), {"{", ":"})))
      types.insert(word);
    if (word == "typedef") add_typedef_names(declaration_at(code, index), types);
    if (word == "noreturn" || word == "__noreturn__") add_attributed_function(code, index, never_returning);
  }
}

Headers::Headers(Prelude prelude) : prelude_(std::move(prelude)) {
  add_text(prelude_.preprocessed);
  for (const std::string& header : prelude_.own_headers) add_text(header);
  for (const auto& directives : directives_) macros_.add(directives);
}

void Headers::add_text(std::string_view text) {
  c::Lexed lexed = c::lex(text, c::Dialect::cpp);
  lexicon_.add(lexed.code);
  directives_.push_back(std::move(lexed.directives));
}

bool is_scope_operator(Tokens code, std::size_t index) {
  return text_at(code, index) == ":" && text_at(code, index + 1) == ":" &&
         code[index + 1].begin == code[index].begin + 1;
}

}  // namespace metamorphic::cpp
