#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/syntax/span.hpp"

namespace metamorphic::c {

/// A preprocessing token. Macros work on these, whether or not the text parses.
struct Token {
  enum class Kind : std::uint8_t { word, number, string, character, punctuation };

  std::string_view text;
  Offset begin = 0;
  Kind kind = Kind::punctuation;

  [[nodiscard]] bool is_word() const { return kind == Kind::word; }
  [[nodiscard]] Span span() const { return {begin, begin + static_cast<Offset>(text.size())}; }
};

using Tokens = std::span<const Token>;

struct Directive {
  Span span;
  /// The tokens after the `#`.
  std::vector<Token> tokens;

  [[nodiscard]] std::string_view name() const { return tokens.empty() ? "" : tokens.front().text; }
};

/// Text that the grammar splits into other tokens than a compiler does.
struct Oddity {
  Offset at = 0;
  std::string_view what;
};

struct Lexed {
  /// The tokens outside directives.
  std::vector<Token> code;
  std::vector<Directive> directives;
  std::vector<Oddity> oddities;
};

enum class Dialect : std::uint8_t { c, cpp };

/// The tokens point into `text`.
Lexed lex(std::string_view text, Dialect dialect = Dialect::c);

/// The same, but a text with an oddity is `Unverifiable`.
Lexed lex_seed(std::string_view text, Dialect dialect = Dialect::c);

/// The length of the backslash and line end that start at a place, or 0.
std::size_t splice_at(std::string_view text, std::size_t at);

/// The text of a token, or nothing past either end.
inline std::string_view text_at(Tokens tokens, std::size_t index) {
  return index < tokens.size() ? tokens[index].text : std::string_view();
}

/// The index of the `)` that closes the `(` at `open`, or of the last token if none does.
std::size_t closing_parenthesis(Tokens tokens, std::size_t open);

/// The tokens that begin in a span.
Tokens tokens_in(Tokens tokens, Span span);

/// Whether `::` starts at a token. The lexer makes two tokens of it.
bool is_scope_operator(Tokens code, std::size_t index);

/// The parameters of a `#define` with their parentheses, if it has any, and the tokens after them.
Tokens parameters_of(const Directive& definition);
Tokens body_of(const Directive& definition);

/// Overwrites tokens with spaces.
void blank(std::string& text, Tokens tokens);

}  // namespace metamorphic::c
