#include "selftest/reference/outline.hpp"

#include <algorithm>
#include <cctype>
#include <cstddef>

namespace metamorphic::reference {
namespace {

bool in_word(char byte) {
  const auto value = static_cast<unsigned char>(byte);
  return std::isalnum(value) != 0 || byte == '_' || byte == '$' || value >= 0x80;
}

/// The length of the line continuation at the start of `text`, or 0.
std::size_t continuation_length(std::string_view text) {
  if (text.starts_with("\\\r\n")) return 3;
  return text.starts_with("\\\n") ? 2 : 0;
}

/// The length of the word, literal, comment or other character at the start of `text`.
std::size_t token_length(std::string_view text) {
  if (in_word(text[0]))
    return static_cast<std::size_t>(std::ranges::find_if_not(text, in_word) - text.begin());
  if (text.starts_with("/*")) return std::min(text.find("*/", 2), text.size() - 2) + 2;
  const bool quoted = text[0] == '"' || text[0] == '\'';
  if (!quoted && !text.starts_with("//")) return std::max<std::size_t>(continuation_length(text), 1);
  std::size_t at = 1;
  while (at < text.size() && text[at] != '\n') {
    if (quoted && text[at] == text[0]) return at + 1;
    const std::size_t step = quoted && text[at] == '\\' ? 2 : 1;
    at += std::max(step, continuation_length(text.substr(at)));
  }
  return std::min(at, text.size());
}

struct Tokens {
  /// Without comments and directives.
  std::vector<std::string_view> code;
  std::vector<std::string_view> macro_names;
};

Tokens tokens_of(std::string_view text) {
  Tokens tokens;
  std::vector<std::string_view> directive;
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  while (!text.empty()) {
    const std::string_view token = text.substr(0, token_length(text));
    text.remove_prefix(token.size());
    if (token == "\n") directive.clear();
    if (std::isspace(static_cast<unsigned char>(token[0])) != 0 || token[0] == '\\') continue;
    if (token.starts_with("/*") || token.starts_with("//")) continue;
    if (directive.size() == 2 && directive[1] == "define") tokens.macro_names.push_back(token);
    (token == "#" || !directive.empty() ? directive : tokens.code).push_back(token);
  }
  return tokens;
}

/// A piece while its tokens are read.
struct OpenPiece {
  std::string_view first;
  std::string_view previous;
  std::vector<std::string_view> functions;
  int depth = 0;
  bool is_static = false;
  bool has_body = false;
};

}  // namespace

Outline outline_of(std::string_view text) {
  const Tokens tokens = tokens_of(text);
  Outline outline;
  OpenPiece piece;
  for (const std::string_view token : tokens.code) {
    if (piece.first.empty()) piece.first = token;
    if (piece.depth == 0) {
      if (token == "static") piece.is_static = true;
      if (token == "(") piece.functions.push_back(piece.previous);
      // The body of an old-style definition follows a semicolon, and so starts a piece.
      if (token == "{") piece.has_body = piece.previous == ")" || piece.previous.empty();
    }
    if (token == "{" || token == "(") ++piece.depth;
    if (token == "}" || token == ")") piece.depth = std::max(piece.depth - 1, 0);
    if (piece.depth > 0 || (token != ";" && (token != "}" || !piece.has_body))) {
      piece.previous = token;
      continue;
    }
    outline.pieces.push_back({static_cast<Offset>(piece.first.data() - text.data()),
                              static_cast<Offset>(token.data() + 1 - text.data())});
    outline.functions.insert(piece.functions.begin(), piece.functions.end());
    const bool is_prototype = token == ";" && piece.previous == ")" && !piece.is_static;
    if (!is_prototype) outline.own_names.insert(piece.functions.begin(), piece.functions.end());
    piece = {};
  }
  for (const std::string_view macro : tokens.macro_names) {
    outline.own_names.insert(macro);
    outline.functions.erase(macro);
  }
  return outline;
}

}  // namespace metamorphic::reference
