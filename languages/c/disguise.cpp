#include "languages/c/disguise.hpp"

#include <algorithm>

#include "languages/c_family/keywords.hpp"

namespace metamorphic::c {
namespace {

/// `#define OF(args) args`, which old code also defines as `()` for compilers without prototypes.
bool is_prototype_wrapper(std::string_view word, const Macros& macros) {
  return std::ranges::all_of(macros.definitions(word), [](const Directive* definition) {
    const std::vector<Token>& tokens = definition->tokens;
    if (text_at(tokens, 2) != "(" || text_at(tokens, 4) != ")") return false;
    return (tokens.size() == 6 && tokens[5].text == tokens[3].text) ||
           (tokens.size() == 7 && tokens[5].text == "(" && tokens[6].text == ")");
  });
}

/// Whether an argument of a macro can only be a type or an operator.
bool is_no_expression(Tokens argument) {
  if (argument.empty()) return false;
  if (argument.size() == 1) return argument[0].kind == Token::Kind::punctuation;
  if (argument.back().text == "*" || (argument.size() == 2 && argument.back().text == "=")) return true;
  const std::string_view first = argument[0].text;
  return arithmetic_keywords().contains(first) || first == "struct" || first == "union" || first == "enum" ||
         first == "const" || first == "void";
}

void replace_odd_arguments(std::string& text, Tokens arguments) {
  std::size_t start = 0;
  for (std::size_t index = 0; index <= arguments.size(); ++index) {
    if (text_at(arguments, index) == "(") index = closing_parenthesis(arguments, index);
    if (index < arguments.size() && arguments[index].text != ",") continue;
    const Tokens argument = arguments.subspan(start, index - start);
    if (is_no_expression(argument)) {
      blank(text, argument);
      text[argument[0].begin] = '$';
    }
    start = index + 1;
  }
}

}  // namespace

std::string disguise(std::string_view text, Tokens tokens, const Macros& macros) {
  std::string result(text);
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    const MacroTraits* traits = macros.traits(tokens[index]);
    if (traits == nullptr) continue;
    const bool called = traits->takes_arguments && text_at(tokens, index + 1) == "(";
    const std::size_t last = called ? closing_parenthesis(tokens, index + 1) : index;

    if (is_annotation(tokens[index].text, macros)) {
      blank(result, tokens.subspan(index, last - index + 1));
      index = last;
    } else if (called && text_at(tokens, index + 2) == "(" && index > 0 &&
               (tokens[index - 1].text == ")" || !keywords().contains(tokens[index - 1].text)) &&
               is_prototype_wrapper(tokens[index].text, macros)) {
      blank(result, tokens.subspan(index, 2));
      blank(result, tokens.subspan(last, 1));
    } else if (last > index + 1 && tokens[index].text != "offsetof") {
      replace_odd_arguments(result, tokens.subspan(index + 2, last - index - 2));
    }
  }
  return result;
}

}  // namespace metamorphic::c
