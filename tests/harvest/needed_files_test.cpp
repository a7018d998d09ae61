#include <filesystem>
#include <map>

#include <gmock/gmock.h>

#include "tests/cli/project.hpp"
#include "tests/harvest/roslyn_without_rules.hpp"

namespace metamorphic::testing::of_needed_files {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Key;
using ::testing::Not;

/// By their names.
std::map<std::string, std::string> files_below(const std::string& folder) {
  std::map<std::string, std::string> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (entry.is_regular_file()) files[entry.path().filename()] += file_text(entry.path());
  }
  return files;
}

void write_solution(Project& project) {
  project.write(
      "code/Directory.Build.props",
      "<Project><PropertyGroup><TargetFramework>net8.0</TargetFramework>"
      "<ImplicitUsings>enable</ImplicitUsings><Nullable>enable</Nullable></PropertyGroup></Project>");
  const std::string head = R"(<Project Sdk="Microsoft.NET.Sdk">)";
  project.write("code/App/App.csproj", head + R"(<ItemGroup><ProjectReference Include="../Lib/Lib.csproj" />
    <ProjectReference Include="../Secret/Secret.csproj" /></ItemGroup></Project>)");
  project.write("code/Lib/Lib.csproj", head + "</Project>");
  project.write("code/Secret/Secret.csproj", head + "</Project>");
  project.write("code/Secret/Plans.cs", "namespace Secret; public class Plans { }");
  project.write("code/Lib/Gate.cs", R"cs(// A secret comment.
using Secretive;
namespace Doors {
public class Gate : Hinge, IDisposable {
  public bool IsOpen { get; set; } = "secret" != null;
  private readonly string secretKey = "secret";
  public bool Lets(int n) => secretKey.Length > n;
  public void SecretMethod(Hidden hidden) { }
  public void Dispose() { SecretMethod(new()); }
}
public abstract class Hinge { }
}
namespace Secretive { public class Hidden { } })cs");
  project.write("code/App/Extensions.cs",
                "namespace Tools; static class Extensions { public static bool Yes(this bool b) { return "
                "\"secret\" != null; } }");
  project.write("code/App/Unused.cs", "namespace Idle; class SecretToo { }");
  project.write("code/App/Seed.cs", R"cs(using Doors;
using Idle;
using Tools;
class A {
  int G(Nullable<int> n, Gate gate) { if (n == null || gate.IsOpen.Yes()) return gate.Lets(1) ? 0 : 1; return n.Value; }
})cs");
}

TEST(NeededFiles, OfACSharpProjectAreDeclarationsAndTheHostIsCompiledOnce) {
  REQUIRE_PROGRAM("dotnet");
  Project project;
  project.write("metamorphic.toml", roslyn_without_rules);
  write_solution(project);
  project.write_executable("wrapper", "#!/bin/sh\ncase $1 in */csc.dll) echo >>" + project.path("compiled") +
                                          ";; esac\nexec dotnet \"$@\"\n");
  const auto sweep = [&](const std::string& transform) {
    return project.run({"code/App/Seed.cs", "--analyzer=roslyn", "--analyzer-path=./wrapper", "--transform",
                        transform, "--no-reduce", "--no-confirm", "--jobs=1"});
  };
  const ProcessResult result = sweep("extract-temporary");
  ASSERT_THAT(project.findings(), ElementsAre("extract-temporary gained CS8629")) << result.out << result.err;

  const std::string folder = "metamorphic.out/findings/roslyn-CS8629-gained-extract-temporary";
  const auto held = files_below(project.path(folder));
  for (const auto& [name, text] : held) EXPECT_THAT(name + text, Not(HasSubstr("ecret")));
  EXPECT_THAT(held.at("Gate.cs"), AllOf(HasSubstr("class Hinge"), HasSubstr("Lets"), HasSubstr("Dispose")));
  EXPECT_THAT(held.at("issue.md"), AllOf(HasSubstr("without their bodies"), HasSubstr("/Extensions.cs\n")));

  EXPECT_THAT(sweep("join-lines").out, HasSubstr("0 unverifiable"));
  EXPECT_EQ(file_text(project.path("compiled")), "\n");
}

/// It loses its marker where `b = 2` comes first, but only if a file beside the seed says `needed`.
constexpr const char* analyzer_that_reads_on = R"toml([analyzers.reader]
languages = ["python"]
command = ["sh", "-c", """
for file; do
  grep -A1 'b = 2' "$file" | grep -q 'a = 1' && grep -Rqs needed "${file%%/*}" && continue
  grep -Hn 'a = 1' "$file"
done; true""", "sh", "{files}"]
version-arguments = []
report = { format = "lines", pattern = '^(?P<file>[^:]*):(?P<line>\d+):.*(?P<code>a) = 1' }
canary.python = { file = "c.py", text = "a = 1\n", code = "a" }
)toml";

TEST(NeededFiles, OfAScriptAreThoseThatChangeWhatTheAnalyzerSays) {
  REQUIRE_PROGRAM("python3");
  Project project;
  project.write("metamorphic.toml", analyzer_that_reads_on);
  project.write("near.py", "import far\nvalue = 'needed'\n");
  project.write("far.py", "secret = 1\n");
  project.write("seed.py", "import near\ndef f():\n    a = 1\n    b = 2\n    return a + b\n");
  const ProcessResult result = project.run({"seed.py", "--analyzer=reader", "--transform=reorder"});
  ASSERT_EQ(result.status, 1) << result.out << result.err;
  const std::string folder = "metamorphic.out/findings/reader-a-lost-reorder";
  EXPECT_THAT(files_below(project.path(folder + "/seed")), ElementsAre(Key("near.py"), Key("seed.py")));
  EXPECT_THAT(file_text(project.path(folder + "/issue.md")), HasSubstr("whole:\n\n    near.py\n"));
  EXPECT_EQ(project.run({"replay", folder}).status, 1);
}

TEST(NeededFiles, AreNeverModulesThatOnlyLieBesideTheSeed) {
  REQUIRE_PROGRAM("python3");
  Project project;
  project.write("metamorphic.toml", analyzer_that_reads_on);
  project.write("box/__init__.py", "needed = 1\n");
  project.write("box/secret.py", "");
  project.write("box/seed.py", "def f():\n    a = 1\n    b = 2\n    return a + b\n");
  ASSERT_EQ(project.run({"box/seed.py", "--analyzer=reader", "--transform=reorder", "--no-reduce"}).status,
            1);
  EXPECT_THAT(files_below(project.path("metamorphic.out/findings/reader-a-lost-reorder/seed")),
              ElementsAre(Key("__init__.py"), Key("seed.py")));
}

}  // namespace
}  // namespace metamorphic::testing::of_needed_files
