// A plug-in for Pylint is a module with `register(linter)`, and its checkers list their messages in `msgs`.

#include <algorithm>
#include <filesystem>
#include <set>

#include <fmt/format.h>
#include <re2/re2.h>

#include "core/support/errors.hpp"
#include "core/support/pattern.hpp"
#include "drivers/settings/toml_string.hpp"
#include "drivers/text.hpp"
#include "harvest/harvest.hpp"
#include "harvest/python/formats.hpp"
#include "harvest/python/python_project.hpp"
#include "harvest/python/strings.hpp"
#include "kinds/python.hpp"
#include "languages/python/language.hpp"

namespace metamorphic::python_tests {

using namespace python::kinds;

namespace {

namespace fs = std::filesystem;

/// No plug-in is as large, and any folder may be asked about.
constexpr std::size_t max_entries_of_plugin = 5000;

bool is_test_code(const fs::path& path) {
  static const Pattern name(R"(^(tests?|testing|(unit)?test_\w+\.py|\w+_test\.py)$)");
  return name.found_in(path.filename().native());
}

bool is_own_code(const fs::path& path) {
  static const Pattern importable(R"(^[A-Za-z_]\w*(\.py)?$)");
  static const Pattern other(R"(^(build|dist|docs?|examples?|venv|env|node_modules|__pycache__|setup\.py)$)");
  const std::string name = path.filename();
  return importable.found_in(name) && !other.found_in(name) && !is_test_code(path);
}

std::set<fs::path> entries_in(const fs::path& folder) {
  std::set<fs::path> entries;
  std::error_code error;
  for (fs::directory_iterator walk(folder, error); !error && walk != fs::directory_iterator();
       walk.increment(error))
    entries.insert(walk->path());
  return entries;
}

/// A module or a package that can be imported from `root`.
struct TopModule {
  fs::path path;
  /// By the names of its modules.
  std::map<std::string, std::string> sources;
  std::vector<fs::path> tests;

  [[nodiscard]] std::string name() const { return path.stem(); }
};

TopModule top_module_at(const fs::path& path) {
  TopModule top{path};
  std::vector<fs::path> pending{path};
  for (std::size_t count = 0; !pending.empty() && count < max_entries_of_plugin; ++count) {
    fs::path next = std::move(pending.back());
    pending.pop_back();
    if (next.extension() == ".py") {
      const std::string text = read_test_text(next).value_or("");
      next = next.filename() == "__init__.py" ? next.parent_path() : next.replace_extension();
      top.sources[replace_all(next.lexically_relative(path.parent_path()).native(), "/", ".")] = text;
      continue;
    }
    for (const fs::path& entry : entries_in(next)) {
      if (is_test_code(entry)) top.tests.push_back(entry);
      if (is_own_code(entry)) pending.push_back(entry);
    }
  }
  return top;
}

/// Its top module if that has `register`, or else each inner one that has.
std::vector<std::string> modules_to_load(const TopModule& top) {
  static const Pattern defines(R"((?m)^def register\()");
  static const Pattern takes_over(R"((?m)^(from \S+ import (.*|\([^)]*)\bregister\b|register\s*=))");
  const auto registers = [](const auto& source) {
    return source.second.find("register_checker") != std::string::npos;
  };
  if (std::ranges::none_of(top.sources, registers)) return {};
  std::vector<std::string> modules;
  for (const auto& [name, text] : top.sources) {
    if (name == top.name() && (defines.found_in(text) || takes_over.found_in(text))) return {name};
    if (defines.found_in(text) && text.find("lint") != std::string::npos) modules.push_back(name);
  }
  return modules;
}

/// A message is `"W9901": (text, symbol, description)`. If it is computed, its checker's name stands for it.
void add_messages(const std::string& text, std::set<std::string>& messages) {
  static const Pattern number(R"(^[CRWEFI]\d{4}$)");
  static const Pattern symbol(R"(^[\w-]+$)");
  static const Pattern of_messages(R"((?i)msgs|messages)");
  if (!of_messages.found_in(text)) return;
  const std::shared_ptr<const Tree> tree = python::parse(text);
  Strings strings;
  std::string checker;
  for (const Node node : tree->root().descendants()) {
    strings.note(node);
    if (!node.is("assignment"_k)) continue;
    const std::string_view name = last_name_of(node.child("left"_f));
    const Node table = node.child("right"_f);
    if (name == "name") checker = strings.value_of(table).value_or("");
    if (!of_messages.found_in(name)) continue;
    bool is_whole = table.is("dictionary"_k);
    for (const Node pair : is_whole ? table.children() : Node().children()) {
      const std::vector<Node> parts = pair.child("value"_f).children().to_vector();
      const std::string spelled = parts.size() > 2 ? strings.value_of(parts[1]).value_or("") : "";
      const std::string key = strings.value_of(pair.child("key"_f)).value_or("");
      if (symbol.found_in(spelled)) {
        messages.insert(spelled);
      } else if (number.found_in(key)) {
        messages.insert(key);
      } else {
        is_whole = false;
      }
    }
    if (!is_whole && name == "msgs" && symbol.found_in(checker)) messages.insert(checker);
  }
}

/// A project that merely has a checker for its own code is no plug-in.
bool is_what_the_project_offers(const PythonProject& project, const TopModule& top,
                                const std::vector<std::string>& modules) {
  static const Pattern about_pylint(R"((?i)\bpylint|[_-]lint)");
  if (about_pylint.found_in(project.name) || about_pylint.found_in(project.dependencies)) return true;
  const bool is_at_top = modules.front() == top.name();
  if (project.name.empty()) return is_at_top || about_pylint.found_in(top.name());
  return is_at_top && replace_all(project.name, "-", "_") == top.name();
}

Plugin plugin_of(const fs::path& folder, const fs::path& root, const PythonProject& project,
                 const std::vector<TopModule>& tops) {
  static const RE2 version(R"((?m)^__version__\s*=\s*["']([\w.+-]+))", RE2::Latin1);
  Plugin plugin{"pylint", project.name.empty() ? tops.front().name() : project.name, project.version};
  std::vector<std::string> modules;
  std::vector<std::string> paths;
  std::set<std::string> messages;
  std::set<fs::path> tests = entries_in(folder);
  std::erase_if(tests, [](const fs::path& entry) { return !is_test_code(entry); });
  for (const TopModule& top : tops) {
    std::ranges::copy(modules_to_load(top), std::back_inserter(modules));
    paths.push_back(toml_string(top.path.lexically_relative(folder)));
    tests.insert(top.tests.begin(), top.tests.end());
    for (const auto& [name, text] : top.sources) {
      if (plugin.version.empty()) RE2::PartialMatch(text, version, &plugin.version);
      try {
        add_messages(text, messages);
      } catch (const Unverifiable& error) {
        plugin.obstacle = fmt::format("its module {} cannot be read: {}", name, error.what());
      }
    }
  }
  for (const fs::path& path : tests) plugin.tests.push_back(path.lexically_relative(folder));
  plugin.settings = fmt::format("loads.paths = [{}]\n", fmt::join(paths, ", "));
  // Pylint's tests run with its default messages, so those are turned off for test cases too.
  plugin.arguments = {"--init-hook=import sys; sys.path.insert(0, " + toml_string(root) + ")",
                      fmt::format("--load-plugins={}", fmt::join(modules, ",")), "--disable=all",
                      fmt::format("--enable={}", fmt::join(messages, ","))};
  if (messages.empty())
    plugin.obstacle =
        "its source spells no message in 'msgs'; load it after '--', with --load-plugins and --enable";
  return plugin;
}

}  // namespace

std::optional<Plugin> find_pylint_plugin(const std::string& folder) {
  const PythonProject project = python_project_in(folder);
  if (std::error_code ignored; fs::exists(folder + "/pylint/__init__.py", ignored)) return std::nullopt;
  for (const fs::path& root : {fs::path(folder) / "src", fs::path(folder)}) {
    std::vector<TopModule> tops;
    for (const fs::path& entry : entries_in(root)) {
      if (!is_own_code(entry)) continue;
      TopModule top = top_module_at(entry);
      const std::vector<std::string> modules = modules_to_load(top);
      if (!modules.empty() && is_what_the_project_offers(project, top, modules))
        tops.push_back(std::move(top));
    }
    if (!tops.empty()) return plugin_of(folder, root, project, tops);
  }
  return std::nullopt;
}

}  // namespace metamorphic::python_tests
