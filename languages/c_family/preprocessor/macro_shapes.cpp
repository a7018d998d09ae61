#include "languages/c_family/preprocessor/macro_shapes.hpp"

#include <algorithm>

#include "languages/c_family/keywords.hpp"
#include "languages/common/descent.hpp"

namespace metamorphic::c {
namespace {

using ShapeKind = MacroShape::Kind;

/// The index of the bracket that closes the one at `open`, or the size if none does.
std::size_t closing_bracket(Tokens tokens, std::size_t open) {
  for (int depth = 0; open < tokens.size(); ++open) {
    if (is_any_of(tokens[open].text, {"(", "[", "{"})) ++depth;
    if (is_any_of(tokens[open].text, {")", "]", "}"}) && --depth == 0) break;
  }
  return open;
}

bool is_run_once(Tokens body) {
  if (text_at(body, 0) != "do" || text_at(body, 1) != "{") return false;
  const std::size_t close = closing_bracket(body, 1);
  return text_at(body, close + 1) == "while" && closing_bracket(body, close + 2) + 1 == body.size();
}

bool is_among(const Token& token, Tokens parameters) {
  return token.is_word() &&
         (token.text.starts_with("__VA_") || std::ranges::count(parameters, token.text, &Token::text) > 0);
}

}  // namespace

MacroShape MacroShapes::of(std::string_view word) {
  // The first entry makes a circle of macros loose.
  const auto [entry, is_new] = known_.try_emplace(word);
  const Descent descent;
  if (!is_new || !descent.may_go_on()) return entry->second;
  const std::vector<const Directive*> definitions = macros_.definitions(word);
  MacroShape total = of_definition(*definitions.front());
  for (const Directive* definition : std::span(definitions).subspan(1)) {
    const MacroShape own = of_definition(*definition);
    const bool fits = own.is_called == total.is_called &&
                      (own.kind == total.kind || std::max(own.kind, total.kind) <= ShapeKind::statement);
    total.kind = fits ? std::max(own.kind, total.kind) : ShapeKind::loose;
  }
  return known_[word] = total;
}

MacroShape MacroShapes::of_definition(const Directive& definition) {
  const Token& name = definition.tokens[1];
  const Tokens parameters = parameters_of(definition);
  const Tokens body = body_of(definition);
  const bool is_called = !parameters.empty();

  const auto is_type_word = [](const Token& token) {
    return arithmetic_keywords().contains(token.text) || token.text == "const";
  };
  if (!is_called && (body.empty() ? name.text == "const" : std::ranges::all_of(body, is_type_word)))
    return {ShapeKind::type};
  if (is_run_once(body) || (body.empty() && is_called)) return {ShapeKind::statement, is_called};
  if (body.size() == 1 && !is_called) {
    if (body[0].text == name.text) return {ShapeKind::tight};
    if (macros_.defines(body[0].text)) return of(body[0].text);
  }
  const bool is_one_call = text_at(body, 1) == "(" && closing_bracket(body, 1) + 1 == body.size() &&
                           !is_among(body[0], parameters) && macros_.defines(body[0].text);
  // A macro does not expand inside itself.
  if (is_one_call && body[0].text == name.text) return {ShapeKind::tight, is_called};
  if (is_one_call && of(body[0].text).is_called) return {of(body[0].text).kind, is_called};
  return {of_operand(body, parameters), is_called};
}

ShapeKind MacroShapes::of_operand(Tokens body, Tokens parameters) {
  ShapeKind kind = ShapeKind::tight;
  bool has_operand = false;
  for (std::size_t index = 0; index < body.size(); ++index) {
    const Token& token = body[index];
    const bool follows_member = is_any_of(text_at(body, index - 1), {".", "->"});
    if (token.text == "(" || (token.text == "[" && has_operand)) {
      const std::size_t close = closing_bracket(body, index);
      if (close == body.size()) return ShapeKind::loose;
      if (!has_operand && may_be_cast(body.subspan(index, close + 1 - index), parameters)) {
        // Only a type that is spelled out is surely one.
        has_operand = !ends_in_cast(body.first(close + 1)) || text_at(body, index - 1) == "sizeof";
        if (has_operand && close + 1 == body.size() && index == 0) return ShapeKind::loose;
        if (!has_operand || text_at(body, close + 1) == "(") kind = ShapeKind::prefixed;
      } else {
        has_operand = true;
      }
      index = close;
    } else if (!has_operand &&
               is_any_of(token.text, {"-", "+", "!", "~", "*", "&", "sizeof", "__extension__"})) {
      kind = ShapeKind::prefixed;
    } else if (token.kind == Token::Kind::punctuation) {
      if (!has_operand || !is_any_of(token.text, {".", "->", "++", "--"})) return ShapeKind::loose;
    } else {
      const bool joins_strings =
          token.kind == Token::Kind::string && index > 0 && body[index - 1].kind == Token::Kind::string;
      const bool is_keyword = keywords().contains(token.text) && !is_any_of(token.text, {"true", "false"});
      if ((has_operand && !follows_member && !joins_strings) || is_among(token, parameters) || is_keyword ||
          (!follows_member && may_be_type_(token.text)))
        return ShapeKind::loose;
      if (macros_.defines(token.text)) kind = std::max(kind, of(token.text).kind);
      has_operand = true;
    }
  }
  return has_operand && kind <= ShapeKind::prefixed ? kind : ShapeKind::loose;
}

bool MacroShapes::may_be_cast(Tokens group, Tokens parameters) {
  const Token& first = group[1];
  if (ends_in_cast(group) || is_any_of(first.text, {"struct", "union", "enum"})) return true;
  if (group.size() != 3) return false;
  return is_among(first, parameters) ||
         (macros_.defines(first.text) ? !of(first.text).is_operand() : may_be_type_(first.text));
}

}  // namespace metamorphic::c
