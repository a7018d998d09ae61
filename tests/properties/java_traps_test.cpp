// Starting a JVM costs more than a program does, so these traps and all their variants share one.

#include <filesystem>

#include <gmock/gmock.h>

#include "cli/catalog.hpp"
#include "core/sweep/packing.hpp"
#include "core/syntax/diff.hpp"
#include "drivers/disk_workspace.hpp"
#include "drivers/process.hpp"
#include "tests/support/environment.hpp"

namespace metamorphic::testing {
namespace {

TEST(Traps, InJavaCatchNoVariant) {
  REQUIRE_PROGRAM("javac");
  const Catalog catalog(std::nullopt);
  const auto workspace = make_disk_workspace({});
  TestFolder folder;
  std::vector<std::string> command{"java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC",
                                   repository_path("tests/properties/RunEach.java")};
  const auto add_program = [&](const std::string& name, const std::string& text) {
    return command.emplace_back(folder.write(std::to_string(command.size()) + "/" + name, text));
  };

  std::vector<std::pair<std::string, std::string>> pairs;
  std::size_t programs = 0;
  std::size_t covered = 0;
  for (const auto& entry :
       std::filesystem::directory_iterator(repository_path("tests/properties/traps/java"))) {
    const std::string name = entry.path().filename();
    const std::string original = add_program(name, file_text(entry.path()));
    const Seed seed = read_seed(*workspace, {original, catalog.language_of(name)}, true);
    for (const Transform* transform : catalog.transforms()) {
      const Proposal proposal = transform->propose(seed.model, {.names_per_binding = 3});
      for (const Steps& steps : pack(pointers_to(proposal.steps))) {
        const std::optional<Rewritten> variant = make_variant(seed, *transform, steps);
        ASSERT_TRUE(variant) << "a variant of " << name << " failed its check";
        pairs.emplace_back(original, add_program(name, variant->text));
      }
    }
    ++programs;
    covered += command.back() != original ? 1 : 0;
  }
  EXPECT_GT(covered * 10, programs * 9);

  const ProcessResult result = run_process({.arguments = command, .folder = folder.path()});
  ASSERT_TRUE(result.succeeded()) << result.describe_ending() << result.err;
  for (const auto& [original, variant] : pairs) {
    const std::string expected = file_text(original + ".out");
    ASSERT_THAT(expected, ::testing::EndsWith("ran")) << original;
    EXPECT_EQ(file_text(variant + ".out"), expected) << unified_diff(file_text(original), file_text(variant));
  }
}

}  // namespace
}  // namespace metamorphic::testing
