// The built-in profiles must set aside the false alarms that real code showed, and none of the real bugs.

#include <filesystem>

#include <gmock/gmock.h>

#include "cli/catalog.hpp"
#include "core/evidence/json.hpp"
#include "core/oracle/expected.hpp"
#include "tests/cli/project.hpp"

namespace metamorphic::testing::of_expectations {
namespace {

struct Case {
  std::string analyzer;
  std::string transform;
  Kind kind;
  std::string code;
};

bool is_set_aside(const Case& one) {
  static const Catalog catalog({});
  return find_expectation(find_profile(catalog.configuration(), one.analyzer).info.expectations,
                          catalog.transforms({one.transform}).at(0)->info(),
                          {.kind = one.kind, .diagnostic = {.code = one.code}},
                          [](const Pattern&) { return false; }) != nullptr;
}

TEST(BuiltInExpectations, SetAsideEachKindOfFalseAlarm) {
  for (const Case& one : std::vector<Case>{
           {"ruff", "wrap-statement", Kind::gained, "RUF100"},
           {"ruff", "insert-dead-store", Kind::gained, "PIE790"},
           {"ruff", "keyword-argument", Kind::lost, "S106"},
           {"ruff", "keyword-argument", Kind::lost, "UP034"},
           {"gcc", "reorder", Kind::gained, "-Wshadow"},
           {"cppcheck", "negate-branch", Kind::gained, "unsignedLessThanZero"},
           {"eslint", "extract-temporary", Kind::gained, "prefer-rest-params"},
           {"ruff", "relayout", Kind::lost, "W293"},
           {"ruff", "extract-temporary", Kind::gained, "RET503"},
           {"checkstyle", "add-braces", Kind::lost, "FileTabCharacter"},
           {"checkstyle", "insert-dead-store", Kind::gained, "MultipleVariableDeclarations"},
           {"oxlint", "insert-dead-branch", Kind::gained, "unicorn(no-array-reduce)"},
           {"clang-tidy", "parenthesize", Kind::gained, "clang-diagnostic-missing-braces"},
           {"pylint", "wrap-statement", Kind::lost, "reimported"},
           {"pylint", "inline-temporary", Kind::lost, "assignment-from-no-return"},
           {"mypy", "insert-dead-store", Kind::gained, "var-annotated"},
           {"cppcheck", "insert-dead-branch", Kind::gained, "pureVirtualCall"},
           {"cppcheck", "split-condition", Kind::lost, "identicalInnerCondition"},
           {"clang-tidy", "respell-literal", Kind::gained, "clang-diagnostic-constant-conversion"},
           {"gcc", "explicit-condition", Kind::gained, "-Wtautological-compare"},
           {"eslint", "extract-temporary", Kind::lost, "no-import-assign"},
           {"oxlint", "relayout", Kind::gained, "eslint(no-useless-concat)"},
           {"mypy", "separate-tokens", Kind::gained, "name-defined"},
           {"checkstyle", "separate-tokens", Kind::gained, "NoLineWrap"},
           {"pmd", "alpha-rename", Kind::gained, "CommentSize"},
           {"roslyn", "wrap-statement", Kind::lost, "CA1510"}}) {
    EXPECT_TRUE(is_set_aside(one)) << one.analyzer << " " << one.code;
  }
}

TEST(BuiltInExpectations, SetAsideNoBugThatTheManualLists) {
  std::size_t count = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(repository_path("docs/findings"))) {
    if (entry.path().filename() != "finding.json") continue;
    const auto stored = parse_stored(file_text(entry.path()));
    const auto kind = stored.at("kind").get<Kind>();
    // No entry can excuse a broken fix.
    if (is_of_fix(kind)) continue;
    EXPECT_FALSE(is_set_aside(
        {stored.at("analyzer"), stored.at("steps").back().at("transform"), kind, stored.at("code")}))
        << entry.path();
    ++count;
  }
  EXPECT_GE(count, 100);
}

}  // namespace
}  // namespace metamorphic::testing::of_expectations
