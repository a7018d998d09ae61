// What every transform says of itself is true, and docs/transforms.md says the same.

#include <algorithm>
#include <cstdlib>
#include <map>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "core/oracle/expectation.hpp"
#include "core/sweep/examples.hpp"
#include "core/syntax/diff.hpp"
#include "drivers/files.hpp"
#include "drivers/text.hpp"
#include "tests/support/environment.hpp"
#include "tests/transforms/harness.hpp"
#include "transforms/registry.hpp"

namespace metamorphic::testing::of_catalogue {
namespace {

constexpr std::string_view generated_mark =
    "<!-- The rest is made from the transforms: METAMORPHIC_UPDATE=1 scripts/test -R Catalogue -->\n";

std::string entry_of(const TransformInfo& info) {
  std::vector<std::string> guards;
  guards.reserve(info.guards.size());
  for (const Guard* guard : info.guards) guards.push_back(fmt::format("`{}`", guard->name));
  const TransformExample& example = info.examples.at(0);
  const std::string diff = unified_diff(example.before, example.after);
  return fmt::format(
      "\n### {}\n\n{}.\n\n```diff\n{}```\n\n"
      "- Sound because {}.\n- Kinds of change (`aspect`): {}.\n- Guards: {}.\n",
      info.name, replace_all(info.summary, "*", "\\*"), diff.substr(diff.find('\n', diff.find("@@")) + 1),
      info.soundness, info.aspects.empty() ? "none" : fmt::to_string(fmt::join(info.aspects, ", ")),
      fmt::join(guards, ", "));
}

std::string table_of_languages() {
  const std::vector<std::string> columns = names_of_languages();
  std::string table = fmt::format("\n| Transform | {} |\n|---|", fmt::join(columns, " | "));
  for (std::size_t column = 0; column < columns.size(); ++column) table += ":-:|";
  const auto languages = languages_by_transform();
  for (const auto& transform : built_in_transforms()) {
    const std::string& name = transform->info().name;
    table += fmt::format("\n| [`{0}`](#{0}) |", name);
    for (const std::string& column : columns)
      table += std::ranges::count(languages.at(name), column) > 0 ? " ✓ |" : " |";
  }
  return table + "\n";
}

TEST(Catalogue, NamesOnlyBuiltInLanguages) {
  const std::vector<std::string> known = names_of_languages();
  for (const auto& [transform, languages] : languages_by_transform()) {
    EXPECT_FALSE(languages.empty()) << transform;
    EXPECT_THAT(languages, ::testing::IsSubsetOf(known)) << transform;
  }
}

TEST(Catalogue, IsInTheManual) {
  std::string entries = table_of_languages() + "\n## The built-in transforms\n";
  std::map<std::string_view, std::string_view> guards;
  for (const auto& transform : built_in_transforms()) {
    entries += entry_of(transform->info());
    for (const Guard* guard : transform->info().guards) guards[guard->name] = guard->refuses;
  }
  entries += "\n## Guards\n\n| Guard | Refuses when |\n|---|---|\n";
  for (const auto& [name, refuses] : guards) entries += fmt::format("| `{}` | {} |\n", name, refuses);

  const std::string path = repository_path("docs/transforms.md");
  const std::string page = file_text(path);
  const std::string current =
      page.substr(0, page.find(generated_mark)) + std::string(generated_mark) + entries;
  if (std::getenv("METAMORPHIC_UPDATE") != nullptr) write_file(path, current);
  EXPECT_EQ(file_text(path), current);
}

TEST(Catalogue, ExamplesHold) {
  for (const auto& transform : built_in_transforms()) {
    const TransformInfo& info = transform->info();
    EXPECT_THAT(info.aspects, ::testing::IsSubsetOf(known_aspects()));
    EXPECT_FALSE(info.examples.empty()) << info.name;
    for (const auto& [file_name, before, after] : info.examples)
      EXPECT_EQ(objection_to_example(seed_of(file_name, before), *transform, after), "") << info.name;
  }
}

TEST(Catalogue, ExamplesHoldAsPeopleSaveThem) {
  const auto saved = [](const std::string& text, const char* level) {
    const std::string indented = replace_all(replace_all(text, level, "\t"), "\n", "\r\n");
    return "\xEF\xBB\xBF" + indented;
  };
  for (const auto& transform : built_in_transforms()) {
    const auto& [file_name, before, after] = transform->info().examples.at(0);
    const char* level = file_name.ends_with(".py") ? "    " : "  ";
    EXPECT_EQ(objection_to_example(seed_of(file_name, saved(before, level)), *transform, saved(after, level)),
              "")
        << transform->info().name;
  }
}

}  // namespace
}  // namespace metamorphic::testing::of_catalogue
