#include "languages/c/macro_traits.hpp"

#include <algorithm>

#include "languages/c/keywords.hpp"

namespace metamorphic::c {
namespace {

const WordSet& storage_words() {
  static const WordSet words("static extern typedef _Thread_local thread_local __thread");
  return words;
}

const WordSet& annotation_words() {
  static const WordSet words(
      "static extern const inline register restrict _Noreturn __inline __inline__ __forceinline __restrict "
      "__restrict__ __extension__ __cdecl __stdcall _cdecl _far __far far");
  return words;
}

/// Attributes that give an object a second name, or run code.
const WordSet& active_attributes() {
  static const WordSet words("cleanup __cleanup__ alias __alias__ weakref __weakref__");
  return words;
}

bool is_any_of(std::string_view text, std::initializer_list<std::string_view> options) {
  return std::ranges::find(options, text) != options.end();
}

class DefinitionScanner {
 public:
  explicit DefinitionScanner(const Directive& definition) : body_(std::span(definition.tokens).subspan(2)) {
    const Token& name = definition.tokens[1];
    traits_.breaks_syntax = statement_keywords().contains(name.text);
    // A keyword that is defined away in one configuration is still itself in another.
    if (keywords().contains(name.text)) add_keyword(name.text);
    if (text_at(body_, 0) != "(" || body_[0].begin != name.span().end) return;

    traits_.takes_arguments = true;
    const std::size_t close = closing_parenthesis(body_, 0);
    parameters_ = {"__VA_ARGS__", "__VA_OPT__"};
    for (const Token& token : body_.first(close)) {
      if (token.is_word()) parameters_.push_back(token.text);
    }
    body_ = body_.subspan(close + 1);
  }

  MacroTraits run() {
    for (std::size_t index = 0; index < body_.size(); ++index) {
      const Token& token = body_[index];
      if (token.kind == Token::Kind::punctuation) {
        add_punctuation(index);
      } else if (token.is_word() && is_parameter(token.text)) {
        add_parameter(index);
      } else if (token.is_word()) {
        add_word(index);
      } else {
        add_literal(index);
      }
    }
    if (depth_ != 0 || text_at(body_, 0) == "else") traits_.breaks_syntax = true;
    if (colons_ > question_marks_) traits_.has_labels = true;
    return traits_;
  }

 private:
  [[nodiscard]] bool is_parameter(std::string_view word) const {
    return std::ranges::find(parameters_, word) != parameters_.end();
  }
  [[nodiscard]] bool in_attribute(std::size_t index) const { return index < attribute_end_; }

  void add_literal(std::size_t index) {
    if (!in_attribute(index)) traits_.exceeds_annotation = true;
    if (body_[index].kind == Token::Kind::number) traits_.pieces.push_back(body_[index].text);
    if (body_[index].kind != Token::Kind::string || index >= hidden_end_) return;
    for (const std::string_view word : words_in(body_[index].text)) traits_.names.push_back(word);
  }

  void add_punctuation(std::size_t index) {
    const std::string_view mark = body_[index].text;
    if (is_any_of(mark, {"(", "[", "{"})) ++depth_;
    if (is_any_of(mark, {")", "]", "}"}) && --depth_ < 0) traits_.breaks_syntax = true;
    if (in_attribute(index)) return;

    traits_.exceeds_annotation = true;
    if (!is_any_of(mark, {"(", ")", "+", "-", "~", "!", "|", "^"}) && !is_harmless_operator(index))
      traits_.computes = true;
    if (is_any_of(mark, {"&", "&&"}) && !follows_operand(index)) traits_.takes_addresses = true;
    if (mark == "&" && text_at(body_, index - 1) == ")") traits_.takes_addresses = true;
    if (mark == "=" || (mark == ";" && depth_ == 0)) traits_.has_statements = true;
    if (mark == ":") ++colons_;
    if (mark == "?") ++question_marks_;
    if (is_any_of(mark, {"#", "%:"})) traits_.hides_arguments = true;
    // GNU's `, ## __VA_ARGS__` only drops a comma.
    if (is_any_of(mark, {"##", "%:%:"}) && text_at(body_, index - 1) != ",")
      traits_.pastes = traits_.hides_arguments = true;
  }

  /// A product of numbers, a constant shift, or the star of a cast.
  [[nodiscard]] bool is_harmless_operator(std::size_t index) const {
    const std::string_view mark = body_[index].text;
    const bool before_number = index + 1 < body_.size() && body_[index + 1].kind == Token::Kind::number;
    if (mark == "*") return before_number || text_at(body_, index + 1) == ")";
    return (mark == "<" || mark == ">") && (before_number || text_at(body_, index + 1) == mark);
  }

  [[nodiscard]] bool follows_operand(std::size_t index) const {
    if (index == 0) return false;
    const Token& before = body_[index - 1];
    if (before.kind == Token::Kind::punctuation) return before.text == ")" || before.text == "]";
    return !keywords().contains(before.text);
  }

  void add_parameter(std::size_t index) {
    traits_.computes = true;
    if (!in_attribute(index)) traits_.exceeds_annotation = true;
    if (index < hidden_end_ || may_be_more_than_expression(index)) traits_.hides_arguments = true;
  }

  [[nodiscard]] bool may_be_more_than_expression(std::size_t index) const {
    const std::string_view after = text_at(body_, index + 1);
    if (is_any_of(text_at(body_, index - 1), {".", "->", "}"}) ||
        (after == ":" && colons_ >= question_marks_))
      return true;
    if (is_any_of(text_at(body_, index - 1), {"&&"}) && !follows_operand(index - 1)) return true;
    return may_be_declared(index) || (index + 1 < body_.size() && body_[index + 1].is_word());
  }

  /// Whether the statement around `index` starts as a declaration does: `T x`, `T *x`, `int (*x)`, `enum
  /// {x}`.
  [[nodiscard]] bool may_be_declared(std::size_t index) const {
    std::size_t start = index;
    while (start > 0 && !is_any_of(body_[start - 1].text, {";", "{", "}"}) &&
           text_at(body_, start - 2) != "for")
      --start;
    if (start > 0 &&
        std::ranges::any_of(body_.first(start), [](const Token& token) { return token.text == "enum"; }))
      return true;
    if (index > 0 && body_[index - 1].is_word())
      return !is_any_of(body_[index - 1].text, {"return", "else", "do", "sizeof", "case"});
    if (start == index || !body_[start].is_word() ||
        is_any_of(body_[start].text, {"sizeof", "__extension__"}) ||
        (statement_keywords().contains(body_[start].text) && body_[start].text != "goto")) {
      return false;
    }
    const bool declares = keywords().contains(body_[start].text) || body_[start + 1].is_word() ||
                          body_[start + 1].text == "*" ||
                          (body_[start + 1].text == "(" && text_at(body_, start + 2) == "*");
    return declares && !in_initializer(start, index);
  }

  [[nodiscard]] bool in_initializer(std::size_t start, std::size_t index) const {
    int depth = 0;
    bool initializing = false;
    for (const Token& token : body_.subspan(start, index - start)) {
      if (is_any_of(token.text, {"(", "["})) ++depth;
      if (is_any_of(token.text, {")", "]"})) --depth;
      if (depth == 0 && is_any_of(token.text, {"=", ","})) initializing = token.text == "=";
    }
    return initializing;
  }

  void add_word(std::size_t index) {
    const std::string_view word = body_[index].text;
    traits_.pieces.push_back(word);
    if (active_attributes().contains(word) && in_attribute(index))
      traits_.exceeds_annotation = traits_.qualifies = true;
    if (position_words().contains(word)) traits_.positional = traits_.computes = true;
    if (argument_hiding_words().contains(word)) {
      start_hidden_arguments(index);
    } else if (keywords().contains(word) || annotation_words().contains(word)) {
      if (!in_attribute(index)) add_keyword(word);
    } else {
      // A member may be a macro, so it is kept; it can do no more than pin a binding of its name.
      traits_.names.push_back(word);
      if (!in_attribute(index)) traits_.operands.push_back(word);
    }
  }

  void start_hidden_arguments(std::size_t index) {
    const std::string_view word = body_[index].text;
    std::size_t open = index + 1;
    while (open < body_.size() && body_[open].is_word()) ++open;
    hidden_end_ = std::max(hidden_end_, open < body_.size() ? closing_parenthesis(body_, open) + 1 : open);
    traits_.computes = true;
    if (word.starts_with("__attribute") || word == "__declspec") {
      attribute_end_ = hidden_end_;
    } else {
      traits_.exceeds_annotation = traits_.qualifies = traits_.takes_addresses = true;
      if (open == body_.size()) traits_.hides_arguments = true;
    }
  }

  void add_keyword(std::string_view word) {
    if (!annotation_words().contains(word)) traits_.exceeds_annotation = true;
    if (storage_words().contains(word) || is_volatile_word(word)) traits_.qualifies = true;
    if (statement_keywords().contains(word)) traits_.has_statements = true;
    if (is_any_of(word, {"return", "goto", "break", "continue"})) traits_.jumps = true;
    if (is_any_of(word, {"case", "default"})) traits_.has_labels = true;
    if (!arithmetic_keywords().contains(word) && !is_any_of(word, {"void", "const", "true", "false"}))
      traits_.computes = true;
  }

  std::span<const Token> body_;
  std::vector<std::string_view> parameters_;
  MacroTraits traits_;
  int depth_ = 0;
  std::size_t colons_ = 0;
  std::size_t question_marks_ = 0;
  /// Where the arguments of the last `asm`, attribute or `offsetof` end.
  std::size_t hidden_end_ = 0;
  std::size_t attribute_end_ = 0;
};

}  // namespace

void MacroTraits::add(const MacroTraits& other) {
  names.insert(names.end(), other.names.begin(), other.names.end());
  operands.insert(operands.end(), other.operands.begin(), other.operands.end());
  pieces.insert(pieces.end(), other.pieces.begin(), other.pieces.end());
  for (bool MacroTraits::* trait :
       {&MacroTraits::takes_arguments, &MacroTraits::hides_arguments, &MacroTraits::pastes,
        &MacroTraits::positional, &MacroTraits::takes_addresses, &MacroTraits::jumps,
        &MacroTraits::has_labels, &MacroTraits::breaks_syntax, &MacroTraits::computes,
        &MacroTraits::has_statements, &MacroTraits::exceeds_annotation, &MacroTraits::qualifies}) {
    this->*trait |= other.*trait;
  }
}

MacroTraits traits_of(const Directive& definition) {
  return DefinitionScanner(definition).run();
}

}  // namespace metamorphic::c
