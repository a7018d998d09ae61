#include <fmt/core.h>
#include <gmock/gmock.h>

#include "tests/cli/project.hpp"

namespace metamorphic::testing {
namespace {

using ::testing::Contains;
using ::testing::HasSubstr;
using ::testing::Not;

/// A leak that Cppcheck loses, among enough other code to need a sample.
std::string large_seed() {
  std::string text = leak_beside_a_loop;
  for (int number = 0; number < 16; ++number) {
    text += fmt::format(
        "\nint scale{0}(int width, int height)\n{{\n    int area = width * {0};\n    int rim = height + 2;\n"
        "    if (area > rim) {{\n        area = area - rim;\n    }}\n    return area + rim;\n}}\n",
        number + 2);
  }
  return text;
}

nlohmann::json without_costs(nlohmann::json report) {
  report.erase("timing");
  report.at("totals").erase("analyzer_runs");
  report.at("analyzers").at(0).erase("runs");
  return report;
}

TEST(LargeSeed, IsSampledAndItsFindingsRestOnOneStep) {
  REQUIRE_PROGRAM("cppcheck");
  Project project;
  project.write("large.c", large_seed());
  const std::vector<std::string> sweep{"large.c", "--analyzer=cppcheck", "--no-reduce"};
  const ProcessResult result = project.run(sweep);
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.out, HasSubstr("passed over; --all-steps tries them"));
  EXPECT_THAT(result.err, HasSubstr("found: large.c:"));
  // Either puts a loop beside the leak. Which of them the sample takes depends on the other transforms.
  EXPECT_THAT(project.findings(),
              Contains(::testing::AnyOf("reorder lost memleak", "insert-unrelated-code lost memleak")));
  const nlohmann::json report = project.report();
  for (const nlohmann::json& finding : report.at("findings")) {
    EXPECT_EQ(finding.at("confirmation"), "confirmed");
    EXPECT_EQ(finding.at("sites").at(0).at("steps").size(), 1U);
  }
  EXPECT_EQ(
      schema_errors(repository_path("docs/report.schema.json"), project.path("metamorphic.out/report.json")),
      "");
  EXPECT_THAT(project.run({"verify", "--inputs=."}).out, Not(HasSubstr("FAIL")));

  EXPECT_EQ(project.run(sweep).status, 1);
  EXPECT_EQ(project.report().at("totals").at("analyzer_runs"), 0);
}

/// It loses its diagnostic when the loop comes before the store.
void set_up_large(Project& project) {
  std::string text = large_seed();
  text.insert(text.find("block = 0;") + 10, " /*!*/");
  project.write("src/large.c", text);
  project.write("src/other.c", text + "\n");
  project.add_fake_analyzer(R"(grep -B1 -F '/*!*/' "$file" | grep -q '^    }$' && continue)");
}

TEST(LargeSeed, HasEveryStepTriedOrCountedAsPassedOver) {
  Project project;
  set_up_large(project);
  EXPECT_EQ(
      project.run({"src/large.c", "--analyzer=fake", "--no-reduce", "--names=12", "--out=sample"}).status, 1);
  EXPECT_EQ(
      project.run({"src/large.c", "--analyzer=fake", "--no-reduce", "--names=12", "--all-steps"}).status, 1);
  const nlohmann::json sample = project.report("sample").at("totals");
  const nlohmann::json all = project.report().at("totals");
  EXPECT_FALSE(all.contains("passed_over"));
  EXPECT_EQ(sample.at("steps").get<int>() + sample.at("passed_over").get<int>(), all.at("steps"));
  EXPECT_LT(sample.at("variants").get<int>() * 2, all.at("variants"));
  EXPECT_THAT(project.findings("sample"), Contains("reorder lost marker"));
}

TEST(LargeSeed, GivesTheSameRecordAtAnyJobsAndInShards) {
  Project project;
  set_up_large(project);
  const auto sweep = [&](const std::string& out, const std::string& option) {
    EXPECT_EQ(project.run({"src", "--analyzer=fake", "--no-reduce", "--out=" + out, option}).status, 1);
    return without_costs(project.report(out));
  };
  const nlohmann::json whole = sweep("one", "--jobs=1");
  EXPECT_EQ(sweep("four", "--jobs=4"), whole);
  sweep("first", "--shard=1/2");
  sweep("second", "--shard=2/2");
  EXPECT_EQ(project.run({"merge", "first", "second", "--out=merged"}).status, 1);
  EXPECT_EQ(without_costs(project.report("merged")), whole);
}

}  // namespace
}  // namespace metamorphic::testing
