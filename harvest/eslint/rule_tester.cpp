#include "harvest/eslint/rule_tester.hpp"

#include <filesystem>

#include <re2/re2.h>

#include "core/support/pattern.hpp"
#include "harvest/eslint/case_settings.hpp"
#include "harvest/eslint/plugin_package.hpp"
#include "harvest/eslint/strings.hpp"

namespace metamorphic::eslint {
namespace {

namespace fs = std::filesystem;

/// The title of a suite is free text, so the place from which the rule comes goes first.
std::string rule_name_of(const Suite& suite) {
  static const RE2 file(R"((?:^|/)rules/(?:[\w-]+/)*?([\w-]+)(?:/index|/rule)?(?:\.[cm]?[jt]s)?$)");
  static const RE2 first_word(R"(^(?:[@\w.-]+/)*([\w-]+))");
  std::string name;
  if (const Import* import = suite.rule.as<const Import>()) {
    const std::vector<std::string>& members = import->members;
    if (members.size() > 1 && members[members.size() - 2] == "rules") return members.back();
    if (RE2::PartialMatch(import->specifier, file, &name) && name != "index" &&
        (suite.title.text() == nullptr || *suite.title.text() != name))
      return with_dashes(name);
  }
  name.clear();
  if (suite.title.text() != nullptr) RE2::PartialMatch(*suite.title.text(), first_word, &name);
  return name;
}

bool comes_from(const Value& value, std::string_view package) {
  const Import* import = value.as<const Import>();
  return import != nullptr && import->specifier.starts_with(package);
}

/// Steps write no `let` into a file with this ending.
constexpr std::string_view es5_ending = ".es5.js";

/// Steps need ES5 for their names, and ES2015 for their declarations unless the file's name forbids those.
void allow_for_steps(nlohmann::json& settings, std::string& name) {
  nlohmann::json& language = settings["languageOptions"];
  const nlohmann::json version = language.value("ecmaVersion", nlohmann::json());
  if ((version != 3 && version != 5) || settings.contains("parser")) return;
  if (name.empty()) name = "file" + std::string(es5_ending);
  language["ecmaVersion"] = name.ends_with(es5_ending) ? 5 : 2015;
}

/// The ending decides which front end reads the seed.
std::string seed_name(const std::string& given, const nlohmann::json& settings) {
  const bool is_typescript = settings.contains("parser");
  const nlohmann::json::json_pointer jsx("/languageOptions/parserOptions/ecmaFeatures/jsx");
  const std::string ending =
      !is_typescript ? ".js" : (settings.contains(jsx) && settings[jsx] == true ? ".tsx" : ".ts");
  fs::path path;
  for (const fs::path& part : fs::path(given).lexically_normal().relative_path()) {
    if (part != "..") path /= part;
  }
  if (!path.has_filename() || path == ".") return (path / ("file" + ending)).lexically_normal();
  return path.has_extension() ? path.string() : path.string() + ending;
}

class SuiteReader {
 public:
  SuiteReader(ConstantFolder& folder, const TestFile& file, TestCases& cases)
      : folder_(folder),
        cases_(cases),
        test_folder_(fs::absolute(file.path).lexically_normal().parent_path()),
        prefix_(rule_prefix_at(test_folder_)) {}

  void read(const Suite& suite) {
    if (!suite.tests.is<Object*>()) return cases_.unread.push_back({suite.line, "a suite that is computed"});
    const std::string rule = rule_name_of(suite);
    for (const std::string_view kind : {"valid", "invalid"}) {
      const Value tests = folder_.resolved(folder_.member(suite.tests, kind));
      if (tests.is<Undefined>()) continue;
      for (const Value& test : tests.is<List*>() ? *tests.as<List>() : List{{Unknown(), tests.line}})
        read_case(suite, rule, folder_.resolved(test), kind == "invalid");
    }
  }

 private:
  void read_case(const Suite& suite, const std::string& rule, const Value& test, bool is_invalid) {
    const auto part = [&](std::string_view name) { return folder_.resolved(folder_.member(test, name)); };
    const Value code = test.text() != nullptr ? test : part("code");
    const std::uint32_t line = code.line != 0 ? code.line : (test.line != 0 ? test.line : suite.line);
    const auto give_up = [&](std::string reason) { cases_.unread.push_back({line, std::move(reason)}); };
    if (code.text() == nullptr) return give_up("code that is computed");
    if (rule.empty()) return give_up("a rule without a name");
    const Value file_name = part("filename");
    if (file_name.text() == nullptr && !file_name.is<Undefined>())
      return give_up("a file name that is computed");

    const Tester* tester = suite.tester.as<const Tester>();
    const bool is_of_typescript =
        tester != nullptr && comes_from(tester->maker, "@typescript-eslint/rule-tester");
    const bool is_borrowed = prefix_.empty() && is_of_typescript && !comes_from(suite.rule, "eslint/");
    const std::string full_name = (is_borrowed ? "@typescript-eslint/" : prefix_) + rule;
    CaseSettings gathered(folder_, test_folder_, is_of_typescript);
    if (tester != nullptr) gathered.add(tester->configuration);
    gathered.add(test);
    gathered.turn_on(full_name, part("options"));
    nlohmann::json settings = gathered.finish();
    if (!gathered.obstacle().empty()) return give_up(gathered.obstacle());

    std::string name = file_name.text() != nullptr ? *file_name.text() : "";
    if (name.starts_with(test_folder_ + "/")) name.erase(0, test_folder_.size());
    allow_for_steps(settings, name);
    const std::string text = settings.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + "\n";
    TestCase& one = cases_.read.emplace_back(TestCase{line, code.keeps_lines, full_name});
    one.expects_diagnostic = is_invalid;
    one.seed = {seed_name(name, settings), *code.text()};
    one.arguments = {"--config", "test-cases.cjs", "--inline-config"};
    one.settings = {{std::string(case_settings_name), text}};
    // A seed keeps its path from the nearest package.
    if (one.seed.name.find('/') != std::string::npos) one.companions = {{"package.json", "{}\n"}};
    one.details = {{"settings", text},
                   {"filename", name.empty() || name.ends_with(es5_ending) ? "" : one.seed.name}};
  }

  ConstantFolder& folder_;
  TestCases& cases_;
  std::string test_folder_;
  std::string prefix_;
};

class RuleTesterFormat final : public TestFormat {
 public:
  [[nodiscard]] std::string name() const override { return "rule-tester"; }
  [[nodiscard]] std::string analyzer() const override { return "eslint"; }

  [[nodiscard]] bool may_hold_tests(const std::string& path) const override {
    static const Pattern script(R"(\.([cm]?[jt]s|[jt]sx)$)");
    return script.found_in(path);
  }

  [[nodiscard]] std::optional<TestCases> read(const TestFile& file, bool /*is_asked_for*/) const override {
    static const Pattern tester(R"((?i)rule[-_]?tester|tester\w*\s*\.run\b)");
    static const Pattern run(R"(\.run\s*[(<])");
    if (!tester.found_in(file.text) || !run.found_in(file.text) ||
        file.text.find("valid") == std::string::npos)
      return std::nullopt;
    ConstantFolder folder(file);
    if (folder.suites().empty()) return std::nullopt;
    TestCases cases;
    SuiteReader reader(folder, file, cases);
    // Reading a case may load a module, which may add suites.
    for (const Suite& suite : std::vector(folder.suites())) reader.read(suite);
    return cases;
  }

  [[nodiscard]] std::vector<CaseFile> write(const Regression& regression) const override {
    return write_rule_test(regression);
  }
};

}  // namespace

std::unique_ptr<TestFormat> make_rule_tester_format() {
  return std::make_unique<RuleTesterFormat>();
}

}  // namespace metamorphic::eslint
