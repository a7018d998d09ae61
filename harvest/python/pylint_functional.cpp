// The files that `pylint.testutils.LintModuleTest` reads: a module, with an `.rc` and a `.txt` beside it.

#include <algorithm>
#include <filesystem>
#include <mutex>
#include <set>

#include <re2/re2.h>

#include "core/support/pattern.hpp"
#include "drivers/text.hpp"
#include "drivers/toolchains/python_staging.hpp"
#include "drivers/toolchains/toolchains.hpp"
#include "harvest/harvest.hpp"
#include "harvest/python/formats.hpp"
#include "harvest/python/pylint_options.hpp"
#include "harvest/python/text.hpp"
#include "languages/python/language.hpp"

namespace metamorphic::python_tests {
namespace {

namespace fs = std::filesystem;

/// A test that imports more is one of a whole project, which each such case would copy.
constexpr std::size_t max_imported_files = 100;

std::set<std::string> marked_messages(const std::string& text) {
  static const RE2 mark(R"(#\s*(?:[+-]?\d+:)?(?:[><=]+ *[\d.]+:)?\s*\[([a-z][a-z-]+(?:,\s*[a-z][a-z-]+)*)\])",
                        RE2::Latin1);
  std::set<std::string> messages;
  if (!RE2::PartialMatch(text, mark)) return messages;
  const std::shared_ptr<const Tree> tree = python::parse(text);
  for (const Span comment : tree->comments()) {
    for (const std::string& list : captures_in(comment.of(text), mark)) {
      for (const std::string_view message : split(list, ',')) messages.emplace(trimmed(message));
    }
  }
  return messages;
}

bool is_expected_output(const fs::path& path) {
  static const Pattern first_row(R"(^[a-z][a-z-]+:\d+:\d+:)");
  return path.extension() == ".txt" && first_row.found_in(read_test_text(path).value_or(""));
}

class PylintFunctionalFormat final : public TestFormat {
 public:
  [[nodiscard]] std::string name() const override { return "pylint-functional"; }
  [[nodiscard]] std::string analyzer() const override { return "pylint"; }
  [[nodiscard]] bool may_hold_tests(const std::string& path) const override { return path.ends_with(".py"); }

  [[nodiscard]] std::optional<TestCases> read(const TestFile& file, bool is_asked_for) const override {
    const std::set<std::string> messages = marked_messages(file.text);
    const Ini options = parse_ini(read_test_text(fs::path(file.path).replace_extension(".rc")).value_or(""));
    // Other code has comments such as `# [rows, columns]`.
    const bool is_marked = std::ranges::any_of(messages, [&](const std::string& message) {
      return is_asked_for || message.find('-') != std::string::npos;
    });
    if (!is_marked && options.empty() && !stands_among_tests(file, is_asked_for)) return std::nullopt;
    if (messages.contains("syntax-error") || lists_syntax_error(file))
      return TestCases{.unread = {{1, "a test of a syntax error"}}};

    TestCase one{1, true, messages.size() == 1 ? *messages.begin() : ""};
    one.expects_diagnostic = !messages.empty();
    if (!place_with_imports(file, one))
      return TestCases{.unread = {{1, "a case that imports too many files"}}};
    PylintOptions own;
    own.add(options);
    own.apply_to(one);
    // The runner's default options turn these on.
    if (options.empty())
      one.arguments.emplace_back("--enable=deprecated-pragma,use-symbolic-message-instead");
    return TestCases{.read = {std::move(one)}};
  }

  [[nodiscard]] std::vector<CaseFile> write(const Regression& regression) const override {
    return pylint_regression(regression);
  }

 private:
  static bool lists_syntax_error(const TestFile& file) {
    return read_test_text(fs::path(file.path).replace_extension(".txt"))
        .value_or("")
        .starts_with("syntax-error:");
  }

  /// A test that expects no message has no mark of its own.
  [[nodiscard]] bool stands_among_tests(const TestFile& file, bool is_asked_for) const {
    static const Pattern runner(R"((?m)^(import|from) (pytest|pylint\.testutils)\b)");
    const fs::path path = fs::path(folder_of(file.path)) / fs::path(file.path).filename();
    if (is_expected_output(fs::path(path).replace_extension(".txt"))) return true;
    if (path.filename() == "__init__.py" || runner.found_in(file.text)) return false;
    for (fs::path folder = path.parent_path(); folder.has_relative_path(); folder = folder.parent_path()) {
      if (folder.filename() == "functional")
        return is_asked_for || holds_expected_output<fs::recursive_directory_iterator>(folder);
    }
    return holds_expected_output<fs::directory_iterator>(path.parent_path());
  }

  template <typename Walk>
  [[nodiscard]] bool holds_expected_output(const fs::path& folder) const {
    const std::scoped_lock lock(mutex_);
    const auto [known, is_new] = folders_.try_emplace(folder);
    if (!is_new) return known->second;
    std::error_code error;
    for (Walk walk(folder, error); !error && !known->second && walk != Walk(); walk.increment(error))
      known->second = is_expected_output(walk->path());
    return known->second;
  }

  /// Cases outside packages share runs, so a case keeps its package only if it imports from it.
  bool place_with_imports(const TestFile& file, TestCase& one) const {
    const Staging staging = stager_.stage(file.path, file.text, {});
    const fs::path staged = staging.staged_path;
    const bool needs_package =
        staged.filename() == "__init__.py" ||
        std::ranges::any_of(imports_in(file.text), [&](const PythonImport& import) {
          return import.level > 0 || import.name.starts_with(staged.begin()->string() + ".");
        });
    if (staging.sources.size() > max_imported_files) return false;
    one.seed = {needs_package ? staged : staged.filename(), file.text};
    if (!needs_package && staged.has_parent_path()) return true;
    fs::path root = folder_of(file.path);
    for (fs::path inner = staged.parent_path(); !inner.empty(); inner = inner.parent_path())
      root = root.parent_path();
    for (const std::string& source : staging.sources)
      one.companions.push_back(
          {fs::path(source).lexically_relative(root), read_test_text(source).value_or("")});
    return true;
  }

  PythonStager stager_;
  mutable std::mutex mutex_;
  mutable std::map<fs::path, bool> folders_;
};

}  // namespace

std::unique_ptr<TestFormat> make_pylint_functional_format() {
  return std::make_unique<PylintFunctionalFormat>();
}

}  // namespace metamorphic::python_tests
