#include "languages/c_family/preprocessor/unseen_syntax.hpp"

#include <algorithm>

#include "languages/c_family/keywords.hpp"

namespace metamorphic::c {
namespace {

/// How far the name of a type is followed, so that the whole takes linear time.
constexpr std::size_t longest_type_name = 100;

bool may_start_statement(Tokens code, std::size_t index) {
  return (is_any_of(text_at(code, index - 1), {";", "{", "}", ":", ")", "else", "do"}) ||
          text_at(code, index - 2) == "for") &&
         !is_scope_operator(code, index - 2);
}

struct TypeName {
  std::size_t last_word = 0;
  std::size_t end = 0;
};

/// As in `::a::b<c, d>::e`.
TypeName type_name_at(Tokens code, std::size_t start) {
  TypeName name{start, start};
  const std::size_t limit = std::min(code.size(), start + longest_type_name);
  for (int angles = 0; name.end < limit && code[name.end].text != ";"; ++name.end) {
    const Token& token = code[name.end];
    if (angles == 0 && token.is_word()) {
      if (name.end > start && code[name.end - 1].text != ":") break;
      name.last_word = name.end;
    } else if (angles == 0 && !is_any_of(token.text, {":", "<"})) {
      break;
    }
    angles += static_cast<int>(token.text == "<") - static_cast<int>(token.text == ">") -
              (2 * static_cast<int>(token.text == ">>"));
  }
  return name;
}

}  // namespace

bool is_member_or_qualified(Tokens code, std::size_t index) {
  const std::string_view before = text_at(code, index - 1);
  const bool is_result_type = text_at(code, index - 2) == ")" && text_at(code, index + 1) == "{";
  return before == "." || (before == "->" && !is_result_type) || is_scope_operator(code, index - 2) ||
         is_scope_operator(code, index + 1);
}

bool precedes_operand(std::string_view keyword) {
  return statement_keywords().contains(keyword) ||
         is_any_of(keyword,
                   {"sizeof", "throw", "delete", "co_return", "co_await", "co_yield", "not", "and", "or"});
}

std::vector<PossibleDeclarator> possible_declarators(Tokens code, Span body) {
  std::vector<PossibleDeclarator> found;
  for (const Token& token : tokens_in(code, body)) {
    const std::size_t start = &token - code.data();
    const bool follows_type =
        start > 0 && code[start - 1].is_word() && !precedes_operand(code[start - 1].text);
    if (!follows_type && !may_start_statement(code, start)) continue;
    const TypeName type = type_name_at(code, start);
    if (!code[type.last_word].is_word() || text_at(code, type.end) != "(") continue;
    std::size_t name = type.end;
    while (is_any_of(text_at(code, name), {"(", "*", "&"})) ++name;
    if (!is_any_of(text_at(code, name + 1), {")", "["}) || !code[name].is_word()) continue;
    const std::string_view next = text_at(code, closing_parenthesis(code, type.end) + 1);
    if (follows_type ? next == "=" : is_any_of(next, {";", "=", ",", "{", "(", "["}))
      found.push_back({type.last_word, name, follows_type});
  }
  return found;
}

std::vector<Offset> ends_of_statements_in_arguments(Tokens code, std::size_t callee) {
  std::vector<Offset> ends;
  if (text_at(code, callee + 1) != "(") return ends;
  const std::size_t last = std::min(closing_parenthesis(code, callee + 1), code.size());
  for (std::size_t index = callee; index < last; ++index) {
    if (code[index].text == ";") ends.push_back(code[index].begin);
  }
  return ends;
}

std::vector<std::size_t> operands_outside(Tokens code, std::vector<Span> bodies, const Macros& macros) {
  std::ranges::sort(bodies);
  std::vector<std::size_t> operands;
  auto body = bodies.begin();
  bool in_value = false;
  int brackets = 0;
  for (std::size_t index = 0; index < code.size(); ++index) {
    const Token& token = code[index];
    while (body != bodies.end() && body->end <= token.begin) ++body;
    const bool in_body = body != bodies.end() && body->contains(token.begin);
    in_value = !in_body && token.text != ";" && (in_value || is_any_of(token.text, {"=", "->"}));
    if (in_body) continue;
    const bool is_attribute = token.text == "[" && text_at(code, index + 1) == "[";
    while (is_attribute && index + 1 < code.size() && code[index].text != "]") ++index;
    if (token.text == "[" && !is_attribute) ++brackets;
    if (token.text == "]" && brackets > 0) --brackets;
    if (!token.is_word()) continue;
    const bool is_called = text_at(code, index + 1) == "(";
    const bool is_declared =
        index > 0 && code[index - 1].is_word() && !precedes_operand(code[index - 1].text);
    if (is_called || ((in_value || brackets > 0) && !is_declared)) operands.push_back(index);
    if (is_called && (argument_hiding_words().contains(token.text) || macros.defines(token.text)))
      index = closing_parenthesis(code, index + 1);
  }
  return operands;
}

}  // namespace metamorphic::c
