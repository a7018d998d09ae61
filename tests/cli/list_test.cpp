#include <map>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "tests/cli/project.hpp"

namespace metamorphic::testing::of_list {
namespace {

TEST(List, ShowsTheLanguagesOfEachTransform) {
  Project project;
  ASSERT_EQ(project.run({"new", "transform", "mine", "--language", "python"}).status, 0);
  project.write("metamorphic.toml", "transforms = ['mine.toml']\n");

  std::map<std::string, std::vector<std::string>> languages;
  for (const auto& entry : nlohmann::json::parse(project.run({"list", "transforms", "--json"}).out))
    entry.at("languages").get_to(languages[entry.at("name").get<std::string>()]);
  EXPECT_THAT(languages["insert-redundant-use"], ::testing::ElementsAre("own"));
  EXPECT_THAT(languages["reorder"], ::testing::IsSupersetOf({"c", "java"}));
  EXPECT_THAT(languages["mine"], ::testing::ElementsAre("python"));
  EXPECT_THAT(project.run({"list", "transforms"}).out,
              ::testing::ContainsRegex("\nmine +[^\n]+\n +in python\n"));
}

}  // namespace
}  // namespace metamorphic::testing::of_list
