#include <algorithm>
#include <filesystem>

#include <fmt/format.h>
#include <re2/re2.h>

#include "drivers/text.hpp"
#include "drivers/toolchains/java/folders.hpp"
#include "harvest/java/checkstyle.hpp"
#include "harvest/java/checkstyle_header.hpp"
#include "harvest/java/per_module.hpp"

namespace metamorphic::jvm {
namespace {

/// A filter goes by lines, comments and names, so a sound step may move a violation out of its reach.
bool only_filters(const CheckSetting& module) {
  return module.name.ends_with("Filter") || module.code() == "SuppressWarningsHolder";
}

/// Leads each name in the value to the file beside the input. Anything else could be an address.
bool locate_files(std::string& value, const std::string& folder) {
  std::vector<std::string> paths;
  for (const std::string_view written : split(value, ',')) {
    const std::string path = fmt::format("{}/{}", folder, written.substr(written.find_last_of("/) ") + 1));
    if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored)) return false;
    paths.push_back(replace_all(path, "$", "$$"));
  }
  value = fmt::format("{}", fmt::join(paths, ","));
  return true;
}

/// Makes a check of the input fit for a run of its own. Returns why that cannot be done, or null.
const char* prepare(CheckSetting& check, const std::string& folder, const std::vector<CheckSetting>& own) {
  static const RE2 of_tests(R"(\$|\.testmodules\.)", RE2::Latin1);
  if (RE2::PartialMatch(check.name, of_tests)) return "a check that only the tests have";
  const auto found = std::ranges::find_if(own, [&](const CheckSetting& one) {
    return one.name == check.name || one.code() == check.name || one.name.ends_with("." + check.name);
  });
  if (found != own.end()) check.name = found->name;
  check.reads_files |= found != own.end() ? found->reads_files : is_stock_file_check(check.code());
  // The one may silence the check, and some versions report the other in place of its name.
  for (const char* name : {"severity", "id"}) check.properties.erase(name);
  for (auto& [name, value] : check.properties) {
    const bool names_files =
        value.starts_with("(file)") || name == "file" || name == "headerFile" || name == "headerFiles";
    if (names_files && !locate_files(value, folder)) return "a file of settings that is not beside it";
    if (replace_all(value, "$$", "").find("${") != std::string::npos) return "a value that is set elsewhere";
  }
  return nullptr;
}

TestCases unread_input(const char* reason) {
  return {.unread = {{1, reason}}};
}

class CheckstyleFormat final : public TestFormat {
 public:
  [[nodiscard]] std::string name() const override { return "checkstyle"; }
  [[nodiscard]] std::string analyzer() const override { return "checkstyle"; }
  [[nodiscard]] bool may_hold_tests(const std::string& path) const override {
    return path.ends_with(".java") && !is_copy_of_the_build(path);
  }

  [[nodiscard]] std::optional<TestCases> read(const TestFile& file, bool is_asked_for) const override {
    static const RE2 mark(R"(//\s*(\d+ )?violations?\b)", RE2::Latin1);
    static const RE2 resources(R"(/src/[\w-]+/resources[\w-]*/)", RE2::Latin1);
    static const RE2 input_name(R"(/Input[^/]*$)", RE2::Latin1);
    const std::filesystem::path path = std::filesystem::absolute(file.path).lexically_normal();
    const std::string folder = path.parent_path();
    const bool is_resource = RE2::PartialMatch(path.native(), resources);
    const bool is_named_input = RE2::PartialMatch(path.native(), input_name);
    // Some checks compare the package with the folders.
    TestCase one{
        .keeps_lines = true,
        .seed = {std::filesystem::path(package_folders(folder, file.text)) / path.filename(), file.text}};

    static const RE2 violation(R"(//\s*(\d+ )?violation)", RE2::Latin1);
    one.expects_diagnostic = RE2::PartialMatch(file.text, violation);

    // A word alone in a comment could also be a heading.
    const std::optional<InputHeader> header = input_header_of(file.text);
    const bool is_likely =
        is_asked_for || is_resource || is_named_input || RE2::PartialMatch(file.text, mark);
    if (header && (header->is_unmistakable || (is_likely && !header->is_malformed)))
      return configured(std::move(one), *header, path);
    if (!is_resource) return std::nullopt;
    // It then runs under all the checks of its plug-in.
    if (!checks_.around(path).empty()) return TestCases{{std::move(one)}};
    if (is_named_input && (is_asked_for || folder.find("checkstyle") != std::string::npos))
      return unread_input("an input that its test configures");
    return std::nullopt;
  }

  [[nodiscard]] std::vector<CaseFile> write(const Regression& regression) const override {
    return checkstyle_regression_test(regression);
  }

 private:
  [[nodiscard]] TestCases configured(TestCase one, const InputHeader& header,
                                     const std::filesystem::path& path) const {
    if (header.is_malformed) return unread_input("a configuration that is malformed");
    std::vector<CheckSetting> checks = header.modules;
    const bool had_filters = std::erase_if(checks, only_filters) > 0;
    if (checks.empty()) return unread_input("a configuration without a check");
    for (CheckSetting& check : checks) {
      if (const char* reason = prepare(check, path.parent_path(), checks_.around(path)))
        return unread_input(reason);
    }
    if (checks.size() == 1) one.rule = checks.front().code();
    one.arguments = {"-c", "{case}/checkstyle.xml"};
    one.settings = {{"checkstyle.xml", checkstyle_configuration(checks)}};
    one.details[checkstyle_header] = had_filters ? inline_configuration(checks) : std::string(header.text);
    return {{std::move(one)}};
  }

  PerModule<std::vector<CheckSetting>> checks_{checks_of};
};

}  // namespace

std::unique_ptr<TestFormat> make_checkstyle_format() {
  return std::make_unique<CheckstyleFormat>();
}

}  // namespace metamorphic::jvm
