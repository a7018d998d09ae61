#include <re2/re2.h>

#include "drivers/toolchains/c_flags.hpp"
#include "drivers/toolchains/c_includers.hpp"
#include "harvest/c/case_files.hpp"
#include "harvest/c/cppcheck_cases.hpp"
#include "harvest/c/cppcheck_regression.hpp"
#include "harvest/c/formats.hpp"

namespace metamorphic::c_tests {
namespace {

class CppcheckFormat final : public TestFormat {
 public:
  [[nodiscard]] std::string name() const override { return "cppcheck"; }
  [[nodiscard]] std::string analyzer() const override { return "cppcheck"; }
  [[nodiscard]] bool may_hold_tests(const std::string& path) const override { return is_cpp_source(path); }

  [[nodiscard]] std::optional<TestCases> read(const TestFile& file, bool is_asked_for) const override {
    static const RE2 fixture(R"(public\s+TestFixture\b|\berrout(?:_str\(|\.str\())", RE2::Latin1);
    static const RE2 assertion(R"(\b(?:TODO_)?ASSERT_EQUALS\s*\()", RE2::Latin1);
    const bool asserts = RE2::PartialMatch(file.text, assertion);
    if (!RE2::PartialMatch(file.text, fixture) && !(is_asked_for && asserts)) return std::nullopt;
    TestCases cases = cppcheck_cases_in(file.text);
    if (cases.read.empty() && cases.unread.empty()) return std::nullopt;
    return cases;
  }

  [[nodiscard]] std::vector<CaseFile> write(const Regression& regression) const override {
    return {{"regression.cpp", cppcheck_test_of(regression)}};
  }
};

class CppcheckLibraryFormat final : public TestFormat {
 public:
  [[nodiscard]] std::string name() const override { return "cppcheck-library"; }
  [[nodiscard]] std::string analyzer() const override { return "cppcheck"; }
  [[nodiscard]] bool may_hold_tests(const std::string& path) const override {
    return is_c_source(path) || is_cpp_source(path);
  }

  [[nodiscard]] std::optional<TestCases> read(const TestFile& file, bool /*is_asked_for*/) const override {
    static const RE2 usage(R"(^(?:\s*//.*\n)*?\s*//\s*\$ (?:\./)?cppcheck( .*--check-library.*))",
                           RE2::Latin1);
    static const RE2 kept(R"(--(?:library|platform)=\w[\w+,-]*)");
    std::string command;
    if (!RE2::PartialMatch(file.text, usage, &command)) return std::nullopt;
    IncludedFiles included = included_by(file, {});
    TestCase one{.keeps_lines = true,
                 .seed = {included.test_name, file.text},
                 .arguments = split_command(command),
                 .companions = std::move(included.files)};
    std::erase_if(one.arguments, [](const std::string& word) { return !RE2::FullMatch(word, kept); });
    return TestCases{{std::move(one)}};
  }
};

}  // namespace

std::unique_ptr<TestFormat> make_cppcheck_format() {
  return std::make_unique<CppcheckFormat>();
}

std::unique_ptr<TestFormat> make_cppcheck_library_format() {
  return std::make_unique<CppcheckLibraryFormat>();
}

}  // namespace metamorphic::c_tests
