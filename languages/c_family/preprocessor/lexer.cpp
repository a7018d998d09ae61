#include "languages/c_family/preprocessor/lexer.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include <fmt/core.h>

#include "core/support/errors.hpp"
#include "core/syntax/lines.hpp"
#include "languages/common/words.hpp"

namespace metamorphic::c {
namespace {

class Lexer {
 public:
  Lexer(std::string_view text, Dialect dialect)
      : text_(text), dialect_(dialect), at_(text.starts_with("\xEF\xBB\xBF") ? 3 : 0) {}

  Lexed run() {
    while (at_ < text_.size()) {
      if (peek() == '\n') {
        end_line();
      } else if (!skip_blank()) {
        add_token();
      }
    }
    end_line();
    return std::move(result_);
  }

 private:
  [[nodiscard]] char peek(std::size_t ahead = 0) const {
    return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0';
  }
  [[nodiscard]] static bool continues_word(char byte) { return is_word_byte(byte) || byte == '$'; }

  [[nodiscard]] std::size_t splice() const { return splice_at(text_, at_); }

  /// The first place from `at` on that belongs to no splice.
  [[nodiscard]] std::size_t past_splices(std::size_t at) const {
    while (const std::size_t length = splice_at(text_, at)) at += length;
    return at;
  }

  void end_line() {
    if (in_directive_) result_.directives.back().span.end = static_cast<Offset>(std::min(at_, text_.size()));
    in_directive_ = false;
    line_is_empty_ = true;
    ++at_;
  }

  bool skip_blank() {
    const std::size_t before = at_;
    if (peek() == ' ' || (peek() >= '\t' && peek() <= '\r')) {
      ++at_;
    } else if (peek() == '/' && peek(1) == '*') {
      skip_block_comment();
    } else if (peek() == '/' && peek(1) == '/') {
      skip_line_comment();
    } else {
      at_ += splice();
    }
    return at_ != before;
  }

  void skip_block_comment() {
    const std::size_t inside = at_ + 2;
    skip_past("*/", inside, "a comment that never ends");
    for (std::size_t at = inside; at + 2 < at_; ++at) {
      if (text_[at] == '*' && text_.substr(past_splices(at + 1)).starts_with('/'))
        result_.oddities.push_back({static_cast<Offset>(at), "a backslash inside the end of a comment"});
    }
  }

  void skip_line_comment() {
    for (; at_ < text_.size() && peek() != '\n'; at_ += std::max<std::size_t>(splice(), 1)) {
      if (splice() > 0 && (peek(1) == ' ' || peek(1) == '\t'))
        add_oddity("blanks after a backslash that continues a comment");
    }
  }

  void add_oddity(std::string_view what) { result_.oddities.push_back({static_cast<Offset>(at_), what}); }

  /// Without its closer, the grammar reads as code what a compiler does not.
  void skip_past(std::string_view closer, std::size_t from, std::string_view oddity) {
    const std::size_t close = text_.find(closer, from);
    if (close == std::string_view::npos) add_oddity(oddity);
    at_ = close == std::string_view::npos ? text_.size() : close + closer.size();
  }

  void add_token() {
    const auto begin = static_cast<Offset>(at_);
    const Token::Kind kind = scan();
    const Token token{text_.substr(begin, at_ - begin), begin, kind};
    if (splice() > 0 && goes_on_with(token, text_.substr(past_splices(at_), 1)))
      add_oddity(token.is_word() ? "a backslash inside a name" : "a backslash inside a token");
    if (std::exchange(line_is_empty_, false) && (token.text == "#" || token.text == "%:")) {
      in_directive_ = true;
      result_.directives.push_back({token.span(), {}});
    } else {
      (in_directive_ ? result_.directives.back().tokens : result_.code).push_back(token);
    }
  }

  /// Whether a token would mean something else with the byte that a splice parts from it.
  [[nodiscard]] bool goes_on_with(const Token& token, std::string_view next) const {
    if (next.empty()) return false;
    const std::string pair{token.text.back(), next.front()};
    if (token.kind == Token::Kind::punctuation) {
      constexpr std::string_view marks =
          "++ -- -> << >> <= >= == != && || += -= *= /= %= &= |= ^= ## :: .* .. // /*";
      return next != " " && marks.find(pair) != std::string_view::npos;
    }
    const bool names_macro = in_directive_ && result_.directives.back().tokens.size() == 1 &&
                             result_.directives.back().name() == "define";
    const std::string joined = std::string(token.text) + next.front();
    return (names_macro && next == "(") || text_at(lex(joined, dialect_).code, 0) != token.text;
  }

  Token::Kind scan() {
    if (is_digit(peek()) || (peek() == '.' && is_digit(peek(1)))) return scan_number();
    if (peek() == '"' || peek() == '\'') return scan_quoted();
    if (continues_word(peek())) return scan_word();
    if (peek() == '\\' && (peek(1) == 'u' || peek(1) == 'U')) add_oddity("a backslash inside a name");
    for (const std::string_view mark : {"...", "->", "##", "&&", "%:%:", "%:", "==", "++", "--"}) {
      if (peek() == mark[0] && text_.substr(at_).starts_with(mark)) {
        at_ += mark.size();
        return Token::Kind::punctuation;
      }
    }
    ++at_;
    return Token::Kind::punctuation;
  }

  Token::Kind scan_number() {
    for (++at_; at_ < text_.size(); ++at_) {
      const char before = text_[at_ - 1];
      const bool exponent_sign =
          (peek() == '+' || peek() == '-') && std::string_view("eEpP").find(before) != std::string_view::npos;
      if (!continues_word(peek()) && peek() != '.' && !exponent_sign &&
          (peek() != '\'' || !(dialect_ == Dialect::cpp ? is_word_byte(peek(1)) : is_digit(peek(1)))))
        break;
    }
    return Token::Kind::number;
  }

  // An open quote ends with its line, as it does in the prose that `#if 0` may hold.
  Token::Kind scan_quoted() {
    const char quote = peek();
    for (++at_; at_ < text_.size() && peek() != quote && peek() != '\n';) {
      if (splice() > 0) {
        at_ += splice();
      } else {
        // A splice may also stand between a backslash and what it escapes.
        at_ = (peek() == '\\' ? past_splices(at_ + 1) : at_) + 1;
      }
    }
    if (peek() == quote) ++at_;
    return quote == '"' ? Token::Kind::string : Token::Kind::character;
  }

  Token::Kind scan_raw_string() {
    const std::size_t open = std::min(text_.find('(', at_), text_.size());
    const std::string closer = ")" + std::string(text_.substr(at_ + 1, open - at_ - 1)) + '"';
    skip_past(closer, open, "a raw string that never ends");
    return Token::Kind::string;
  }

  Token::Kind scan_word() {
    const std::size_t begin = at_;
    while (continues_word(peek())) ++at_;
    const std::string_view word = text_.substr(begin, at_ - begin);
    if ((peek() == '"' || peek() == '\'') && (word == "L" || word == "u" || word == "U" || word == "u8")) {
      return scan_quoted();
    }
    static const WordSet raw_prefixes("R LR uR UR u8R");
    if (peek() == '"' && raw_prefixes.contains(word)) {
      if (dialect_ == Dialect::cpp) return scan_raw_string();
      add_oddity("a raw string");
    }
    return Token::Kind::word;
  }

  std::string_view text_;
  Dialect dialect_;
  std::size_t at_;
  bool line_is_empty_ = true;
  bool in_directive_ = false;
  Lexed result_;
};

}  // namespace

std::size_t splice_at(std::string_view text, std::size_t at) {
  if (at >= text.size() || text[at] != '\\') return 0;
  const std::size_t end = text.find_first_not_of(" \t\r", at + 1);
  return end != std::string_view::npos && text[end] == '\n' ? end + 1 - at : 0;
}

Lexed lex(std::string_view text, Dialect dialect) {
  return Lexer(text, dialect).run();
}

Lexed lex_seed(std::string_view text, Dialect dialect) {
  Lexed lexed = lex(text, dialect);
  if (lexed.oddities.empty()) return lexed;
  const Oddity& oddity = lexed.oddities.front();
  throw Unverifiable("unsupported-syntax",
                     fmt::format("line {} has {}", Lines(text).place_of(oddity.at).line, oddity.what));
}

std::size_t closing_parenthesis(Tokens tokens, std::size_t open) {
  std::size_t depth = 0;
  for (std::size_t index = open; index < tokens.size(); ++index) {
    if (tokens[index].text == "(") ++depth;
    if (tokens[index].text == ")" && --depth == 0) return index;
  }
  return tokens.size() - 1;
}

Tokens tokens_in(Tokens tokens, Span span) {
  return {std::ranges::lower_bound(tokens, span.begin, {}, &Token::begin),
          std::ranges::lower_bound(tokens, span.end, {}, &Token::begin)};
}

bool is_scope_operator(Tokens code, std::size_t index) {
  return text_at(code, index) == ":" && text_at(code, index + 1) == ":" &&
         code[index + 1].begin == code[index].begin + 1;
}

Tokens parameters_of(const Directive& definition) {
  const Tokens rest = Tokens(definition.tokens).subspan(2);
  const bool has_parameters = text_at(rest, 0) == "(" && rest[0].begin == definition.tokens[1].span().end;
  return rest.first(has_parameters ? closing_parenthesis(rest, 0) + 1 : 0);
}

Tokens body_of(const Directive& definition) {
  return Tokens(definition.tokens).subspan(2 + parameters_of(definition).size());
}

void blank(std::string& text, Tokens tokens) {
  for (const Token& token : tokens) std::fill_n(text.begin() + token.begin, token.text.size(), ' ');
}

}  // namespace metamorphic::c
