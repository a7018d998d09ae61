#include "languages/cpp/disguise.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "languages/c_family/preprocessor/pasting.hpp"
#include "languages/cpp/keywords.hpp"
#include "languages/cpp/macro_roles.hpp"
#include "languages/cpp/macros.hpp"

namespace metamorphic::cpp {
namespace {

/// What a pair of braces holds. Bodies, initialisers and what cannot be told are `code`.
enum class Braces : std::uint8_t { namespace_, class_, code };

/// The tokens of a declaration so far.
struct Head {
  bool is_empty = true;
  /// It has nothing but template heads, specifiers and types.
  bool is_before_declarator = true;
  Braces opens = Braces::code;
  int parentheses = 0;
  /// Those of a template's head.
  int angles = 0;
};

class Disguiser {
 public:
  Disguiser(std::string_view text, Tokens code, const c::Macros& macros)
      : result_(text), code_(code), macros_(macros), roles_(macros) {}

  std::string run() && {
    for (std::size_t index = 0; index < code_.size(); ++index) {
      const Token& token = code_[index];
      if (is_empty_default(index)) {
        // The grammar knows no braces there.
        result_.replace(token.begin, 2, "00");
        ++index;
        continue;
      }
      const c::MacroTraits* macro = macros_.traits(token);
      if (macro == nullptr || keywords().contains(token.text)) {
        follow(index);
        continue;
      }
      const bool is_called = macro->takes_arguments && text_at(code_, index + 1) == "(";
      const std::size_t last = is_called ? c::closing_parenthesis(code_, index + 1) : index;
      const Tokens call = code_.subspan(index, last + 1 - index);
      if (c::is_annotation(token.text, macros_) || roles_.only_specifies(token.text)) {
        c::blank(result_, call);
      } else if (open_.back() == Braces::code || is_called != macro->takes_arguments ||
                 !disguise_in_declaration(call, last + 1)) {
        follow(index);
        continue;
      }
      index = last;
    }
    return std::move(result_);
  }

 private:
  /// As in `void f(T t = {})`.
  [[nodiscard]] bool is_empty_default(std::size_t index) const {
    return code_[index].text == "{" && text_at(code_, index - 1) == "=" && open_.back() != Braces::code &&
           head_.parentheses == 1 && result_.compare(code_[index].begin, 2, "{}") == 0;
  }

  /// False if the call stays as it is. `next` is the token after it.
  bool disguise_in_declaration(Tokens call, std::size_t next) {
    constexpr std::string_view key = "namespace";
    const Token& name = call.front();
    const std::string_view after = text_at(code_, next);
    if (head_.is_empty && is_whole_declarations(call, next)) {
      // The last token stays in sight, or a function below would take the macro along as its annotation.
      c::blank(result_, call);
      result_[call.back().begin] = ';';
    } else if (head_.is_empty && open_.back() == Braces::namespace_ && after == "{" &&
               name.text.size() >= key.size() && roles_.ends_in_namespace_head(name.text)) {
      c::blank(result_, call);
      result_.replace(name.begin, key.size(), key);
      head_ = {.is_empty = false, .opens = Braces::namespace_};
    } else if (call.size() > 1 && head_.parentheses == 0 &&
               (head_.angles > 0 || (head_.is_empty && after == ";") ||
                (head_.is_before_declarator && starts_name(next)))) {
      // What is left passes for a type.
      c::blank(result_, call.subspan(1));
      head_.is_empty = false;
    } else {
      return false;
    }
    return true;
  }

  [[nodiscard]] bool starts_name(std::size_t index) const {
    const std::string_view word = text_at(code_, index);
    return word == "operator" ||
           (!word.empty() && code_[index].is_word() && !keywords().contains(word) && !macros_.defines(word));
  }

  std::size_t past_specifiers(std::size_t index) {
    static const WordSet words("__attribute__ const constexpr constinit extern inline static volatile");
    for (; words.contains(text_at(code_, index)) || roles_.only_specifies(text_at(code_, index)); ++index) {
      if (const c::MacroTraits* macro = macros_.traits(code_[index].text)) {
        index = c::end_of_call(code_, index, *macro);
      } else if (code_[index].text == "__attribute__") {
        index = c::closing_parenthesis(code_, index + 1);
      }
    }
    return index;
  }

  bool is_whole_declarations(Tokens call, std::size_t next) {
    if (!roles_.ends_declaration(call.front().text) || first_words(call, macros_).contains("catch"))
      return false;
    // It may close the class.
    if (open_.back() == Braces::class_ && macros_.traits(call.front().text)->breaks_syntax) return false;
    // After the brace that ends a class, a declarator may follow.
    next = past_specifiers(next);
    const std::string_view second = text_at(code_, past_specifiers(next + 1));
    const bool is_declarator =
        is_any_of(second, {";", "=", ",", "[", "{"}) || (second == "(" && open_.back() == Braces::namespace_);
    return !is_any_of(text_at(code_, next), {"*", "&", "&&", "("}) && !(starts_name(next) && is_declarator);
  }

  void follow(std::size_t index) {
    const std::string_view text = code_[index].text;
    const std::string_view before = text_at(code_, index - 1);
    if (text == "{") open_.push_back(open_.back() == Braces::code ? Braces::code : head_.opens);
    if (text == "}" && open_.size() > 1) open_.pop_back();
    if (is_any_of(text, {"{", "}", ";"}) ||
        (text == ":" && is_any_of(before, {"public", "protected", "private"}))) {
      head_ = {};
      return;
    }
    head_.is_empty = false;
    head_.parentheses += static_cast<int>(text == "(") - static_cast<int>(text == ")");
    if (head_.angles > 0 || before == "template") {
      if (head_.parentheses == 0)
        head_.angles += static_cast<int>(text == "<") - static_cast<int>(text == ">");
      if (head_.angles > 0 || text == ">") return;
    }
    if (text == "(" || text == "=") {
      head_.is_before_declarator = false;
      head_.opens = Braces::code;
    } else if (text == "namespace" || (before == "extern" && text_at(code_, index + 1) == "{")) {
      head_.opens = Braces::namespace_;
    } else if (head_.is_before_declarator && is_any_of(text, {"class", "struct", "union"}) &&
               before != "enum") {
      head_.opens = Braces::class_;
    }
  }

  std::string result_;
  Tokens code_;
  const c::Macros& macros_;
  MacroRoles roles_;
  /// A branch of an `#if` may put these out of step. A function that gets a stand-in so is left alone.
  std::vector<Braces> open_{Braces::namespace_};
  Head head_;
};

/// Whether a statement starts like `const n::T *p` and goes on with the parenthesis at `open`.
bool follows_pointer_declarator(Tokens code, std::size_t open) {
  static const WordSet specifiers(
      "auto class const constexpr double enum float register static struct typename union void");
  if (open < 3 || !code[open - 1].is_word() || keywords().contains(code[open - 1].text)) return false;
  std::size_t stars = open - 1;
  while (text_at(code, stars - 1) == "*") --stars;
  const auto is_of_type = [](const Token& token) {
    return token.text == ":" || integer_keywords().contains(token.text) || specifiers.contains(token.text) ||
           (token.is_word() && !keywords().contains(token.text));
  };
  std::size_t first = stars;
  while (first > 0 && is_of_type(code[first - 1])) --first;
  return first < stars && stars < open - 1 && is_any_of(text_at(code, first - 1), {"", ";", "{", "}"});
}

/// The grammar fails on `T *p(0);`, and reads `T *p{0};`.
void brace_pointer_initialisers(std::string& text, Tokens code) {
  for (std::size_t open = 0; open + 1 < code.size(); ++open) {
    const bool is_loop = text_at(code, open - 1) == "for";
    if (code[open].text != "(" || !(is_loop || follows_pointer_declarator(code, open))) continue;
    const std::size_t close = c::closing_parenthesis(code, open);
    if (text_at(code, close + 1) == ";" && text[code[open].begin] == '(' && !is_loop &&
        starts_no_parameter(code[open + 1])) {
      text[code[open].begin] = '{';
      text[code[close].begin] = '}';
    }
    // The head of a `for` has semicolons too.
    if (is_loop) open = close;
  }
}

}  // namespace

std::string disguise(std::string_view text, Tokens code, const c::Macros& macros) {
  std::string disguised = Disguiser(text, code, macros).run();
  brace_pointer_initialisers(disguised, code);
  return disguised;
}

bool starts_no_parameter(const Token& token) {
  static const WordSet operators(
      "this new nullptr NULL static_cast dynamic_cast reinterpret_cast const_cast");
  return token.is_word() ? operators.contains(token.text) : !is_any_of(token.text, {":", "[", "...", ")"});
}

bool has_stand_in(std::string_view disguised, const Token& token) {
  return (token.is_word() || token.text == ")") && disguised[token.begin] != ' ' &&
         disguised[token.begin] != '}' && token.span().of(disguised) != token.text;
}

}  // namespace metamorphic::cpp
