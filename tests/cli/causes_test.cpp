#include <map>

#include <gmock/gmock.h>

#include "tests/cli/project.hpp"

namespace metamorphic::testing::of_swept_causes {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Pair;

constexpr const char* division_by_zero = R"(int share(int total)
{
    int parts = 0;
    return total / parts;
}
)";

constexpr const char* null_store = R"(void store(int value)
{
    int *target = 0;
    *target = value;
}
)";

/// The groups of each cause, as "transform code".
std::map<std::string, std::set<std::string>> causes_in(const Project& project) {
  const nlohmann::json report = project.report();
  std::map<std::string, std::set<std::string>> causes;
  for (const nlohmann::json& cause : report.at("causes")) {
    for (const std::size_t index : cause.at("groups")) {
      const nlohmann::json& group = report.at("groups").at(index);
      causes[cause.at("title")].insert(group.at("transform").get<std::string>() + " " +
                                       group.at("code").get<std::string>());
    }
  }
  return causes;
}

TEST(SweptCauses, SpanTransformsAndBlameTheLoopThatAStatementCrosses) {
  REQUIRE_PROGRAM("cppcheck");
  Project project;
  project.write("leak.c", leak_beside_a_loop);
  EXPECT_EQ(project
                .run({"leak.c", "--analyzer=cppcheck", "--rule=memleak", "--transform=reorder",
                      "--transform=insert-unrelated-code", "--no-reduce"})
                .status,
            1);
  EXPECT_THAT(
      causes_in(project),
      ElementsAre(Pair("Misled by a loop", ElementsAre("insert-unrelated-code memleak", "reorder memleak"))));
}

TEST(SweptCauses, AreAcceptedWithOneReasonAndANewRuleUnderOneIsNotNew) {
  REQUIRE_PROGRAM("cppcheck");
  Project project;
  const auto sweep = [&](const char* transform) {
    return project
        .run({"seeds", "--analyzer=cppcheck", "--transform=insert-unrelated-code", transform, "--no-reduce",
              "--accepted=known.toml"})
        .status;
  };
  project.write("known.toml", "schema = 1\n");
  project.write("seeds/share.c", division_by_zero);
  ASSERT_EQ(sweep("--transform=reorder"), 1);
  const auto gate = [&](const char* cause) {
    return project.run({"gate", "--update", "--accepted=known.toml", "--accept=Values are lost", cause});
  };
  EXPECT_THAT(gate("--cause=2").err, HasSubstr("this sweep has 1 cause"));
  EXPECT_EQ(gate("--cause=1").status, 0);
  EXPECT_EQ(gate("--cause=all").status, 0);
  EXPECT_EQ(file_text(project.path("known.toml")),
            "schema = 1\n\n[[accepted-causes]]\nanalyzer = \"cppcheck\"\ntrigger = \"a switch\"\nreason = "
            "\"Values are lost\"\n");

  project.write("seeds/store.c", null_store);
  EXPECT_EQ(sweep("--transform=reorder"), 0);
  EXPECT_THAT(causes_in(project).at("Misled by a switch"),
              ElementsAre("insert-unrelated-code nullPointer", "insert-unrelated-code zerodiv"));
  EXPECT_EQ(project.run({"verify"}).status, 0);
  EXPECT_EQ(sweep("--transform=alpha-rename"), 1);
}

TEST(SweptCauses, NameTheRuleThatWentSilentUnderAFloor) {
  REQUIRE_PROGRAM("cppcheck");
  Project project;
  const auto sweep = [&] {
    return project.run({"seed.c", "--analyzer=cppcheck", "--transform=swap-operands", "--transform=relayout"})
        .status;
  };
  project.write("seed.c", division_by_zero);
  ASSERT_EQ(sweep(), 0);
  ASSERT_EQ(project.run({"gate", "--update"}).status, 0);
  project.write("seed.c", "int share(int total)\n{\n    int parts = 2;\n    return total / parts;\n}\n");
  ASSERT_EQ(sweep(), 0);
  EXPECT_THAT(project.run({"gate"}).out, HasSubstr("below its floor of 1; silent now: zerodiv"));
}

TEST(SweptCauses, TakeThePlainestTriggerThatShowsInTheReducedPair) {
  Project project;
  // The loop is to blame in the seed. Once the padding is cut, any inserted code hides the marker.
  project.add_fake_analyzer(
      R"(if grep -q 'spare[0-9]' "$file" && { grep -q 'for (' "$file" || ! grep -q padding "$file"; }; then continue; fi)");
  project.write("seed.c", "int padding;\nint f(int a)\n{\n    a = 1;\n    return a; /*!*/\n}\n");
  ASSERT_EQ(project.run({"seed.c", "--analyzer=fake", "--transform=insert-unrelated-code"}).status, 1);
  EXPECT_EQ(project.report().at("groups").at(0).at("trigger"), "a loop");
  EXPECT_EQ(project.report().at("causes").at(0).at("title"), "Misled by a branch");
}

}  // namespace
}  // namespace metamorphic::testing::of_swept_causes
