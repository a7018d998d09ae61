// Seeds and settings as editors and other systems save them.

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include <gmock/gmock.h>

#include "drivers/text.hpp"
#include "tests/cli/fault_project.hpp"
#include "transforms/registry.hpp"

namespace metamorphic::testing::of_saved {
namespace {

namespace fs = std::filesystem;

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

std::string as_on_windows(const std::string& text) {
  return "\xEF\xBB\xBF" + replace_all(text, "\n", "\r\n");
}

/// With tabs, Latin-1 in place of each `QQ`, and no last newline.
std::string as_in_an_old_editor(const std::string& text) {
  std::string saved = replace_all(replace_all(text, "    ", "\t"), "QQ", "\xE9\xE8");
  while (saved.ends_with('\n')) saved.pop_back();
  return saved;
}

std::string without_white_space(std::string text) {
  std::erase_if(text, [](char byte) { return byte == ' ' || byte == '\t' || byte == '\n'; });
  return text;
}

/// A seed of each language, and one for each transform, by their names.
std::map<std::string, std::string> samples() {
  std::map<std::string, std::string> seeds;
  for (const fs::path path :
       {"c/shift_too_far.c", "cpp/identical_operands.cpp", "csharp/DeadCondition.cs", "java/UnusedLocal.java",
        "javascript/assigned_constant.js", "typescript/misspelled_property.ts", "python/format_mismatch.py",
        "own/release_in_loop.own", "ownir/reopened_in_one_arm.facts.json"}) {
    std::string text = file_text(repository_path("corpus/" + path.string()));
    const std::string comment = path.extension() == ".py" ? "# QQ\n" : "// QQ\n";
    if (path.extension() != ".json") text = comment + replace_all(text, "\n\n", "\n" + comment) + comment;
    seeds[path.filename()] = text;
  }
  for (const auto& transform : built_in_transforms()) {
    const auto& example = transform->info().examples.at(0);
    seeds[transform->info().name + "/" + example.file_name] = example.before;
  }
  return seeds;
}

/// The texts of the variants, by seed and transform.
using Variants = std::map<std::pair<std::string, std::string>, std::vector<std::string>>;

Variants variants_of(const std::string& folder, std::string (*save)(const std::string&)) {
  Project project;
  for (const auto& [name, text] : samples()) project.write(folder + "/" + name, save(text));
  const ProcessResult result = project.run({"variants", folder, "--out=v", "--packed", "--names=1"});
  EXPECT_EQ(result.status, 0) << result.err;
  Variants variants;
  const nlohmann::json manifest = nlohmann::json::parse(file_text(project.path("v/manifest.json")));
  for (const nlohmann::json& variant : manifest.at("variants")) {
    variants[{variant.at("seed").get<std::string>().substr(folder.size()), variant.at("transform")}]
        .push_back(file_text(project.path("v/" + variant.at("path").get<std::string>())));
  }
  return variants;
}

TEST(SavedSeeds, GiveTheVariantsOfTheCleanFileSavedTheSameWay) {
  const Variants clean = variants_of("clean", [](const std::string& text) { return text; });
  Variants windows = variants_of("Meine Prüfung", as_on_windows);
  Variants old = variants_of("古い", as_in_an_old_editor);
  EXPECT_EQ(windows.size(), clean.size());
  EXPECT_EQ(old.size(), clean.size());
  std::set<std::string> transforms;
  for (const auto& [key, texts] : clean) {
    SCOPED_TRACE(key.first + " " + key.second);
    transforms.insert(key.second);
    EXPECT_EQ(windows[key].size(), texts.size());
    EXPECT_EQ(old[key].size(), texts.size());
    if (windows[key].size() != texts.size() || old[key].size() != texts.size()) continue;
    for (std::size_t index = 0; index < texts.size(); ++index) {
      // A seed of one line does not show which line ends its author uses.
      if (windows[key][index].find('\r') != std::string::npos) {
        EXPECT_EQ(windows[key][index], as_on_windows(texts[index]));
      }
      EXPECT_EQ(without_white_space(old[key][index]), without_white_space(as_in_an_old_editor(texts[index])));
    }
  }
  EXPECT_EQ(transforms.size(), built_in_transforms().size());
}

class SavedSettings : public FaultProject {};

TEST_F(SavedSettings, AreReadAsTheCleanOnesAndKeepTheirForm) {
  const std::string configuration = file_text(project.path("metamorphic.toml"));
  project.write("metamorphic.toml", as_on_windows("# Prüfung\n\t" + as_in_an_old_editor(configuration)));
  ASSERT_EQ(run(sweep()), 1) << printed;
  EXPECT_THAT(project.findings(), ElementsAre("reorder lost marker"));

  const std::string start = as_on_windows("# Prüfung\n\tschema = 1");
  project.write("shared/accepted.toml", start);
  project.write("metamorphic.floors.toml", start);
  fs::permissions(project.path("shared/accepted.toml"), fs::perms(0660));
  fs::create_symlink("shared/accepted.toml", project.path("accepted.toml"));
  EXPECT_EQ(run({"gate", "--update", "--accepted=accepted.toml", "--accept=bekannt"}), 0) << printed;
  EXPECT_EQ(run({"gate", "--accepted=shared/accepted.toml"}), 0) << printed;
  EXPECT_THAT(file_text(project.path("accepted.toml")), ::testing::StartsWith(start));
  EXPECT_EQ(fs::status(project.path("accepted.toml")).permissions(), fs::perms(0660));
  for (const char* file : {"accepted.toml", "metamorphic.floors.toml"})
    EXPECT_THAT(replace_all(file_text(project.path(file)), "\r\n", ""), Not(HasSubstr("\n"))) << file;
}

TEST_F(SavedSettings, InAnotherEncodingAreRefusedWithTheCause) {
  ASSERT_EQ(run(sweep()), 1);
  for (const std::string file : {"accepted.toml", "metamorphic.floors.toml", "metamorphic.toml"}) {
    for (const auto& [text, line] :
         {std::pair<std::string, int>{"\n\n# caf\xE9 noir\n", 3}, {std::string("\xFF\xFE#\0\n\0", 6), 1}}) {
      if (file != "metamorphic.floors.toml") project.write("metamorphic.floors.toml", "schema = 1\n");
      project.write(file, text);
      EXPECT_EQ(run({"gate", "--accepted=accepted.toml"}), 2);
      EXPECT_THAT(printed, HasSubstr(file + ":" + std::to_string(line) + ": this line is not UTF-8"));
    }
  }
}

}  // namespace
}  // namespace metamorphic::testing::of_saved
