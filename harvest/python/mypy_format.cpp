// The `[case ...]` files that `mypy.test.data` reads.

#include <algorithm>
#include <filesystem>
#include <set>

#include <fmt/format.h>
#include <re2/re2.h>

#include "core/support/pattern.hpp"
#include "drivers/text.hpp"
#include "harvest/python/formats.hpp"
#include "harvest/python/mypy_options.hpp"
#include "harvest/python/mypy_sections.hpp"
#include "harvest/python/text.hpp"

namespace metamorphic::python_tests {
namespace {

using MypyCase = std::vector<MypySection>;

struct MypyModule {
  CaseFile file;
  std::uint32_t line = 1;
  bool expects_error = false;
};

/// Without what speaks to the runner. Expectations would be wrong in a variant, and would hold lines in
/// place.
MypyModule module_of(std::string name, const MypySection& section) {
  static const RE2 for_the_runner(
      R"((?m)(^|[ \t]+)# [ENW]:(\d+:)? .*|^# *(flags\d*|cmd\d*|cwd|pkgs|suggest|inspect\d*):.*)",
      RE2::Latin1);
  MypyModule module{
      {std::move(name), section.text}, section.line, section.text.find("# E:") != std::string::npos};
  RE2::GlobalReplace(&module.file.text, for_the_runner, "");
  module.line += trim_empty_lines(module.file.text);
  return module;
}

/// The program, and then the files as they are in the first run of an incremental test.
std::vector<MypyModule> modules_of(const MypyCase& sections) {
  std::vector<MypyModule> modules{module_of("main.py", sections.front())};
  // The daemon's tests have a shell session in place of a program.
  if (modules[0].file.text.starts_with("$ ") || modules[0].file.text.find("\n$ ") != std::string::npos)
    modules[0].file.text.clear();
  for (const MypySection& section : sections) {
    const std::string& name = section.argument;
    if (section.kind != "file" || !(name.ends_with(".py") || name.ends_with(".pyi"))) continue;
    if (name.starts_with("main.") || name.starts_with("main/")) modules[0].file.name = "main_program.py";
    modules.push_back(module_of(name, section));
  }
  return modules;
}

/// The program, unless it only imports. Then the test is about the longest of its files.
std::size_t index_of_seed(const std::vector<MypyModule>& modules) {
  static const Pattern more_than_imports(R"((?m)^[^\s#)])");
  static const RE2 import(R"((?m)^(import|from) .*)", RE2::Latin1);
  const auto weight = [](const MypyModule& module) {
    std::string rest = module.file.text;
    RE2::GlobalReplace(&rest, import, "");
    return more_than_imports.found_in(rest) ? rest.size() + 1
                                            : std::min<std::size_t>(module.file.text.size(), 1);
  };
  return weight(modules[0]) > 1 ? 0 : std::ranges::max_element(modules, {}, weight) - modules.begin();
}

MypyOptions options_of(const MypyCase& sections) {
  static const RE2 command(R"((?m)^# cmd: mypy(.*))", RE2::Latin1);
  static const RE2 flags(R"(# flags: (.*))", RE2::Latin1);
  std::string of_command;
  std::string of_flags;
  const bool has_command = RE2::PartialMatch(sections[0].text, command, &of_command);
  RE2::PartialMatch(sections[0].text, flags, &of_flags);
  const auto text_of = [&](const std::string& name) -> std::optional<std::string> {
    const auto found = std::ranges::find_if(sections, [&](const MypySection& section) {
      return section.kind == "file" && (name == section.argument || name == "tmp/" + section.argument);
    });
    return found != sections.end() ? std::optional(found->text) : std::nullopt;
  };
  std::string default_file;
  for (const char* name : {"setup.cfg", "pyproject.toml", ".mypy.ini", "mypy.ini"}) {
    if (has_command && text_of(name)) default_file = name;
  }
  const std::string line = of_command + " " + of_flags;
  const std::vector<std::string_view> words = split(line, ' ');
  return mypy_options_of({words.begin(), words.end()}, default_file, text_of);
}

/// Those that the runner takes from the names of the file and the case.
std::vector<std::string> implied_flags(const std::string& file_name, const std::string& case_name) {
  std::vector<std::string> flags;
  if (file_name.find("abstract") == std::string::npos && !case_name.ends_with("_no_empty"))
    flags.emplace_back("--allow-empty-bodies");
  if (std::string minor; RE2::PartialMatch(file_name, R"(python3(\d\d)\.test$)", &minor))
    flags.push_back("--python-version=3." + minor);
  return flags;
}

bool expects_syntax_error(const MypyCase& sections) {
  static const Pattern inline_error(R"(# E:(\d+:)? ([Ii]nvalid syntax|.*  \[syntax\]))");
  static const Pattern listed_error(R"(error: ([Ii]nvalid syntax|.*  \[syntax\]))");
  return std::ranges::any_of(sections, [](const MypySection& section) {
    if (section.kind == "out" || section.kind == "out1") return listed_error.found_in(section.text);
    return section.kind == "case" && inline_error.found_in(section.text);
  });
}

bool lists_error_in(const MypyCase& sections, const std::string& file) {
  static const RE2 error(R"((?m)^(?:tmp/)?([^:\n]+):[\d:]+ error:)", RE2::Latin1);
  return std::ranges::any_of(sections, [&](const MypySection& section) {
    return (section.kind == "out" || section.kind == "out1") &&
           std::ranges::count(captures_in(section.text, error), file) > 0;
  });
}

/// The one code that it expects, or else the one that it turns on.
std::string rule_of(const MypyCase& sections) {
  static const RE2 expected(R"((?:# E:|error:).*?  \[([a-z-]+)\])", RE2::Latin1);
  static const RE2 enabled(R"(--enable-error-code[ =]([a-z-]+))", RE2::Latin1);
  for (const RE2* pattern : {&expected, &enabled}) {
    std::set<std::string> codes;
    for (const MypySection& section : sections) {
      for (std::string& code : captures_in(section.text, *pattern)) codes.insert(std::move(code));
    }
    if (!codes.empty()) return codes.size() == 1 ? *codes.begin() : "";
  }
  return "";
}

std::string fixtures_of(const MypyCase& sections) {
  std::string heads;
  for (const auto& [kind, argument, line, text] : sections) {
    if (kind == "builtins" || kind == "typing" || kind == "_typeshed")
      heads += fmt::format("[{} {}]\n", kind, argument);
  }
  return heads;
}

void add_mypy_case(const std::string& file_name, const MypyCase& sections, TestCases& cases) {
  const auto give_up = [&](const std::string& reason) { cases.unread.push_back({sections[0].line, reason}); };
  std::vector<MypyModule> modules = modules_of(sections);
  const std::size_t seed = index_of_seed(modules);
  const MypyOptions options = options_of(sections);
  if (modules[seed].file.text.empty()) return give_up("a case without a program");
  if (expects_syntax_error(sections)) return give_up("a test of a syntax error");
  if (!options.problem.empty()) return give_up(options.problem);

  TestCase one{modules[seed].line, true, rule_of(sections), modules[seed].file,
               implied_flags(file_name, sections[0].argument)};
  one.expects_diagnostic =
      modules[seed].expects_error || lists_error_in(sections, seed == 0 ? "main" : one.seed.name);
  one.arguments.insert(one.arguments.end(), options.flags.begin(), options.flags.end());
  one.details = {{"flags", fmt::format("{}", fmt::join(one.arguments, " "))}, {"seed", one.seed.name}};
  // Even an empty name keeps the profile's strict mode away.
  one.arguments.emplace_back("--config-file=");
  if (!options.configuration.empty()) {
    one.arguments.back() += "{case}/mypy.ini";
    one.settings = {{"mypy.ini", options.configuration}};
    one.details["configuration"] = options.configuration;
  }
  for (std::size_t index = 1; index < modules.size(); ++index) {
    if (index == seed) continue;
    const CaseFile& file = one.companions.emplace_back(std::move(modules[index].file));
    one.details["files"] += mypy_section_text("file " + file.name, file.text);
  }
  // Only this suite has a small `builtins` of its own, and gives the case's text to mypy as it is.
  if (seed == 0 && file_name.starts_with("check-")) one.details["fixtures"] = fixtures_of(sections);
  cases.read.push_back(std::move(one));
}

class MypyFormat final : public TestFormat {
 public:
  [[nodiscard]] std::string name() const override { return "mypy"; }
  [[nodiscard]] std::string analyzer() const override { return "mypy"; }
  [[nodiscard]] bool may_hold_tests(const std::string& path) const override {
    return path.ends_with(".test");
  }

  [[nodiscard]] std::optional<TestCases> read(const TestFile& file, bool /*is_asked_for*/) const override {
    const std::vector<MypyCase> all = mypy_cases_in(file.text);
    if (all.empty()) return std::nullopt;
    const std::string file_name = std::filesystem::path(file.path).filename();
    TestCases cases;
    for (const MypyCase& sections : all) add_mypy_case(file_name, sections, cases);
    return cases;
  }

  [[nodiscard]] std::vector<CaseFile> write(const Regression& regression) const override {
    return mypy_regression(regression);
  }
};

}  // namespace

std::unique_ptr<TestFormat> make_mypy_format() {
  return std::make_unique<MypyFormat>();
}

}  // namespace metamorphic::python_tests
