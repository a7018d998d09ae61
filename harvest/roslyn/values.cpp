// The values of expressions.

#include <algorithm>
#include <charconv>

#include "drivers/text.hpp"
#include "harvest/roslyn/interpreter.hpp"
#include "harvest/roslyn/step.hpp"
#include "harvest/roslyn/strings.hpp"
#include "kinds/csharp.hpp"
#include "languages/csharp/syntax.hpp"

namespace metamorphic::roslyn {

using namespace csharp::kinds;

namespace {

using csharp::last_operand;
using ValueKind = Value::Kind;

constexpr std::size_t max_string_bytes = std::size_t{1} << 20U;
constexpr std::ptrdiff_t bytes_for_a_step = 16;

Value truth_value(bool holds) {
  return {ValueKind::scalar, holds ? "True" : "False"};
}

/// A string that was made of another.
Value made_of(const Value& source, std::optional<std::string> text) {
  if (!source.is_string() || !text || text->size() > max_string_bytes) return {};
  const bool keeps_lines =
      source.keeps_lines && std::ranges::count(*text, '\n') == std::ranges::count(source.text, '\n');
  return {ValueKind::string, std::move(*text), source.literal, keeps_lines};
}

Value value_of_format(std::vector<Value> values) {
  // A culture may come first.
  if (!values.empty() && !values.front().is_string()) values.erase(values.begin());
  if (values.empty()) return {};
  std::size_t bytes = 0;
  return made_of(values[0],
                 formatted(values[0].text, [&](std::string_view hole) -> std::optional<std::string> {
                   std::size_t index = 0;
                   if (std::from_chars(hole.begin(), hole.end(), index).ptr != hole.end() ||
                       index >= values.size() - 1 || !values[index + 1].prints())
                     return std::nullopt;
                   bytes += values[index + 1].text.size();
                   return bytes <= max_string_bytes ? std::optional(values[index + 1].text) : std::nullopt;
                 }));
}

/// A name that is compared with a member of an enum is one too.
Value equality(const Value& left, const Value& right) {
  if (!left.prints() || right.kind == ValueKind::unknown ||
      (right.kind == ValueKind::name && left.is_string()))
    return {};
  return truth_value(left.text == right.text &&
                     (left.kind == ValueKind::null) == (right.kind == ValueKind::null));
}

Value negation(const Value& truth) {
  return truth.kind == ValueKind::scalar ? truth_value(truth.text == "False") : Value();
}

Value value_of_property(std::string_view name, const Value& owner) {
  if (name == "Value") return owner;
  // Only in ASCII is a byte a character.
  const bool has_length = name == "Length" && owner.is_string() &&
                          std::ranges::all_of(owner.text, [](unsigned char byte) { return byte < 0x80; });
  return has_length ? Value{ValueKind::scalar, std::to_string(owner.text.size())} : Value();
}

Value value_of_method(std::string_view name, const Value& receiver, const std::vector<Value>& values) {
  if (name == "ToString" && receiver.prints() && values.empty()) return joined({ValueKind::string}, receiver);
  if (name.ends_with("LineEndings")) return receiver;
  if (receiver.is_string() && !values.empty() && values[0].is_string()) {
    if (name == "Contains") return truth_value(receiver.text.find(values[0].text) != std::string::npos);
    if (name == "StartsWith") return truth_value(receiver.text.starts_with(values[0].text));
    if (name == "EndsWith") return truth_value(receiver.text.ends_with(values[0].text));
  }
  if (name != "Replace" || values.size() < 2 || !values[0].is_string() || !values[1].prints() ||
      values[0].text.empty() || receiver.text.size() * values[1].text.size() > max_string_bytes * 16)
    return {};
  return made_of(receiver, replace_all(receiver.text, values[0].text, values[1].text));
}

}  // namespace

Value joined(const Value& left, const Value& right) {
  if (!left.prints() || !right.prints() || (!left.is_string() && !right.is_string()) ||
      left.text.size() + right.text.size() > max_string_bytes)
    return {};
  const bool is_left = left.literal.span().size() >= right.literal.span().size();
  const bool keeps_lines = is_left && left.keeps_lines && right.text.find('\n') == std::string::npos;
  return {ValueKind::string, left.text + right.text, is_left ? left.literal : right.literal, keeps_lines};
}

Value Interpreter::evaluate(Node expression, const Frame& frame) {
  const Step step(*this);
  Value value = step && !expression.has_error() ? value_of(expression, frame) : Value();
  fuel_ -= std::ssize(value.text) / bytes_for_a_step;
  return value;
}

Value Interpreter::value_of(Node expression, const Frame& frame) {
  switch (expression.kind()) {
    case "string_literal"_k:
    case "verbatim_string_literal"_k:
    case "raw_string_literal"_k:
    case "interpolated_string_expression"_k:
      return value_of_literal(expression, frame);
    case "integer_literal"_k:
      return {ValueKind::scalar, std::string(expression.text())};
    case "boolean_literal"_k:
      return truth_value(expression.text() == "true");
    case "null_literal"_k:
      return {ValueKind::null};
    case "identifier"_k:
      return value_of_name(expression.text(), frame);
    case "member_access_expression"_k: {
      const std::string_view last = csharp::last_name_of(expression);
      const std::string_view owner = csharp::last_name_of(expression.child("expression"_f));
      if (expression.text() == "string.Empty" || (owner == "String" && last == "Empty"))
        return {ValueKind::string};
      if (owner == "Environment" && last == "NewLine") return {ValueKind::string, "\n"};
      if (frame.variables.contains(owner)) return value_of_property(last, value_of_name(owner, frame));
      const Value own = value_of_name(last, {});
      return own.prints() ? own : Value{ValueKind::name, std::string(last)};
    }
    case "parenthesized_expression"_k:
    case "cast_expression"_k:
      return evaluate(last_operand(expression), frame);
    case "prefix_unary_expression"_k: {
      const Value operand = evaluate(last_operand(expression), frame);
      if (operand.kind != ValueKind::scalar) return {};
      if (csharp::sign_of(expression).is("-"_k)) return {ValueKind::scalar, "-" + operand.text};
      return csharp::sign_of(expression).is("!"_k) ? negation(operand) : Value();
    }
    case "conditional_expression"_k: {
      const Value condition = evaluate(expression.child("condition"_f), frame);
      if (condition.kind != ValueKind::scalar) return {};
      return evaluate(expression.child(condition.text == "True" ? "consequence"_f : "alternative"_f), frame);
    }
    case "tuple_expression"_k:
      // As a file's name and its text.
      return evaluate(expression_in(last_operand(expression)), frame);
    case "is_pattern_expression"_k:
      return match(evaluate(expression.child("expression"_f), frame), expression.child("pattern"_f), frame);
    case "switch_expression"_k:
      return value_of_switch(expression, frame);
    case "binary_expression"_k:
      return value_of_binary(expression, frame);
    case "invocation_expression"_k:
      return value_of_call(expression, frame);
    default:
      return {};
  }
}

Value Interpreter::value_of_name(std::string_view identifier, const Frame& frame) {
  if (identifier.starts_with('@')) identifier.remove_prefix(1);
  if (const auto found = frame.variables.find(identifier); found != frame.variables.end())
    return found->second;
  // Of namesakes in several classes, the one around the method is meant.
  Node member;
  for (auto [entry, end] = members_.equal_range(identifier); entry != end && fuel_-- > 0; ++entry) {
    if (!member || csharp::member_around(entry->second).parent() == frame.method.parent())
      member = entry->second;
  }
  const Node value = member.is("variable_declarator"_k) ? member.child_after("="_k) : member.child("value"_f);
  return evaluate(value.is("arrow_expression_clause"_k) ? last_operand(value) : value, {frame.method});
}

Value Interpreter::value_of_literal(Node literal, const Frame& frame) {
  std::map<std::string_view::const_iterator, Node> holes;
  for (const Node part : literal.children()) {
    for (const Node inner : part.children()) {
      if (part.is("interpolation"_k) && !inner.is("interpolation_brace"_k))
        holes.emplace(inner.text().begin(), inner);
    }
  }
  std::optional<std::string> text =
      value_of_string(literal.text(), [&](std::string_view hole) -> std::optional<std::string> {
        hole.remove_prefix(std::min(hole.find_first_not_of(' '), hole.size()));
        hole = hole.substr(0, hole.find_last_not_of(' ') + 1);
        // The grammar misses a hole that follows a brace.
        const auto parsed = holes.find(hole.begin());
        const Value value = parsed != holes.end() && parsed->second.text() == hole
                                ? evaluate(parsed->second, frame)
                                : value_of_name(hole, frame);
        return value.prints() ? std::optional(value.text) : std::nullopt;
      });
  if (!text || text->size() > max_string_bytes) return {};
  const auto written = std::ranges::count(literal.text(), '\n');
  const bool keeps_lines =
      std::ranges::count(*text, '\n') == written - (starts_on_next_line(literal) ? 2 : 0);
  return {ValueKind::string, std::move(*text), literal, keeps_lines};
}

Value Interpreter::value_of_binary(Node binary, const Frame& frame) {
  const Node sign = csharp::sign_of(binary);
  Value left = evaluate(binary.child("left"_f), frame);
  const bool is_decided =
      sign.is("??"_k) ? left.kind != ValueKind::null
                      : (sign.is("&&"_k, "||"_k) && left.text != (sign.is("&&"_k) ? "True" : "False"));
  if (is_decided) return left;
  Value right = evaluate(binary.child("right"_f), frame);
  if (sign.is("??"_k, "&&"_k, "||"_k)) return right;
  if (sign.is("+"_k)) return joined(left, right);
  if (sign.is("=="_k)) return equality(left, right);
  return sign.is("!="_k) ? negation(equality(left, right)) : Value();
}

Value Interpreter::match(const Value& value, Node pattern, const Frame& frame) {
  const Step step(*this);
  if (!step) return {};
  if (pattern.is("discard"_k)) return truth_value(true);
  if (pattern.is("constant_pattern"_k)) return equality(value, evaluate(last_operand(pattern), frame));
  if (pattern.is("negated_pattern"_k)) return negation(match(value, last_operand(pattern), frame));
  if (!pattern.is("or_pattern"_k)) return {};
  Value first = match(value, pattern.first_child(), frame);
  return first.text == "False" ? match(value, last_operand(pattern), frame) : first;
}

Value Interpreter::value_of_switch(Node choice, const Frame& frame) {
  const Value value = evaluate(choice.first_child(), frame);
  for (const Node arm : choice.children()) {
    if (!arm.is("switch_expression_arm"_k)) continue;
    const Value fits = match(value, arm.first_child(), frame);
    if (fits.text == "False") continue;
    return fits.prints() && !arm.child_of_kind("when_clause"_k) ? evaluate(last_operand(arm), frame)
                                                                : Value();
  }
  return {};
}

Value Interpreter::value_of_call(Node call, const Frame& frame) {
  const Node callee = call.child("function"_f);
  const std::string_view method = csharp::last_name_of(callee);
  const std::vector<Node> arguments = arguments_in(call);
  if (method == "nameof" && arguments.size() == 1)
    return {ValueKind::string, std::string(csharp::last_name_of(expression_in(arguments[0])))};
  if (is_own(callee)) {
    const Node declared = member_named(method);
    const Node type = declared.child(declared.is("method_declaration"_k) ? "returns"_f : "type"_f);
    std::optional<Frame> inner = type.text().starts_with("string") ? enter(call, frame) : std::nullopt;
    if (inner) run(*inner, nullptr);
    return inner ? inner->result.value_or(Value()) : Value();
  }
  const Node receiver = callee.child("expression"_f);
  std::vector<Value> values;
  values.reserve(arguments.size());
  for (const Node argument : arguments) values.push_back(evaluate(expression_in(argument), frame));
  if (receiver.text() != "string" && receiver.text() != "String" && receiver.text() != "SourceText")
    return value_of_method(method, evaluate(receiver, frame), values);
  if (method == "Format") return value_of_format(std::move(values));
  if (values.empty() || !values[0].prints()) return {};
  if (method == "IsNullOrEmpty") return truth_value(values[0].text.empty());
  if (method == "From") return values[0];
  Value whole{method == "Concat" ? ValueKind::string : ValueKind::unknown};
  for (const Value& part : values) whole = joined(whole, part);
  return whole;
}

bool starts_on_next_line(Node literal) {
  const std::string_view text = literal.text();
  const std::size_t start = text.find_first_not_of('$');
  return start != std::string_view::npos && text.substr(start).starts_with(R"(""")") &&
         text.find('\n') != std::string_view::npos;
}

}  // namespace metamorphic::roslyn
