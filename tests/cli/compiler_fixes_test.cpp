#include <gmock/gmock.h>

#include "drivers/configuration.hpp"
#include "drivers/run/fix_edits.hpp"
#include "drivers/toolchains/dotnet.hpp"
#include "drivers/worker/protocol.hpp"
#include "tests/cli/project.hpp"

namespace metamorphic::testing::of_compiler_fixes {
namespace {

using ::testing::ElementsAre;
using ::testing::Pair;

int fixes_tested_in(const Project& project, std::size_t file) {
  return project.report().at("files").at(file).at("checks").at(0).value("/seed_fixes/tested"_json_pointer, 0);
}

TEST(CompilerFixes, ClangTidysAreReadFromItsExport) {
  REQUIRE_PROGRAM("clang-tidy");
  Project project;
  // Only the first initializer brings the colon, and only the first NAN its header. The note has a fix too.
  project.write(
      "src/a good.cpp",
      "\xEF\xBB\xBF/* \xC3\xA9 */ struct A {\r\n  int x, y;\r\n  A(int n) { x = n; y = n; }\r\n};\r\n"
      "float f(int n) {\r\n  float a;\r\n  float b;\r\n  a = b = 1;\r\n"
      "  return n & 1 == 1 ? a : b;\r\n}\r\n");
  // These are left out: --fix would also remove the colon, and the other fix edits a header.
  const std::string header = "int first(int* cells);\n";
  project.write("src/b.h", header);
  project.write("src/b.cpp",
                "#include \"b.h\"\nstruct B { B(); };\nstruct C { B b; C() : /* none */ b() {} };\n"
                "int first(int* cells) { return *cells; }\n");
  project.write("src/c.cpp", "#define TWICE(n) n * 2\nint f(int a, int b) { return TWICE(a + b); }\n");
  const std::string checks =
      "--checks=-*,clang-diagnostic-parentheses,cppcoreguidelines-init-variables,"
      "cppcoreguidelines-prefer-member-initializer,readability-non-const-parameter,"
      "readability-redundant-member-init,readability-math-missing-parentheses";
  const ProcessResult result =
      project.run({"src/a good.cpp", "src/b.cpp", "src/c.cpp", "--analyzer=clang-tidy", "--fixes",
                   "--transform=none", "--no-reduce", "--", checks});
  EXPECT_THAT(project.findings(), ElementsAre("none fix-loops readability-math-missing-parentheses"))
      << result.out << result.err;
  EXPECT_EQ(fixes_tested_in(project, 0), 4);
  EXPECT_EQ(fixes_tested_in(project, 1), 0);
  EXPECT_EQ(file_text(project.path("src/b.h")), header);
}

/// Its fix takes the sum out of the parentheses, and forgets that a keyword may touch them.
constexpr const char* plugin_with_fix = R"(
using System.Collections.Immutable;
using System.Threading.Tasks;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CodeActions;
using Microsoft.CodeAnalysis.CodeFixes;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.Diagnostics;
[DiagnosticAnalyzer(LanguageNames.CSharp)]
public class Bare : DiagnosticAnalyzer {
  static readonly DiagnosticDescriptor Rule = new("myBare", "t", "m", "c", DiagnosticSeverity.Warning, true);
  public override ImmutableArray<DiagnosticDescriptor> SupportedDiagnostics => [Rule];
  public override void Initialize(AnalysisContext context) => context.RegisterSyntaxNodeAction(
    at => at.ReportDiagnostic(Diagnostic.Create(Rule, at.Node.GetLocation())), SyntaxKind.ParenthesizedExpression);
}
[ExportCodeFixProvider(LanguageNames.CSharp)]
public class BareFix : CodeFixProvider {
  public override ImmutableArray<string> FixableDiagnosticIds => ["myBare"];
  public override async Task RegisterCodeFixesAsync(CodeFixContext at) {
    var text = await at.Document.GetTextAsync();
    var bare = at.Document.WithText(text.Replace(at.Span, text.ToString(at.Span)[1..^1]));
    at.RegisterCodeFix(CodeAction.Create("t", _ => Task.FromResult(bare)), at.Diagnostics);
  }
})";

TEST(CompilerFixes, RoslynsComeFromTheSdkAndFromAPlugIn) {
  REQUIRE_PROGRAM("dotnet");
  Project project;
  const DotnetSdk& sdk = find_dotnet();
  std::vector<std::string> command = sdk.compiler();
  command.insert(command.end(),
                 {"/t:library", "/out:rules.dll", project.write("Bare.cs", plugin_with_fix),
                  "/r:" + sdk.folder + "/Roslyn/bincore/Microsoft.CodeAnalysis.dll",
                  "/r:" + sdk.folder + "/Roslyn/bincore/Microsoft.CodeAnalysis.CSharp.dll",
                  "/r:" + sdk.folder + "/DotnetTools/dotnet-format/Microsoft.CodeAnalysis.Workspaces.dll",
                  "/r:" + sdk.folder + "/DotnetTools/dotnet-format/System.Composition.AttributedModel.dll"});
  const ProcessResult built = run_process({.arguments = command, .folder = project.path()});
  ASSERT_TRUE(built.succeeded()) << built.out;

  // A sweep would start the worker many times to confirm a finding, and each start takes seconds.
  const auto with = [](const std::string& array, const std::string& sum) {
    return "\xEF\xBB\xBF/* \xF0\x9F\x90\x8D */ static class A {\r\n  static int[] F() { return " + array +
           "; }\r\n  static int G(int n) { return" + sum + "; }\r\n}\r\n";
  };
  const std::string seed = with("new int[0]", "(n + 1)");
  const std::vector<std::string> files{project.write("A.cs", seed)};
  const Configuration configuration = load_configuration({});
  const Profile& profile = find_profile(configuration, "roslyn");
  ASSERT_EQ(profile.info.fixes.source, FixAbilities::Source::report);
  const ProcessResult answer =
      run_process({.arguments = {sdk.program, roslyn_host(sdk), profile.fixes.arguments.at(0),
                                 "--sdk-analyzers", "/analyzer:rules.dll"},
                   .folder = project.path(),
                   .environment = profile.environment,
                   .input = request_line("csharp", {}, files),
                   .limit_seconds = 300});
  std::map<std::string, std::pair<std::string, bool>> fixed;
  for (const Record& record : read_reply(answer.out.substr(answer.out.find('\n') + 1), files).records) {
    for (const RecordedFix& fix : record.fixes) {
      const std::vector<Edit> edits = edits_of(fix, seed, Lines(seed.substr(3))).value();
      fixed[record.code] = {apply_edits(seed, edits).text, fix.is_safe};
    }
  }
  EXPECT_THAT(fixed, ElementsAre(Pair("CA1825", Pair(with("System.Array.Empty<int>()", "(n + 1)"), true)),
                                 Pair("myBare", Pair(with("new int[0]", "n + 1"), false))))
      << answer.out << answer.err;
}

}  // namespace
}  // namespace metamorphic::testing::of_compiler_fixes
