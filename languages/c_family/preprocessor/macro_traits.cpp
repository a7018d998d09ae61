#include "languages/c_family/preprocessor/macro_traits.hpp"

#include <algorithm>

#include "languages/c_family/keywords.hpp"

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

/// Attributes that give an object a second name or elements, or run code.
const WordSet& active_attributes() {
  static const WordSet words(
      "cleanup __cleanup__ alias __alias__ weakref __weakref__ vector_size __vector_size__ ext_vector_type");
  return words;
}

class DefinitionScanner {
 public:
  explicit DefinitionScanner(const Directive& definition) : body_(body_of(definition)) {
    const Token& name = definition.tokens[1];
    traits_.breaks_syntax = statement_keywords().contains(name.text);
    // A keyword that is defined away in one configuration is still itself in another.
    if (keywords().contains(name.text)) add_keyword(name.text);
    traits_.takes_arguments = !parameters_of(definition).empty();
    if (traits_.takes_arguments) parameters_ = {"__VA_ARGS__", "__VA_OPT__"};
    for (const Token& token : parameters_of(definition)) {
      if (token.is_word()) parameters_.push_back(token.text);
    }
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
      follow_statement(index);
    }
    traits_.ends_in_name = !body_.empty() && body_.back().is_word() && !is_parameter(body_.back().text);
    traits_.wants_operand = wants_operand();
    if (depth_ != 0 || text_at(body_, 0) == "else") traits_.breaks_syntax = true;
    if (colons_ > question_marks_) traits_.has_labels = true;
    return traits_;
  }

 private:
  [[nodiscard]] bool is_parameter(std::string_view word) const {
    return std::ranges::find(parameters_, word) != parameters_.end();
  }
  [[nodiscard]] bool in_attribute(std::size_t index) const { return index < attribute_end_; }

  [[nodiscard]] bool wants_operand() const {
    if (body_.empty()) return false;
    if (body_.back().text == ")") return body_[0].text == "(" && may_follow_cast(body_.size());
    return body_.back().kind == Token::Kind::punctuation &&
           !is_any_of(body_.back().text, {"]", "}", ";", "++", "--"});
  }

  /// A lone word in parentheses may be a type.
  [[nodiscard]] bool may_follow_cast(std::size_t index) const {
    if (ends_in_cast(body_.first(index))) return true;
    return text_at(body_, index - 1) == ")" && text_at(body_, index - 3) == "(" &&
           body_[index - 2].is_word() && !is_parameter(body_[index - 2].text);
  }

  void follow_statement(std::size_t index) {
    const std::string_view text = body_[index].text;
    has_enum_ |= text == "enum";
    if (is_any_of(text, {"(", "["})) ++statement_.depth;
    if (is_any_of(text, {")", "]"})) --statement_.depth;
    if (statement_.depth == 0 && is_any_of(text, {"=", ","})) statement_.in_initializer = text == "=";
    if (is_any_of(text, {";", "{", "}"}) || text_at(body_, index - 1) == "for")
      statement_ = {.start = index + 1, .follows_enum = has_enum_};
  }

  void add_literal(std::size_t index) {
    if (!in_attribute(index)) traits_.exceeds_annotation = true;
    if (body_[index].kind == Token::Kind::number) traits_.pieces.push_back(body_[index].text);
    if (body_[index].kind != Token::Kind::string) return;
    for (const std::string_view word : words_in(body_[index].text))
      (index < hidden_end_ ? traits_.names : traits_.quoted).push_back(word);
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
    if (opens_named_type(body_, index)) {
      traits_.has_statements = true;
      const auto before = body_.first(index);
      traits_.defines_type |=
          std::ranges::count(before, "{", &Token::text) == std::ranges::count(before, "}", &Token::text);
    }
    if (is_any_of(mark, {";", "}"}) && depth_ == 0 &&
        !is_any_of(text_at(body_, index + 1), {"", ";", "while", "else"}))
      traits_.splits_statement = true;
    if (mark == "{" && text_at(body_, index - 1) == ")" && text_at(body_, 0) != "do")
      traits_.has_compound_literal = true;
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
    if (text_at(body_, index - 1) == "&&" && (!follows_operand(index - 1) || may_follow_cast(index - 1)))
      return true;
    return may_be_declared(index) || (index + 1 < body_.size() && body_[index + 1].is_word());
  }

  /// Whether the statement around `index` starts as a declaration does: `T x`, `T *x`, `int (*x)`, `enum
  /// {x}`.
  [[nodiscard]] bool may_be_declared(std::size_t index) const {
    const std::size_t start = statement_.start;
    if (statement_.follows_enum) return true;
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
    return declares && !statement_.in_initializer;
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
      if (is_any_of(text_at(body_, index - 1), {".", "->"})) traits_.members.push_back(word);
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

  /// The statement that the current token lies in.
  struct OpenStatement {
    std::size_t start = 0;
    bool follows_enum = false;
    int depth = 0;
    bool in_initializer = false;
  };

  Tokens body_;
  OpenStatement statement_;
  bool has_enum_ = false;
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
  quoted.insert(quoted.end(), other.quoted.begin(), other.quoted.end());
  pieces.insert(pieces.end(), other.pieces.begin(), other.pieces.end());
  for (bool MacroTraits::* trait :
       {&MacroTraits::takes_arguments, &MacroTraits::hides_arguments, &MacroTraits::pastes,
        &MacroTraits::positional, &MacroTraits::takes_addresses, &MacroTraits::jumps,
        &MacroTraits::has_labels, &MacroTraits::breaks_syntax, &MacroTraits::computes,
        &MacroTraits::has_statements, &MacroTraits::exceeds_annotation, &MacroTraits::qualifies,
        &MacroTraits::splits_statement, &MacroTraits::ends_in_name, &MacroTraits::wants_operand,
        &MacroTraits::has_compound_literal, &MacroTraits::defines_type}) {
    this->*trait |= other.*trait;
  }
}

bool ends_in_cast(Tokens tokens) {
  const std::string_view last = text_at(tokens, tokens.size() - 2);
  return text_at(tokens, tokens.size() - 1) == ")" &&
         (last == "*" || last.ends_with("_t") || keywords().contains(last));
}

bool opens_named_type(Tokens tokens, std::size_t index) {
  return tokens[index].text == "{" && (text_at(tokens, index - 1) == "enum" ||
                                       is_any_of(text_at(tokens, index - 2), {"struct", "union", "enum"}));
}

MacroTraits traits_of(const Directive& definition) {
  return DefinitionScanner(definition).run();
}

}  // namespace metamorphic::c
