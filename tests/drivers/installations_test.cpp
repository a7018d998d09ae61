// Profiles that go by what is installed: by its version, and by whether it is all there.

#include <string>
#include <utility>
#include <vector>

#include "core/support/errors.hpp"
#include "tests/drivers/rig.hpp"

namespace metamorphic::testing::of_installations {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

/// It prints its first argument as a code, and each revision reads another part of that.
constexpr const char* revised = R"([analyzers.echo]
languages = ["c"]
command = ["./echo", "a-b-c", "{files}"]
report = { format = "lines", pattern = '^(?P<code>\w)' }
canary.c = { text = "int x;", code = "a" }
revisions = [
  { since = "2.0", command = ["./echo", "d-e-f", "{files}"] },
  { since = "10.0", command = ["./echo", "g-h-i", "{files}"], report.pattern = '-(?P<code>\w)' },
]
)";

TEST(Revisions, TheLastThatTheVersionHasReachedApplies) {
  for (const auto& [version, code] :
       {std::pair{"1.9", "a"}, {"2.0.0", "d"}, {"9.3", "d"}, {"10.1", "h"}, {"unknown", "h"}}) {
    Rig rig;
    rig.write_executable("echo",
                         std::string("#!/bin/sh\n[ $1 = --version ] && echo ") + version + " || echo $1\n");
    rig.configure(revised);
    rig.start("echo", {}, {});
    const Analysis analysis = rig.analyze({.language = "c", .staged_path = "a.c"}, {""}).analyses.at(0);
    EXPECT_THAT(codes_of(analysis), ElementsAre(code)) << version;
  }
}

TEST(Revisions, GiveWayToAUsersCommandOrReaders) {
  Rig rig;
  const auto revisions_with = [&](const std::string& setting) {
    return find_profile(rig.configure("[analyzers.gcc]\n" + setting), "gcc").revisions.size();
  };
  EXPECT_EQ(revisions_with("batch-bytes = 10"), 1);
  EXPECT_EQ(revisions_with("command = ['gcc-12', '{files}']"), 0);
  EXPECT_EQ(revisions_with("report.code = 'kind'"), 0);
}

TEST(Revisions, MistakesAreNamed) {
  Rig rig;
  for (const auto& mistake : std::vector<std::pair<std::string, std::string>>{
           {"gcc.revisions = [{}]", "needs 'since'"},
           {"gcc.revisions = [{ since = '2.0' }, { since = '2.0' }]", "a later version"},
           {"gcc.revisions = [{ since = '2.0', command = ['cc', '{files}'] }]", "the profile's program"},
           {"gcc.revisions = [{ since = '2.0', options = [] }]", "unknown key 'options'"},
           {"roslyn.revisions = [{ since = '2.0' }]", "does not go with 'worker'"}}) {
    EXPECT_THAT([&] { rig.configure("analyzers." + mistake.first); }, fails_with<UsageError>(mistake.second));
  }
}

class Gcc : public ::testing::TestWithParam<std::string> {};

TEST_P(Gcc, GivesTheSameCodesPlacesAndRejections) {
  REQUIRE_PROGRAM(GetParam());
  Rig rig;
  rig.start("gcc", {.program = GetParam()}, {"c", "cpp"});
  const auto analysis_of = [&](const std::string& text) {
    return rig.analyze({.language = "c", .staged_path = "the seed.c"}, {text}).analyses.at(0);
  };
  EXPECT_THAT(
      analysis_of("int f(void) { int *p = 0;\n\t/* é中 */ return *p; }\n").diagnostics,
      ElementsAre(::testing::AllOf(::testing::Field(&Diagnostic::place, Place{2, 21}),
                                   ::testing::Field(&Diagnostic::code, "-Wanalyzer-null-dereference"),
                                   ::testing::Field(&Diagnostic::message, "dereference of NULL 'p'"))));
  // No option controls the second warning, and the message of the first looks like a diagnostic.
  const Analysis odd =
      analysis_of("#warning a.c:1:1: error: [-Wx]\nlong long n = 99999999999999999999999;\n");
  EXPECT_EQ(odd.outcome, Outcome::analysed) << odd.failure.message;
  EXPECT_THAT(codes_of(odd), ElementsAre("-Wcpp", "warning"));

  const Analysis broken = analysis_of("\nint f(void) { return (1; }\n");
  EXPECT_EQ(broken.outcome, Outcome::rejected);
  EXPECT_EQ(broken.failure.place.line, 2);
  EXPECT_THAT(broken.failure.message, HasSubstr("expected ')'"));
  EXPECT_EQ(analysis_of("#include \"absent.h\"\n").failure.code, "fatal error");
  EXPECT_THAT(rig.rules("c"), Contains("-Wanalyzer-double-free"));
}

INSTANTIATE_TEST_SUITE_P(Versions, Gcc, ::testing::Values("gcc", "gcc-16"));

TEST(Installed, AnInterpreterAloneIsNotTheAnalyzer) {
  REQUIRE_PROGRAM("python3");
  Rig rig;
  rig.write("with/ownlang/__init__.py", "");
  for (const std::string name : {"ownlang", "ownlang-cli", "ownir", "ownir-cli"}) {
    const auto is_installed_in = [&](const std::string& folder) {
      const std::string setting =
          "analyzers." + name + ".environment.PYTHONPATH = '" + rig.path(folder) + "'";
      return is_installed(find_profile(rig.configure(setting), name));
    };
    EXPECT_TRUE(is_installed_in("with")) << name;
    EXPECT_FALSE(is_installed_in("without")) << name;
  }
  EXPECT_TRUE(is_installed(
      find_profile(rig.configure("analyzers.ownlang.worker = ['python3', 'mine.py']"), "ownlang")));
}

}  // namespace
}  // namespace metamorphic::testing::of_installations
