#include "harvest/c/cppcheck_regression.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/core.h>

#include "core/syntax/lines.hpp"
#include "harvest/c/cppcheck_setup.hpp"
#include "harvest/c/string_literals.hpp"
#include "languages/common/words.hpp"

namespace metamorphic::c_tests {
namespace {

/// One literal for each line.
std::string literals_of(std::string_view text, std::size_t column) {
  const Lines lines(text);
  std::string literals;
  for (std::uint32_t line = 1; line <= lines.count(); ++line) {
    const std::string_view own = lines.span_of(line).of(text);
    if (line > 1 && !own.empty()) literals += "\n" + std::string(column, ' ');
    if (line == 1 || !own.empty()) literals += literal_of(own);
  }
  return literals;
}

/// The words of a title as one name in camel case.
std::string test_name_of(std::string_view title) {
  std::string name;
  for (const std::string_view word : words_in(title.substr(title.find(' ') + 1))) {
    name += name.empty() ? word[0] : static_cast<char>(std::toupper(static_cast<unsigned char>(word[0])));
    name += word.substr(1);
  }
  return name;
}

/// A fixture prints severities and paths that a sweep does not keep, so the test counts the id.
std::string method_of(const Regression& regression, const std::string& helper, const std::string& options) {
  const std::string& id = regression.difference.diagnostic.code;
  const bool was_analysed =
      regression.difference.kind == Kind::lost || regression.difference.kind == Kind::gained;
  std::string text = fmt::format("    void {}() {{\n", test_name_of(regression.title));
  if (was_analysed) {
    text += fmt::format(R"(        const auto count = [](const std::string& errors) {{
            int found = 0;
            for (auto at = errors.find({0}); at != std::string::npos; at = errors.find({0}, at + 1))
                ++found;
            return found;
        }};

)",
                        literal_of("[" + id + "]"));
  }
  for (const Regression::Side* side : {&regression.seed, &regression.variant}) {
    text += side == &regression.seed ? "" : "\n        // The same program\n";
    text += fmt::format("        {}({}{});\n", helper, literals_of(side->text, helper.size() + 9), options);
    // `ignore_errout()` throws if there is nothing to ignore.
    text += was_analysed ? fmt::format("        ASSERT_EQUALS({}, count(errout_str()));\n",
                                       std::ranges::count(side->expected, id, &Diagnostic::code))
                         : "        (void)errout_str();\n";
  }
  return text + "    }\n";
}

/// The helpers of the suite differ from fixture to fixture, and each runs only some checks. This one runs
/// all.
std::string fixture_of(const Regression& regression) {
  std::string name = test_name_of(regression.title);
  const std::string method = name;
  name[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(name[0])));
  const auto own = regression.details.find("settings");
  return fmt::format(
      R"(// Add this file to the sources of the test runner, or paste it at the end of one of them.

#include "fixture.h"
#include "helpers.h"

class Test{0} : public TestFixture {{
public:
    Test{0}() : TestFixture("Test{0}") {{}}

private:
    void run() override {{
        mNewTemplate = true;
        TEST_CASE({1});
    }}

    template<size_t size>
    void checkAll(const char (&code)[size]) {{
        const Settings settings = settingsBuilder().severity(Severity::warning).severity(Severity::style)
                                  .severity(Severity::performance).severity(Severity::portability)
                                  .certainty(Certainty::inconclusive).library("std.cfg"){2}.build();
        SimpleTokenizer2 tokenizer(settings, *this, code, "test.{3}");
        ASSERT(tokenizer.simplifyTokens1(""));
        for (Check* each : Check::instances())
            each->runChecks(tokenizer, this);
    }}

{4}}};

REGISTER_TEST(Test{0})
)",
      name, method,
      (own != regression.details.end() ? own->second : "") + builder_calls_for(regression.arguments),
      regression.language, method_of(regression, "checkAll", ""));
}

}  // namespace

std::string cppcheck_test_of(const Regression& regression) {
  const auto& details = regression.details;
  const std::string& id = regression.difference.diagnostic.code;
  const auto rule = details.find("rule");
  // The case's own call fits only the fixture of its own rule.
  if (rule == details.end() || rule->second != id || !details.contains("helper") ||
      !details.contains("options"))
    return fmt::format("// {}\n{}", regression.title, fixture_of(regression));
  return fmt::format(
      "// {}\n// Paste this below the test that it came from, and add TEST_CASE({}); to that fixture's "
      "run().\n\n{}",
      regression.title, test_name_of(regression.title),
      method_of(regression, details.at("helper"), details.at("options")));
}

}  // namespace metamorphic::c_tests
