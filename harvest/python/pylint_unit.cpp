// The strings that a `CheckerTestCase` gives to `astroid.parse` and `extract_node`.

#include <algorithm>
#include <set>

#include <fmt/format.h>
#include <re2/re2.h>

#include "core/support/pattern.hpp"
#include "drivers/toolchains/python_imports.hpp"
#include "harvest/python/formats.hpp"
#include "harvest/python/pylint_options.hpp"
#include "harvest/python/strings.hpp"
#include "harvest/python/text.hpp"
#include "kinds/python.hpp"
#include "languages/python/language.hpp"

namespace metamorphic::python_tests {

using namespace python::kinds;

namespace {

Node enclosing(Node node, Symbol kind) {
  while (node && !node.is(kind)) node = node.parent();
  return node;
}

/// Without `#@` and `__(...)`, by which `extract_node` is told what to return.
std::string without_selectors(std::string code) {
  static const RE2 selector(R"((?m)[ \t]*#@[ \t]*$|(^|[^\w.])__(\())", RE2::Latin1);
  RE2::GlobalReplace(&code, selector, R"(\1\2)");
  return code;
}

class CheckerTestReader {
 public:
  explicit CheckerTestReader(const std::string& text)
      : tree_(python::parse(text)), imports_(imports_in(text)) {}

  TestCases read() {
    for (const Node node : tree_->root().descendants()) {
      strings_.note(node);
      if (node.is("assignment"_k) && node.child("left"_f).text() == "CONFIG")
        class_options_[enclosing(node, "class_definition"_k).index()] = node.child("right"_f);
      if (!node.is("call"_k)) continue;
      const Node function = node.child("function"_f);
      if (last_name_of(function) == "MessageTest") note_message(node);
      if (parses(function)) add_case(node);
    }
    name_rules();
    return std::move(cases_);
  }

 private:
  [[nodiscard]] bool parses(Node function) const {
    if (function.text() == "parse") return imports_.contains({0, "astroid.parse"});
    return last_name_of(function) == "extract_node" || function.text() == "astroid.parse";
  }

  void note_message(Node call) {
    if (const std::optional<std::string> message = strings_.value_of(first_argument_of(call, "msg_id")))
      messages_[enclosing(call, "function_definition"_k).index()].insert(*message);
  }

  void add_case(Node call) {
    const Node argument = first_argument_of(call, "code");
    const std::uint32_t line = tree_->lines().place_of((argument ? argument : call).span().begin).line;
    const std::optional<std::string> code = strings_.value_of(argument);
    if (!code) return cases_.unread.push_back({line, "code that is no plain string"});
    const std::optional<PylintOptions> options = options_at(call);
    if (!options) return cases_.unread.push_back({line, "options that are no plain values"});

    const bool keeps_lines = std::ranges::count(argument.text(), '\n') == std::ranges::count(*code, '\n');
    TestCase one{line, keeps_lines, "", {"snippet.py", without_selectors(dedented(*code))}};
    const std::uint32_t leading = trim_empty_lines(one.seed.text);
    if (one.seed.text.empty()) return cases_.unread.push_back({line, "a case without a program"});
    if (keeps_lines) one.line += leading;
    options->apply_to(one);
    cases_.read.push_back(std::move(one));
    functions_.push_back(enclosing(call, "function_definition"_k).index());
  }

  [[nodiscard]] std::optional<std::string> scalar_of(Node value) const {
    if (value.is("true"_k, "false"_k)) return value.is("true"_k) ? "yes" : "no";
    return value.is("integer"_k) ? std::string(value.text()) : strings_.value_of(value);
  }

  bool add_option(std::string name, Node value, IniSection& section) const {
    std::vector<std::string> items;
    const bool is_list = value.is("tuple"_k, "list"_k, "set"_k);
    for (const Node item : is_list ? value.children().to_vector() : std::vector{value}) {
      std::optional<std::string> text = scalar_of(item);
      if (!text) return false;
      items.push_back(std::move(*text));
    }
    std::ranges::replace(name, '_', '-');
    static const Pattern plain("^[a-z][a-z0-9-]*$");
    if (!plain.found_in(name)) return false;
    section.options.emplace_back(std::move(name), fmt::format("{}", fmt::join(items, ",")));
    return true;
  }

  /// From `CONFIG` in its class, `@set_config` on its function, and the extensions that the file imports.
  [[nodiscard]] std::optional<PylintOptions> options_at(Node call) const {
    IniSection section;
    if (const auto own = class_options_.find(enclosing(call, "class_definition"_k).index());
        own != class_options_.end()) {
      if (!own->second.is("dictionary"_k)) return std::nullopt;
      for (const Node pair : own->second.children()) {
        if (!add_option(strings_.value_of(pair.child("key"_f)).value_or(""), pair.child("value"_f), section))
          return std::nullopt;
      }
    }
    const Node function = enclosing(call, "function_definition"_k);
    const Node decorated = function.parent().is("decorated_definition"_k) ? function.parent() : Node();
    for (const Node decorator : decorated.children()) {
      if (last_name_of(decorator.first_child().child("function"_f)) != "set_config") continue;
      for (const Node option : decorator.first_child().child("arguments"_f).children()) {
        if (!add_option(std::string(option.child("name"_f).text()), option.child("value"_f), section))
          return std::nullopt;
      }
    }
    for (const PythonImport& import : imports_) {
      static const RE2 extension(R"(^(pylint\.extensions\.\w+))");
      if (std::string module; RE2::PartialMatch(import.name, extension, &module))
        section.options.emplace_back("load-plugins", module);
    }
    PylintOptions options;
    options.add({section});
    return options;
  }

  /// A file tests one checker, so a case that expects nothing is about the messages that the others expect.
  void name_rules() {
    std::set<std::string> all;
    for (const auto& [function, messages] : messages_) all.insert(messages.begin(), messages.end());
    if (all.empty()) return;
    const std::string enable = fmt::format("--enable={}", fmt::join(all, ","));
    for (std::size_t index = 0; index < cases_.read.size(); ++index) {
      const auto own = messages_.find(functions_[index]);
      const std::set<std::string>& messages = own != messages_.end() ? own->second : all;
      TestCase& one = cases_.read[index];
      one.expects_diagnostic = own != messages_.end();
      // A number such as W9901 is not what Pylint reports.
      if (messages.size() == 1 && messages.begin()->find('-') != std::string::npos)
        one.rule = *messages.begin();
      one.arguments.insert(one.arguments.end(), {"--disable=all", enable});
    }
  }

  std::shared_ptr<const Tree> tree_;
  std::set<PythonImport> imports_;
  Strings strings_;
  /// These two go by the index of a class or a function.
  std::map<std::uint32_t, Node> class_options_;
  std::map<std::uint32_t, std::set<std::string>> messages_;
  TestCases cases_;
  /// That of each case that was read.
  std::vector<std::uint32_t> functions_;
};

class PylintUnitFormat final : public TestFormat {
 public:
  [[nodiscard]] std::string name() const override { return "pylint-unit"; }
  [[nodiscard]] std::string analyzer() const override { return "pylint"; }
  [[nodiscard]] bool may_hold_tests(const std::string& path) const override { return path.ends_with(".py"); }

  [[nodiscard]] std::optional<TestCases> read(const TestFile& file, bool /*is_asked_for*/) const override {
    static const Pattern mark(
        R"((?m)^\s*class \w+\([^)]*CheckerTestCase|\.assert(AddsMessages|NoMessages)\()");
    if (!mark.found_in(file.text)) return std::nullopt;
    TestCases cases = CheckerTestReader(file.text).read();
    return cases.read.empty() && cases.unread.empty() ? std::nullopt : std::optional(std::move(cases));
  }

  [[nodiscard]] std::vector<CaseFile> write(const Regression& regression) const override {
    return pylint_regression(regression);
  }
};

}  // namespace

std::unique_ptr<TestFormat> make_pylint_unit_format() {
  return std::make_unique<PylintUnitFormat>();
}

}  // namespace metamorphic::python_tests
