// The values of a test file's expressions.

#include <algorithm>
#include <charconv>
#include <filesystem>
#include <utility>

#include <fmt/core.h>

#include "harvest/eslint/constant_folder.hpp"
#include "harvest/eslint/strings.hpp"
#include "kinds/javascript.hpp"

namespace metamorphic::eslint {

using namespace javascript::kinds;

namespace {

template <typename Number>
std::optional<Number> number_in(std::string_view text) {
  Number number = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  return error == std::errc() && end == text.end() ? std::optional(number) : std::nullopt;
}

bool is_absent(const Value& value) {
  return value.is<Undefined>() || value.is<std::nullptr_t>();
}

bool is_opaque(const Value& value) {
  return value.is<Unknown>() || value.is<const Import*>();
}

Value value_named(std::string_view name, const Scope* scope) {
  for (; scope != nullptr; scope = scope->outer) {
    if (const auto found = scope->names.find(name); found != scope->names.end()) return found->second;
  }
  return {};
}

}  // namespace

Value ConstantFolder::fold(Node node, Scope& scope) {
  const Raised depth(depth_);
  spend(1);
  Value value = depth_ > max_folding_depth ? Value() : fold_by_kind(node, scope);
  if (value.line == 0 && scope.module == test_file_ && node)
    value.line = test_file_->tree->lines().place_of(node.span().begin).line;
  return value;
}

Value ConstantFolder::fold_by_kind(Node node, Scope& scope) {
  const auto part = [&](Symbol field) { return fold(node.child(field), scope); };
  const std::string_view sign = node.child("operator"_f).text();
  switch (node.kind()) {
    case "string"_k:
    case "template_string"_k:
      return fold_template(node, "", scope);
    case "number"_k: {
      const std::optional<double> number = number_in<double>(node.text());
      return number ? Value{*number} : Value();
    }
    case "true"_k:
    case "false"_k:
      return {node.is("true"_k)};
    case "null"_k:
      return {nullptr};
    case "undefined"_k:
      return {Undefined()};
    case "identifier"_k:
    case "shorthand_property_identifier"_k:
      return value_named(node.text(), &scope);
    case "parenthesized_expression"_k:
    case "as_expression"_k:
    case "satisfies_expression"_k:
    case "non_null_expression"_k:
    case "await_expression"_k:
      return fold(node.first_child(), scope);
    case "array"_k:
      return make(fold_each(node, scope));
    case "object"_k:
      return fold_object(node, scope);
    case "arrow_function"_k:
    case "function_expression"_k:
    case "function_declaration"_k:
    case "generator_function"_k:
    case "generator_function_declaration"_k:
    case "method_definition"_k:
      return {&std::as_const(closures_.emplace_back(Closure{node, &scope}))};
    case "member_expression"_k:
      if (node.text() == "import.meta.dirname")
        return make(std::filesystem::path(scope.module->path).parent_path().string());
      return member(part("object"_f), node.child("property"_f).text());
    case "subscript_expression"_k: {
      const Value owner = part("object"_f);
      const std::optional<std::string> key = text_of(part("index"_f));
      return key ? member(owner, *key) : Value();
    }
    case "call_expression"_k:
    case "new_expression"_k:
      return fold_call(node, scope);
    case "ternary_expression"_k: {
      const std::optional<bool> holds = truth_of(part("condition"_f));
      return holds ? part(*holds ? "consequence"_f : "alternative"_f) : Value();
    }
    case "unary_expression"_k: {
      const Value operand = part("argument"_f);
      if (sign == "delete") assign(node.child("argument"_f), {Undefined()}, scope);
      if (sign == "typeof" && (operand.text() != nullptr || operand.is<Object*>() || operand.is<List*>()))
        return make(std::string(operand.text() != nullptr ? "string" : "object"));
      if (sign == "-" && operand.is<double>()) return {-std::get<double>(operand.content)};
      if (const std::optional<bool> truth = truth_of(operand); truth && sign == "!") return {!*truth};
      return sign == "void" ? Value{Undefined()} : Value();
    }
    case "binary_expression"_k:
      return fold_operation(sign, node, scope);
    case "update_expression"_k:
      assign(node.child("argument"_f), {}, scope);
      return {};
    case "assignment_expression"_k:
    case "augmented_assignment_expression"_k: {
      const Value value =
          sign.empty() ? part("right"_f) : fold_operation(sign.substr(0, sign.size() - 1), node, scope);
      assign(node.child("left"_f), value, scope);
      return value;
    }
    case "yield_expression"_k: {
      const Value given = fold(node.first_child(), scope);
      const Value value = doubt_ == frame_.doubt_at_entry ? given : Value();
      if (frame_.yielded != nullptr)
        node.child_of_kind("*"_k) ? spread(value, *frame_.yielded) : frame_.yielded->push_back(value);
      return {};
    }
    default:
      return {};
  }
}

/// Also reads a string in quotes, which has no substitutions.
Value ConstantFolder::fold_template(Node node, std::string_view tag, Scope& scope) {
  if (node.has_error()) return {};
  std::string text;
  Offset done = node.span().begin + 1;
  const auto add_up_to = [&](Offset end) {
    const std::string_view source = Span{done, end}.of(scope.module->tree->text());
    const std::optional<std::string> piece = tag == "raw" ? std::string(source) : cooked(source);
    if (piece) text += *piece;
    return piece.has_value();
  };
  for (const Node part : node.children()) {
    if (!part.is("template_substitution"_k)) continue;
    const std::optional<std::string> inserted = text_of(fold(part.first_child(), scope));
    if (!inserted || !add_up_to(part.span().begin)) return {};
    text += *inserted;
    done = part.span().end;
  }
  if (!add_up_to(node.span().end - 1)) return {};
  const bool is_here = scope.module == test_file_;
  const bool keeps_lines = is_here && std::ranges::count(text, '\n') == std::ranges::count(node.text(), '\n');
  const bool starts_below = tag == "dedent" && text.starts_with('\n');
  Value value = make(tag == "dedent" ? dedented(text) : std::move(text));
  value.keeps_lines = keeps_lines;
  if (is_here)
    value.line = test_file_->tree->lines().place_of(node.span().begin).line + (starts_below ? 1 : 0);
  return value;
}

Value ConstantFolder::fold_object(Node node, Scope& scope) {
  Object object;
  for (const Node part : node.children()) {
    if (part.is("spread_element"_k)) {
      spread(fold(part.first_child(), scope), object);
      continue;
    }
    const bool is_pair = part.is("pair"_k);
    const Node name = part.is("method_definition"_k) ? part.child("name"_f) : part;
    if (const auto key =
            part.is("ERROR"_k) ? std::nullopt : key_of(is_pair ? part.child("key"_f) : name, scope)) {
      object.members[*key] = fold(is_pair ? part.child("value"_f) : part, scope);
    } else {
      object.unknown_parts.emplace_back();
    }
  }
  return make(std::move(object));
}

Value ConstantFolder::fold_operation(std::string_view sign, Node node, Scope& scope) {
  const Value left = resolved(fold(node.child("left"_f), scope));
  if (is_opaque(left)) return {};
  if (sign == "&&" || sign == "||" || sign == "?\?") {
    const bool is_decided = sign == "?\?" ? !is_absent(left) : truth_of(left) == (sign == "||");
    return is_decided ? left : fold(node.child("right"_f), scope);
  }
  const Value right = resolved(fold(node.child("right"_f), scope));
  if (left.is<double>() && right.is<double>() && (sign == "+" || sign == "-"))
    return {std::get<double>(left.content) + (sign == "+" ? 1 : -1) * std::get<double>(right.content)};
  const std::optional<std::string> first = text_of(left);
  const std::optional<std::string> second = text_of(right);
  if (!first || !second) return {};
  if (sign == "+" && (left.text() != nullptr || right.text() != nullptr)) return make(*first + *second);
  if (sign != "===" && sign != "!==") return {};
  return {(left.content.index() == right.content.index() && first == second) == (sign == "===")};
}

List ConstantFolder::fold_each(Node parent, Scope& scope) {
  List values;
  for (const Node element : parent.children()) {
    element.is("spread_element"_k) ? spread(fold(element.first_child(), scope), values)
                                   : values.push_back(fold(element, scope));
  }
  return values;
}

Value ConstantFolder::member(const Value& owner, std::string_view name) {
  if (const Import* import = owner.as<const Import>()) {
    Import inner = *import;
    inner.members.emplace_back(name);
    return make(std::move(inner));
  }
  if (const Object* object = owner.as<Object>()) {
    if (const auto found = object->members.find(name); found != object->members.end()) return found->second;
    return object->unknown_parts.empty() ? Value{Undefined()} : Value();
  }
  if (const List* list = owner.as<List>()) {
    if (name == "length") return {static_cast<double>(list->size())};
    if (const auto index = number_in<std::size_t>(name); index && *index < list->size())
      return (*list)[*index];
  }
  return is_absent(owner) || (owner.text() != nullptr && name != "length" && !number_in<int>(name))
             ? Value{Undefined()}
             : Value();
}

std::optional<std::string> ConstantFolder::key_of(Node key, Scope& scope) {
  if (key.is("computed_property_name"_k)) return text_of(fold(key.first_child(), scope));
  return key.is("string"_k) ? text_of(fold(key, scope)) : std::string(key.text());
}

std::optional<std::string> ConstantFolder::text_of(const Value& value) {
  const Value known = resolved(value);
  if (const std::string* text = known.text()) {
    spend(text->size() / 32);
    return *text;
  }
  if (known.is<double>()) return fmt::format("{}", std::get<double>(known.content));
  if (known.is<bool>()) return std::get<bool>(known.content) ? "true" : "false";
  if (is_absent(known)) return known.is<Undefined>() ? "undefined" : "null";
  return std::nullopt;
}

std::optional<bool> ConstantFolder::truth_of(const Value& value) {
  const Value known = resolved(value);
  if (is_opaque(known)) return std::nullopt;
  if (known.is<bool>()) return std::get<bool>(known.content);
  if (known.is<double>()) return std::get<double>(known.content) != 0;
  return known.text() != nullptr ? !known.text()->empty() : !is_absent(known);
}

void ConstantFolder::spread(const Value& source, Object& target) {
  const Value known = resolved(source);
  if (is_opaque(known)) target.unknown_parts.push_back(known);
  const Object* object = known.as<Object>();
  if (object == nullptr || object == &target) return;
  spend(object->members.size() + object->unknown_parts.size());
  for (const auto& [name, value] : object->members) target.members[name] = value;
  target.unknown_parts.insert(target.unknown_parts.end(), object->unknown_parts.begin(),
                              object->unknown_parts.end());
}

void ConstantFolder::spread(const Value& source, List& target) {
  const List* list = resolved(source).as<List>();
  const List elements = list != nullptr ? *list : List{{Unknown(), source.line}};
  spend(elements.size());
  target.insert(target.end(), elements.begin(), elements.end());
}

}  // namespace metamorphic::eslint
