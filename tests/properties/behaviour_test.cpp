#include "tests/properties/behaviour.hpp"

#include <algorithm>
#include <filesystem>

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "tests/properties/c_programs.hpp"
#include "tests/properties/python_programs.hpp"
#include "tests/support/environment.hpp"

namespace metamorphic::testing {
namespace {

void check_generated(const std::string& file_name, const rc::Gen<std::string>& programs) {
  int changed = 0;
  const auto property = [&] {
    const Trial trial = make_trial(file_name, *programs, 3);
    changed += trial.variants.empty() ? 0 : 1;
    for (const std::string& fault : faults_in({trial})) RC_FAIL(fault);
  };
  rc::detail::TestParams parameters;
  parameters.seed = 1;
  parameters.maxSuccess = 15;
  const rc::detail::TestResult result =
      rc::detail::checkTestable(property, rc::detail::TestMetadata{}, parameters);
  std::ostringstream message;
  rc::detail::printResultMessage(result, message);
  EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << message.str();
  EXPECT_EQ(changed, parameters.maxSuccess);
}

TEST(GeneratedPrograms, InCPrintTheSameAsTheirVariants) {
  REQUIRE_PROGRAM("cc");
  check_generated("program.c", c_program());
}

TEST(GeneratedPrograms, InPythonPrintTheSameAsTheirVariants) {
  REQUIRE_PROGRAM("python3");
  check_generated("program.py", python_program());
}

/// Each program in traps/ is broken by some rewrite that looks safe.
void check_traps(const std::string& language) {
  std::vector<Trial> trials;
  for (const auto& entry :
       std::filesystem::directory_iterator(repository_path("tests/properties/traps/" + language)))
    trials.push_back(make_trial(entry.path().filename(), file_text(entry.path()), 2));
  for (const std::string& fault : faults_in(trials)) ADD_FAILURE() << fault;
  EXPECT_GT(std::ranges::count_if(trials, [](const Trial& trial) { return !trial.variants.empty(); }) * 10,
            trials.size() * 9);
}

TEST(Traps, InCCatchNoVariant) {
  REQUIRE_PROGRAM("cc");
  check_traps("c");
}

TEST(Traps, InCppCatchNoVariant) {
  REQUIRE_PROGRAM("c++");
  check_traps("cpp");
}

TEST(Traps, InCSharpCatchNoVariant) {
  REQUIRE_PROGRAM("dotnet");
  check_traps("csharp");
}

TEST(Traps, InJavaCatchNoVariant) {
  REQUIRE_PROGRAM("javac");
  check_traps("java");
}

TEST(Traps, InJavaScriptCatchNoVariant) {
  REQUIRE_PROGRAM("node");
  check_traps("javascript");
}

TEST(Traps, InTypeScriptCatchNoVariant) {
  REQUIRE_PROGRAM("node");
  REQUIRE_PROGRAM("tsc");
  check_traps("typescript");
}

TEST(Traps, InPythonCatchNoVariant) {
  REQUIRE_PROGRAM("python3");
  check_traps("python");
}

}  // namespace
}  // namespace metamorphic::testing
