// The results of calls: of the file's own helpers, and of the library's functions with which tests are put
// together.

#include <algorithm>
#include <filesystem>
#include <utility>

#include "core/support/pattern.hpp"
#include "drivers/text.hpp"
#include "harvest/eslint/constant_folder.hpp"
#include "kinds/javascript.hpp"

namespace metamorphic::eslint {

using namespace javascript::kinds;

namespace {

Value argument_at(const List& arguments, std::size_t index) {
  return index < arguments.size() ? arguments[index] : Value{Undefined()};
}

bool is_among(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::ranges::find(names, name) != names.end();
}

std::optional<std::string> joined_path(const List& parts, bool restarts_at_root) {
  std::string path;
  for (const Value& part : parts) {
    if (part.text() == nullptr) return std::nullopt;
    if (restarts_at_root && part.text()->starts_with('/')) path.clear();
    path.append(path.empty() ? "" : "/").append(*part.text());
  }
  return std::filesystem::path(path).lexically_normal();
}

}  // namespace

Value ConstantFolder::fold_call(Node node, Scope& scope) {
  static const Pattern tester("Tester");
  static const Pattern test_group(R"(^(describe|it|test|suite|context)\b)");
  const Node callee = node.child(node.is("new_expression"_k) ? "constructor"_f : "function"_f);
  const Node given = node.child("arguments"_f);
  const bool is_method = callee.is("member_expression"_k);
  const std::string_view name = (is_method ? callee.child("property"_f) : callee).text();
  if (given.is("template_string"_k)) {
    // These come from packages, which need not be installed.
    if (is_among(name, {"dedent", "outdent", "unIndent", "unindent", "stripIndent", "$"}))
      return fold_template(given, "dedent", scope);
    return name == "raw" || name == "noFormat" ? fold_template(given, name, scope) : Value();
  }
  if (is_among(callee.text(), {"require", "import"})) return import_of(given.first_child(), scope);

  if (const std::string_view table = callee.child("function"_f).text();
      is_among(table, {"describe.each", "describe.for"})) {
    List rows;
    spread(fold(callee.child("arguments"_f).first_child(), scope), rows);
    const Value body = argument_at(fold_each(given, scope), 1);
    for (const Value& row : rows)
      call(body, row.is<List*>() && table == "describe.each" ? *row.as<List>() : List{row});
    return {};
  }

  const Value receiver = is_method ? resolved(fold(callee.child("object"_f), scope)) : Value();
  const Value function = is_method ? member(receiver, name) : fold(callee, scope);
  const List arguments = fold_each(given, scope);
  if (node.is("new_expression"_k)) {
    if (!tester.found_in(name)) return {};
    return {&std::as_const(testers_.emplace_back(Tester{function, argument_at(arguments, 0)}))};
  }
  if (name == "run" && note_suite(node, receiver, arguments, scope)) return {Undefined()};
  if (List* list = receiver.as<List>()) return call_on_list(*list, name, arguments);
  if (receiver.text() != nullptr) return call_on_text(*receiver.text(), name, arguments);

  const Value known = resolved(function);
  if (known.is<const Closure*>()) return call(known, arguments);
  const Import* import = known.as<const Import>();
  const bool is_of_paths = import != nullptr && is_among(import->specifier, {"path", "node:path"});
  const Value result = call_global(is_of_paths ? "path." + std::string(name) : callee.text(), arguments);
  // A function that is handed to unknown code may hold suites, or add to one.
  const Raised doubt(doubt_, !test_group.found_in(callee.text().substr(0, 16)));
  for (const Value& argument : arguments) {
    if (argument.is<const Closure*>()) call(argument, List(3));
  }
  return result;
}

bool ConstantFolder::note_suite(Node call, const Value& receiver, const List& arguments, const Scope& scope) {
  if (arguments.size() != 3) return false;
  const Value tests = resolved(arguments[2]);
  const Object* object = tests.as<Object>();
  const bool has_tests =
      object != nullptr && object->members.contains("valid") && object->members.contains("invalid");
  if (!has_tests && !receiver.is<const Tester*>()) return false;
  std::uint32_t line = std::max<std::uint32_t>(tests.line, 1);
  if (scope.module == test_file_) {
    reached_.insert(call.index());
    line = test_file_->tree->lines().place_of(call.span().begin).line;
  }
  suites_.push_back({line, receiver, resolved(arguments[0]), arguments[1], tests});
  return true;
}

Value ConstantFolder::call(const Value& callee, const List& arguments) {
  const Closure* closure = resolved(callee).as<const Closure>();
  if (closure == nullptr || !being_followed_.insert(closure).second) return {};
  const Node function = closure->node;
  Scope& scope = scope_in(*closure->scope);
  bind(function.child("parameter"_f), argument_at(arguments, 0), scope);
  bind_each(function.child("parameters"_f), &arguments, scope);
  const Value yielded = function.child_of_kind("*"_k) ? make(List()) : Value();
  const Frame outer = std::exchange(frame_, {.yielded = yielded.as<List>(), .doubt_at_entry = doubt_});
  const Node body = function.child("body"_f);
  if (body.is("statement_block"_k)) {
    follow_block(body, scope);
  } else {
    frame_.result = fold(body, scope);
  }
  const Frame own = std::exchange(frame_, outer);
  being_followed_.erase(closure);
  if (own.yielded != nullptr) return yielded;
  return own.may_have_returned ? Value() : own.result;
}

Value ConstantFolder::call_global(std::string_view name, const List& arguments) {
  const Value first = resolved(argument_at(arguments, 0));
  if (is_among(name, {"require.resolve", "Object.freeze"})) return first;
  if (name == "structuredClone") return deep_copy(first);
  if (name == "Array.isArray" && truth_of(first)) return {first.is<List*>()};
  if (is_among(name, {"path.join", "path.resolve"})) {
    std::optional<std::string> path = joined_path(arguments, name == "path.resolve");
    return path ? make(std::move(*path)) : Value();
  }
  Object* object = first.as<Object>();
  if (object == nullptr) return {};
  if (name == "Object.assign") {
    for (const Value& source : arguments) spread(source, *object);
    return first;
  }
  if (!is_among(name, {"Object.keys", "Object.values", "Object.entries"})) return {};
  List parts(object->unknown_parts.size());
  for (const auto& [key, value] : object->members)
    parts.push_back(
        name == "Object.values" ? value : (name == "Object.keys" ? make(key) : make(List{make(key), value})));
  return make(std::move(parts));
}

Value ConstantFolder::deep_copy(const Value& value) {
  const Raised depth(depth_);
  spend(1);
  if (depth_ > max_folding_depth) return {};
  Value copy = value;
  if (const List* list = value.as<List>()) {
    copy.content = make(*list).content;
    for (Value& element : *copy.as<List>()) element = deep_copy(element);
  } else if (const Object* object = value.as<Object>()) {
    copy.content = make(*object).content;
    for (auto& [name, inner] : copy.as<Object>()->members) inner = deep_copy(inner);
  }
  return copy;
}

Value ConstantFolder::call_on_list(List& list, std::string_view method, const List& arguments) {
  spend(arguments.size());
  if (is_among(method, {"push", "unshift"})) {
    for (const Value& argument : arguments)
      list.push_back(doubt_ > 0 ? Value{Unknown(), argument.line} : argument);
    return {};
  }
  spend(list.size());
  if (method == "join") {
    const std::optional<std::string> separator = arguments.empty() ? "," : text_of(arguments[0]);
    return separator ? joined(list, *separator) : Value();
  }
  if (const std::string* sought = argument_at(arguments, 0).text();
      sought != nullptr && method == "includes") {
    const auto is_other = [&](const Value& element) {
      return element.text() != nullptr && *element.text() != *sought;
    };
    const auto found = std::ranges::find_if_not(list, is_other);
    return found == list.end() || found->text() != nullptr ? Value{found != list.end()} : Value();
  }
  if (method == "concat" || method == "flat") {
    List all = method == "concat" ? list : List();
    for (const Value& part : List(method == "concat" ? arguments : list))
      resolved(part).is<List*>() ? spread(part, all) : all.push_back(part);
    return make(std::move(all));
  }
  // A callback may add to the list.
  return call_for_each(List(list), method, arguments);
}

Value ConstantFolder::call_for_each(const List& list, std::string_view method, const List& arguments) {
  if (!is_among(method, {"map", "flatMap", "forEach", "filter", "reduce"})) return {};
  const Value callback = argument_at(arguments, 0);
  Value sum = arguments.size() > 1 ? arguments[1] : Value();
  List results;
  for (double index = 0; const Value& element : list) {
    const Value position{index++};
    if (method == "reduce") {
      sum = call(callback, {sum, element, position});
      continue;
    }
    const Value result = resolved(call(callback, {element, position}));
    if (method == "filter") {
      const std::optional<bool> is_kept = callback.is<const Closure*>() ? truth_of(result) : std::nullopt;
      if (is_kept.value_or(true)) results.push_back(is_kept ? element : Value{Unknown(), element.line});
    } else {
      method == "flatMap" && result.is<List*>() ? spread(result, results) : results.push_back(result);
    }
  }
  return method == "reduce" ? sum : make(std::move(results));
}

Value ConstantFolder::joined(const List& list, const std::string& separator) {
  std::string text;
  bool keeps_lines = separator == "\n";
  for (std::uint32_t index = 0; const Value& element : List(list)) {
    const std::optional<std::string> part = text_of(element);
    if (!part) return {};
    spend(separator.size() / 32);
    text.append(index > 0 ? separator : "").append(*part);
    keeps_lines &= element.line == list.front().line + index++ && part->find('\n') == std::string::npos;
  }
  Value value = make(std::move(text));
  if (keeps_lines && !list.empty()) value = {value.content, list.front().line, true};
  return value;
}

Value ConstantFolder::call_on_text(const std::string& text, std::string_view method, const List& arguments) {
  if (is_among(method, {"trim", "trimStart", "trimEnd"})) {
    std::string rest = method == "trimStart" ? text : text.substr(0, text.find_last_not_of(" \t\n") + 1);
    if (method != "trimEnd") rest.erase(0, rest.find_first_not_of(" \t\n"));
    return make(std::move(rest));
  }
  if (const Value count = argument_at(arguments, 0); method == "repeat" && count.is<double>()) {
    const double times = std::get<double>(count.content);
    if (!(times >= 0 && times <= 100'000)) return {};
    return joined(List(static_cast<std::size_t>(times), Value{&text}), "");
  }
  const std::string* from = argument_at(arguments, 0).text();
  const std::string* to = argument_at(arguments, 1).text();
  spend(text.size() / 32);
  if (from != nullptr && arguments.size() == 1 && is_among(method, {"includes", "startsWith"}))
    return {method == "includes" ? text.find(*from) != std::string::npos : text.starts_with(*from)};
  if (from == nullptr || to == nullptr || from->empty() || to->find('$') != std::string::npos) return {};
  if (method == "replaceAll") {
    spend(text.size() / from->size() * to->size() / 32);
    return make(replace_all(text, *from, *to));
  }
  if (method != "replace") return {};
  const std::size_t at = text.find(*from);
  return make(at == std::string::npos ? text : std::string(text).replace(at, from->size(), *to));
}

}  // namespace metamorphic::eslint
