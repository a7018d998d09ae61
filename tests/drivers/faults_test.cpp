// Processes and analyzers that misbehave. They are shell scripts, since real ones do not fail on demand.

#include <csignal>
#include <filesystem>
#include <set>

#include <fcntl.h>
#include <fmt/core.h>

#include "core/support/errors.hpp"
#include "drivers/descriptor.hpp"
#include "drivers/files.hpp"
#include "drivers/interrupt.hpp"
#include "drivers/process.hpp"
#include "tests/drivers/rig.hpp"

namespace metamorphic::testing {
namespace {

using ::testing::Each;
using ::testing::ElementsAre;
using ::testing::Field;
using ::testing::HasSubstr;
using Ending = ProcessResult::Ending;

TEST(Process, PassesArgumentsFolderEnvironmentAndInput) {
  const ScratchFolder folder;
  const ProcessResult result =
      run_process({.arguments = {"sh", "-c", R"(pwd -P; echo "$HOME $0"; cat >&2; exit 3)", "a $b"},
                   .folder = folder.path(),
                   .environment = {{"HOME", "mine"}},
                   .input = "text"});
  EXPECT_EQ(result.out, folder.path() + "\nmine a $b\n");
  EXPECT_EQ(result.err, "text");
  EXPECT_EQ(result.describe_ending(), "exited with status 3");
}

TEST(Process, MovesMoreThanAPipeHoldsAndSurvivesUnreadInput) {
  const std::string text(3'000'000, 'x');
  EXPECT_EQ(run_process({.arguments = {"cat"}, .input = text}).out.size(), text.size());
  EXPECT_TRUE(run_process({.arguments = {"true"}, .input = text}).succeeded());
}

TEST(Process, TellsAFloodASignalAndAMissingProgram) {
  EXPECT_EQ(run_process({.arguments = {"yes"}, .output_limit = 100'000}).ending, Ending::flooded);
  EXPECT_EQ(run_process({.arguments = {"sh", "-c", "kill -9 $$"}}).describe_ending(),
            "was killed by signal 9");
  EXPECT_EQ(run_process({.arguments = {"no-such-program"}}).ending, Ending::not_started);
  EXPECT_FALSE(find_program("/"));
}

TEST(Process, InheritsNoDescriptor) {
  const Descriptor leaky(open("/dev/null", O_RDONLY), "open");  // NOLINT(*-cloexec-open)
  const std::string path = fmt::format("/proc/self/fd/{}", leaky.number());
  EXPECT_EQ(run_process({.arguments = {"test", "-e", path}}).status, 1);
}

TEST(Process, KillsAChildThatKeepsThePipes) {
  const TestFolder folder;
  EXPECT_TRUE(run_process({.arguments = {"sh", "-c", "sleep 500 & echo $! >pid"}, .folder = folder.path()})
                  .succeeded());
  EXPECT_TRUE(process_ends(folder.path("pid")));
}

/// Exits with 0 if the running call and a later one both throw, and the child is gone.
[[noreturn]] void interrupt_a_run(const TestFolder& folder) {
  install_interrupt_handlers();
  int thrown = 0;
  for (const char* script : {"sleep 500 & echo $! >pid; kill -TERM $PPID; wait", "true"}) {
    try {
      run_process({.arguments = {"sh", "-c", script}, .folder = folder.path()});
    } catch (const Interrupted&) {
      ++thrown;
    }
  }
  _exit(thrown == 2 && interrupt_signal() == SIGTERM && process_ends(folder.path("pid")) ? 0 : 1);
}

TEST(ProcessDeathTest, AnInterruptKillsTheGroupAndThrows) {
  const TestFolder folder;
  EXPECT_EXIT(interrupt_a_run(folder), ::testing::ExitedWithCode(0), "");
}

TEST(Files, WritesWholeFilesAndNamesWhatFails) {
  const TestFolder folder;
  write_file(folder.path("a/b/file"), "old");
  write_file(folder.path("a/b/file"), "new");
  EXPECT_EQ(read_file(folder.path("a/b/file")), "new");
  EXPECT_THAT([&] { write_file(folder.path("a/b"), ""); },
              fails_with<std::system_error>("a/b': Is a directory"));
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path("a")), {}), 1);
  EXPECT_THAT([&] { read_file(folder.path("none")); }, fails_with<std::system_error>("none': No such file"));
}

/// An analyzer that reports its canary, and otherwise does as the test says.
class Fake : public ::testing::Test {
 protected:
  void install(const std::string& script, const std::string& settings = "") {
    rig.write_executable("tools/fake", R"(#!/bin/sh
say() { printf '{"file": "%s", "line": 1, "code": "%s", "message": "%s"}\n' "$1" "$2" "$3"; }
case "$*" in --version) echo 'fake 2.10.1'; exit;; *canary.c) for last; do :; done; say "$last" known; exit;; esac
)" + script);
    rig.configure(R"([analyzers.fake]
languages = ["c"]
command = ["tools/fake", "{files}"]
exit-statuses = [0, 1]
rejection-codes = ["syntax"]
crash-codes = ["panic"]
crash-pattern = "Traceback"
report = { format = "json-lines", file = "file", line = "line", code = "code", message = "message" }
canary.c = { text = "int x;", code = "known" }
)" + settings);
  }

  std::vector<Analysis> run(const std::string& script, std::size_t files = 2, double limit_seconds = 60) {
    install(script);
    rig.start("fake");
    return rig.analyze(staging, std::vector<std::string>(files, "int x;\n"), limit_seconds).analyses;
  }

  Rig rig;
  Staging staging{.language = "c", .staged_path = "seed.c"};
};

TEST_F(Fake, AHangTimesOutAndLeavesNothingBehind) {
  const std::string script =
      fmt::format("pwd >'{}'; sleep 500 & echo $! >'{}'; wait", rig.path("root"), rig.path("pid"));
  EXPECT_THAT(run(script, 2, 1), Each(Field(&Analysis::outcome, Outcome::timed_out)));
  EXPECT_TRUE(process_ends(rig.path("pid")));
  const std::string root = file_text(rig.path("root"));
  EXPECT_FALSE(std::filesystem::exists(root.substr(0, root.size() - 1)));
}

TEST_F(Fake, AFailedRunIsNeverClean) {
  const std::vector<std::pair<std::string, std::string>> faults = {
      {"say $1 rule; kill -9 $$", "killed by signal 9"},
      {"echo \"no memory for $PWD/$2\" >&2; exit 2", "exited with status 2: no memory for seed.c"},
      {"exit 1", "reported nothing"},
      {"say $1 rule; printf '{\"file\": '", "cut short"},
      {"echo Usage", "not JSON"},
      {"echo Traceback >&2", "internal error"},
      {"say /elsewhere.h syntax oops", "/elsewhere.h:1: oops"},
      {"say $1 syntax; exit 2", "status 2"},
      {"say $1? rule; say $2? rule", "not given"},
  };
  for (const auto& [script, cause] : faults) {
    for (const Analysis& analysis : run(script)) {
      EXPECT_EQ(analysis.outcome, Outcome::crashed) << script;
      EXPECT_THAT(analysis.failure.message, HasSubstr(cause));
    }
  }
}

TEST_F(Fake, AFileAloneOwnsAnyRejection) {
  EXPECT_EQ(run("say /elsewhere.h syntax", 1).at(0).outcome, Outcome::rejected);
  EXPECT_EQ(run("say $1 syntax; exit 2", 1).at(0).outcome, Outcome::rejected);
}

TEST_F(Fake, EachFileGetsItsOwnOutcomeAndDiagnostics) {
  const auto analyses =
      run("say $PWD/$1 rule \"in $1\"; say /elsewhere.h rule; say $2 rule; say $2 ''; say $3 syntax; say "
          "./$3 panic",
          3);
  EXPECT_THAT(analyses.at(0).diagnostics, ElementsAre(Diagnostic{{1, 0}, "rule", "in seed.c"}));
  EXPECT_EQ(analyses.at(1).outcome, Outcome::rejected);
  EXPECT_EQ(analyses.at(2).outcome, Outcome::crashed);
}

TEST_F(Fake, AMissingReportIsACrash) {
  install("", "environment.REPORT = '{report}'");
  EXPECT_THAT([&] { rig.start("fake"); }, fails_with<AnalyzerBroken>("it is missing"));
}

TEST_F(Fake, ABlindOrAbsentAnalyzerDoesNotStart) {
  install("");
  const std::string blind = rig.write_executable("blind", "#!/bin/sh\n");
  EXPECT_THAT([&] { rig.start("fake", {.program = blind}); },
              fails_with<AnalyzerBroken>("failed its start-up check"));
  EXPECT_THAT([&] { rig.start("fake", {.program = "no-such-program"}); },
              fails_with<AnalyzerBroken>("not on PATH"));
}

TEST_F(Fake, OptionsDependOnVersionAndOnTheUsersArguments) {
  install("say v000/seed.c rule \"$* $(cat own.ini)\"", R"(files."own.ini" = "settings"
options = [
  { arguments = ["old"], before = "2.9" }, { arguments = ["{{ours}}"], since = "2.9", before = "2.11" },
  { arguments = ["new"], since = "2.11" }, { arguments = ["all"], unless = "^--only" },
])");
  EXPECT_EQ(rig.start("fake", {.arguments = {"--only={x}"}}).version, "fake 2.10.1");
  EXPECT_EQ(rig.analyze(staging, {""}).analyses.at(0).diagnostics.at(0).message,
            "{ours} --only={x} seed.c settings");
}

TEST_F(Fake, TheDigestFollowsProgramProfileArgumentsAndTheirFiles) {
  install("say $2 \"$(cat \"${1#*=}\")\"");
  const AnalyzerOverrides overrides{
      .arguments = {"--rules=" + relative(std::filesystem::path(rig.write("rules", "one"))).string()}};
  std::set<std::string> digests{rig.start("fake").digest, rig.start("fake").digest};
  EXPECT_EQ(digests.size(), 1);
  digests.insert(rig.start("fake", overrides).digest);
  EXPECT_THAT(codes_of(rig.analyze(staging, {""}).analyses.at(0)), ElementsAre("one"));
  rig.write("rules", "two");
  digests.insert(rig.start("fake", overrides).digest);
  install("# rebuilt");
  digests.insert(rig.start("fake", overrides).digest);
  install("# rebuilt", "ignored-codes = ['one']");
  digests.insert(rig.start("fake", overrides).digest);
  EXPECT_EQ(digests.size(), 5);
}

TEST_F(Fake, StagingNeverWritesThroughALink) {
  install("");
  rig.start("fake");
  const std::string seed = rig.write("src/seed.c", "the user's");
  const std::vector<std::string> before = rig.contents();
  staging.staged_path = "src/seed.c";
  staging.neighbours = {
      {"src", rig.path("src")}, {"src/seed.c", seed}, {"tools", rig.path("tools")}, {"tools/new/x.h", seed}};
  EXPECT_EQ(rig.analyze(staging, {"a variant"}).analyses.at(0).outcome, Outcome::analysed);
  EXPECT_EQ(rig.contents(), before);
  staging.staged_path = "../seed.c";
  EXPECT_THROW((void)rig.analyze(staging, {""}), std::invalid_argument);
}

}  // namespace
}  // namespace metamorphic::testing
