#include <filesystem>

#include <gmock/gmock.h>

#include "tests/cli/project.hpp"

namespace metamorphic::testing {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

constexpr const char* marked = "int f(int a, int b)\n{\n    a = 1; /*!*/\n    b = 2;\n    return a + b;\n}\n";

TEST(Sweep, HoldsOnTheCorpusWithTheEmbeddedAnalyzer) {
  const Project project;
  const ProcessResult result = project.run({repository_path("corpus"), "--names", "3"});
  EXPECT_EQ(result.status, 0) << result.out << result.err;
  const auto totals = project.report().at("totals");
  EXPECT_GE(totals.at("files"), 40);
  EXPECT_GT(totals.at("diagnostics"), 0);
  EXPECT_EQ(totals.at("failed_check"), 0);
  EXPECT_THAT(result.out, HasSubstr("other-language"));
}

TEST(Sweep, FindsReducesAndReplaysARealBugOfCppcheck) {
  REQUIRE_PROGRAM("cppcheck");
  Project project;
  project.write("my src/lëak.c", leak_beside_a_loop);
  const ProcessResult result = project.run({".", "--analyzer", "cppcheck", "--transform", "reorder"});
  EXPECT_EQ(result.status, 1) << result.err;
  EXPECT_THAT(result.out, HasSubstr("./my src/lëak.c:13:5: cppcheck loses memleak [reorder]"));
  EXPECT_THAT(project.findings(), Contains("reorder lost memleak"));
  EXPECT_EQ(file_text(project.path("my src/lëak.c")), leak_beside_a_loop);

  const std::string folder = "metamorphic.out/findings/cppcheck-memleak-lost-reorder";
  EXPECT_THAT(file_text(project.path(folder + "/seed/lëak.c")), ::testing::Not(HasSubstr("nothing to do")));
  EXPECT_THAT(file_text(project.path(folder + "/seed.log")), HasSubstr("memleak"));
  EXPECT_THAT(file_text(project.path(folder + "/issue.md")), HasSubstr("# cppcheck loses memleak"));
  EXPECT_EQ(project.run({"replay", folder}).status, 1);
  EXPECT_EQ(project.run({"replay", folder, "--analyzer-path", "/no/such/file"}).status, 125);
  project.write(folder + "/variant/lëak.c", file_text(project.path(folder + "/seed/lëak.c")));
  const ProcessResult mended = project.run({"replay", folder});
  EXPECT_EQ(mended.status, 0);
  EXPECT_THAT(mended.out, HasSubstr("memleak: 1 in the seed, 1 in the variant"));

  // The output folder is no source of seeds, and the cache answers everything.
  EXPECT_EQ(project.run({".", "--analyzer", "cppcheck", "--transform", "reorder"}).status, 1);
  EXPECT_EQ(project.report().at("totals").at("files"), 1);
  EXPECT_EQ(project.report().at("totals").at("analyzer_runs"), 0);
}

TEST(Sweep, SetsExpectedDifferencesAsideUnderRuff) {
  REQUIRE_PROGRAM("ruff");
  Project project;
  project.write("show.py",
                "def show(rows, wanted):\n    for index, row in enumerate(rows):\n        print(index, "
                "row)\n        print([rows[index] for index in wanted])\n");
  EXPECT_EQ(project.run({"show.py", "--analyzer", "ruff", "--no-reduce"}).status, 1);
  EXPECT_THAT(project.findings(), Contains("alpha-rename lost PLR1736"));
  EXPECT_THAT(project.findings(), ::testing::Not(Contains("alpha-rename gained A001")));
  EXPECT_THAT(project.report().at("files").at(0).at("checks").at(0).at("expected").dump(), HasSubstr("A001"));
  EXPECT_EQ(project.run({"show.py", "--analyzer", "ruff", "--rule", "T201"}).status, 0);
}

TEST(Sweep, GivesTheSameFindingsWithAnyJobsPackingOrLineEnds) {
  REQUIRE_PROGRAM("cppcheck");
  Project project;
  std::string saved_on_windows = "\xEF\xBB\xBF";
  for (const char byte : std::string_view(leak_beside_a_loop))
    saved_on_windows += byte == '\n' ? "\r\n" : std::string(1, byte);
  project.write("unix/leak.c", leak_beside_a_loop);
  project.write("windows/leak.c", saved_on_windows);
  const auto sweep = [&](const std::string& out, const std::string& path, const std::string& option) {
    EXPECT_EQ(project
                  .run({path, "--analyzer=cppcheck", "--names=12", "--no-reduce", "--no-cache", "--out", out,
                        option})
                  .status,
              1);
    return project.report(out).at("findings");
  };
  const auto with_one_job = sweep("one", "unix", "--jobs=1");
  EXPECT_EQ(sweep("four", "unix", "--jobs=4"), with_one_job);
  // Ranks follow the order of the packs.
  const auto sites_of = [](const nlohmann::json& findings) {
    std::set<nlohmann::json> sites;
    for (const nlohmann::json& finding : findings) {
      for (const nlohmann::json& site : finding.at("sites"))
        sites.insert(nlohmann::json::array({site.at("difference"), site.at("steps")}));
    }
    return sites;
  };
  EXPECT_EQ(sites_of(sweep("exhaustive", "unix", "--exhaustive")), sites_of(with_one_job));
  sweep("crlf", "windows", "--jobs=2");
  EXPECT_EQ(project.findings("crlf"), project.findings("one"));
}

TEST(Sweep, ReportsACrashOrAHangOnAVariant) {
  Project project;
  project.write("a.c", marked);
  project.add_fake_analyzer(R"(sed -n 3p "$file" | grep -q 'b = 2' && kill -SEGV $$)");
  EXPECT_EQ(project.run({"a.c", "--analyzer=fake", "--names=2", "--no-reduce"}).status, 1);
  EXPECT_THAT(project.findings(), ElementsAre("reorder crash crash"));

  project.add_fake_analyzer(R"(sed -n 3p "$file" | grep -q 'b = 2' && sleep 600)");
  EXPECT_EQ(
      project.run({"a.c", "--analyzer=fake", "--transform=reorder", "--no-reduce", "--no-confirm"}).status,
      1);
  EXPECT_THAT(project.findings(), ElementsAre("reorder timeout timeout"));
}

TEST(Sweep, DiscardsADifferenceThatShowsOnlyInABatch) {
  Project project;
  project.write("a.c", marked);
  project.add_fake_analyzer(R"([ "$file" != "$1" ] && echo "1 leaked $file")");
  EXPECT_EQ(project.run({"a.c", "--analyzer=fake", "--names=2"}).status, 0);
  EXPECT_EQ(project.report().at("discarded").at(0).at("confirmation"), "only-in-batch");
}

/// The compiler accepts a text if the shell code `accepts` does.
void expect_invalid_variant(const std::string& accepts) {
  Project project;
  project.write("a.c", marked);
  project.add_fake_analyzer(R"(sed -n 3p "$file" | grep -q 'b = 2' && continue)");
  project.write_executable(
      "picky", "#!/bin/sh\ncase \"$*\" in *-fsyntax-only*) " + accepts + ";; *) exec cc \"$@\";; esac\n");
  project.write("metamorphic.toml",
                file_text(project.path("metamorphic.toml")) + "[languages.c]\ncompiler = \"./picky\"\n");
  EXPECT_EQ(project.run({"a.c", "--analyzer=fake", "--transform=reorder"}).status, 0);
  EXPECT_EQ(project.report().at("discarded").at(0).at("confirmation"), "invalid-variant");
}

TEST(Sweep, NeverUsesAVariantThatMendsItsSeed) {
  expect_invalid_variant("sed -n 3p | grep 'b = 2'");
}

TEST(Sweep, NeverUsesAVariantThatTheCompilerRejects) {
  expect_invalid_variant("! sed -n 3p | grep 'b = 2'");
}

TEST(Sweep, IsNoPassUnlessEverySeedWasChecked) {
  Project project;
  project.write("src/good.c", marked);
  project.write("src/bad.c", "int f( {{{\n");
  project.write("src/lost.c", "#error it needs missing.h\n");
  project.write("src/wide.c", std::string("i\0n\0t\0", 6));
  const ProcessResult result = project.run({"src", "--analyzer=reference"});
  EXPECT_EQ(result.status, 3);
  for (const char* reason : {"[syntax-error]", "missing.h", "UTF-16", "WARNING: no diagnostic"})
    EXPECT_THAT(result.out, HasSubstr(reason));
  EXPECT_EQ(project.run({"src", "--allow-unverifiable", "2", "--analyzer=reference"}).status, 3);
  EXPECT_EQ(project.run({"src", "--allow-unverifiable", "3", "--analyzer=reference"}).status, 0);
}

TEST(Sweep, IsNoPassWhenNothingWasMeasured) {
  Project project;
  project.write("empty/notes.txt", "");
  project.write("plain.c", "/* No code. */\n");
  project.write("a.c", marked);
  project.add_fake_analyzer("continue");
  EXPECT_EQ(project.run({"empty"}).status, 3);
  EXPECT_EQ(project.run({"plain.c", "--analyzer=reference"}).status, 3);
  EXPECT_EQ(project.run({"a.c", "--analyzer", "gcc", "--analyzer-path", "/no/such/gcc"}).status, 3);
  const ProcessResult blind = project.run({"a.c", "--analyzer", "fake", "--allow-unverifiable", "9"});
  EXPECT_EQ(blind.status, 3);
  EXPECT_THAT(blind.out, HasSubstr("failed its start-up check"));
  EXPECT_THAT(project.findings(), IsEmpty());
  EXPECT_EQ(project.run({"--selftest", "--analyzer", "fake"}).status, 1);
}

TEST(CommandLine, NamesAMistakeAndTheNearestValidWord) {
  Project project;
  project.write("a.c", marked);
  const auto complaint = [&](const std::vector<std::string>& arguments) {
    const ProcessResult result = project.run(arguments);
    EXPECT_EQ(result.status, 2) << result.err;
    return result.err;
  };
  EXPECT_THAT(complaint({"a.c", "--jbos", "2"}),
              HasSubstr("unknown option '--jbos'; did you mean '--jobs'?"));
  EXPECT_THAT(complaint({"a.c", "--analyzer", "cpcheck"}), HasSubstr("did you mean 'cppcheck'?"));
  EXPECT_THAT(complaint({"a.c", "--transform", "reoder"}), HasSubstr("did you mean 'reorder'?"));
  EXPECT_THAT(complaint({"a.c", "--jobs", "0"}), HasSubstr("--jobs takes a whole number"));
  EXPECT_THAT(complaint({"a.c", "--shard", "3/2"}), HasSubstr("--shard"));
  EXPECT_THAT(complaint({"a.c", "--time", "soon"}), HasSubstr("--time takes a duration"));
  EXPECT_THAT(complaint({"missing.c"}), HasSubstr("missing.c"));
  EXPECT_THAT(complaint({"list", "transform"}), HasSubstr("did you mean 'transforms'?"));
  EXPECT_THAT(complaint({"a.c", "--out", ".", "--analyzer=reference"}),
              HasSubstr("holds files that metamorphic did not write"));
  EXPECT_THAT(complaint({"replay", "."}), HasSubstr("not the folder of a finding"));
  EXPECT_FALSE(std::filesystem::exists(project.path("metamorphic.out")));
}

TEST(CommandLine, ListsAndWritesVariants) {
  Project project;
  for (const char* topic : {"transforms", "analyzers", "languages"}) {
    EXPECT_TRUE(
        nlohmann::json::parse(project.run({"list", topic, "--json"}).out).at(1).at("name").is_string());
  }
  project.write("src/a.c", marked);
  EXPECT_EQ(project.run({"variants", "src/a.c", "--out", "v", "--transform", "reorder"}).status, 0);
  const auto variant = nlohmann::json::parse(file_text(project.path("v/manifest.json"))).at("variants").at(0);
  EXPECT_EQ(variant.at("seed"), "src/a.c");
  EXPECT_THAT(variant.at("path").get<std::string>(), ::testing::EndsWith("/a.c"));
  EXPECT_THAT(file_text(project.path("v/" + variant.at("path").get<std::string>())),
              HasSubstr("b = 2;\n    a = 1; /*!*/"));
}

TEST(Selftest, PassesAloneAndOnRealAnalyzers) {
  const Project project;
  const ProcessResult alone = run_process({.arguments = {METAMORPHIC_PROGRAM, "--selftest"},
                                           .folder = "/",
                                           .environment = {{"PATH", ""}},
                                           .limit_seconds = 500});
  EXPECT_EQ(alone.status, 0) << alone.out;
  REQUIRE_PROGRAM("cppcheck");
  const ProcessResult real = project.run({"--selftest", "--analyzer", "cppcheck", "--analyzer", "gcc"});
  EXPECT_EQ(real.status, 0) << real.out;
}

}  // namespace
}  // namespace metamorphic::testing
