#include "harvest/python/strings.hpp"

#include <algorithm>
#include <vector>

#include "harvest/literals.hpp"
#include "harvest/python/text.hpp"
#include "kinds/python.hpp"

namespace metamorphic::python_tests {

using namespace python::kinds;

namespace {

std::optional<std::string> value_of_literal(Node string) {
  if (!string.is("string"_k) || string.has_error() || string.child_of_kind("interpolation"_k))
    return std::nullopt;
  const std::string_view opening = string.first_child().text();
  if (opening.find_first_of("bBfFtT") != std::string_view::npos) return std::nullopt;
  const std::size_t quotes = opening.size() - opening.find_first_of("\"'");
  const std::string_view content =
      string.text().substr(opening.size(), string.text().size() - opening.size() - quotes);
  return opening.find_first_of("rR") != std::string_view::npos ? std::string(content) : unescaped(content);
}

}  // namespace

void Strings::note(Node node) {
  if (node.is("assignment"_k, "augmented_assignment"_k, "for_statement"_k)) {
    const std::string_view name = last_name_of(node.child("left"_f));
    const std::optional<std::string> value =
        node.is("assignment"_k) ? value_of(node.child("right"_f)) : std::nullopt;
    value ? void(values_[name] = *value) : void(values_.erase(name));
  } else if (node.parent().is("parameters"_k)) {
    values_.erase(node.is("identifier"_k) ? node.text() : node.first_child().text());
  }
}

std::optional<std::string> Strings::value_of(Node expression) const {
  if (!expression.is("call"_k)) return plain_value_of(expression);
  const std::string_view function = last_name_of(expression.child("function"_f));
  std::optional<std::string> value = plain_value_of(first_argument_of(expression, "text"));
  if (value && function == "dedent") return dedented(*value);
  return function == "compile" ? value : std::nullopt;
}

std::optional<std::string> Strings::plain_value_of(Node expression) const {
  while (expression.is("parenthesized_expression"_k)) expression = expression.first_child();
  if (expression.is("identifier"_k, "attribute"_k)) {
    const auto found = values_.find(last_name_of(expression));
    return found != values_.end() ? std::optional(found->second) : std::nullopt;
  }
  if (!expression.is("concatenated_string"_k)) return value_of_literal(expression);
  std::string whole;
  for (const Node piece : expression.children()) {
    const std::optional<std::string> value = value_of_literal(piece);
    if (!value) return std::nullopt;
    whole += *value;
  }
  return whole;
}

std::string dedented(std::string_view text) {
  const std::vector<std::string_view> lines = lines_in(text);
  std::size_t margin = std::string_view::npos;
  for (const std::string_view line : lines) margin = std::min(margin, line.find_first_not_of(" \t"));
  std::string result;
  for (const std::string_view line : lines)
    result.append(trimmed(line).empty() ? "" : line.substr(margin)).append("\n");
  return result;
}

std::string_view last_name_of(Node expression) {
  return (expression.is("attribute"_k) ? expression.child("attribute"_f) : expression).text();
}

Node first_argument_of(Node call, std::string_view keyword) {
  for (const Node argument : call.child("arguments"_f).children()) {
    if (!argument.is("keyword_argument"_k)) return argument;
    if (argument.child("name"_f).text() == keyword) return argument.child("value"_f);
  }
  return {};
}

}  // namespace metamorphic::python_tests
