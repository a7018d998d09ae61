#include <gmock/gmock.h>

#include "drivers/command_analyzer.hpp"
#include "drivers/configuration.hpp"
#include "drivers/toolchains/dotnet.hpp"
#include "tests/cli/project.hpp"

namespace metamorphic::testing::of_roslyn {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

/// It misses a division by a zero that stands in parentheses.
constexpr const char* own_analyzer = R"(
using System.Collections.Immutable;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;
using Microsoft.CodeAnalysis.Diagnostics;
[DiagnosticAnalyzer(LanguageNames.CSharp)]
public class Zero : DiagnosticAnalyzer {
  static readonly DiagnosticDescriptor Rule = new("myZero", "t", "by zero", "c", DiagnosticSeverity.Warning, true);
  public override ImmutableArray<DiagnosticDescriptor> SupportedDiagnostics => [Rule];
  public override void Initialize(AnalysisContext context) => context.RegisterSyntaxNodeAction(at => {
    if (((BinaryExpressionSyntax)at.Node).Right.ToString() == "zero")
      at.ReportDiagnostic(Diagnostic.Create(Rule, at.Node.GetLocation()));
  }, SyntaxKind.DivideExpression);
})";

TEST(Roslyn, SweepsWithAUsersAnalyzerAndRejectsWhatDoesNotCompile) {
  REQUIRE_PROGRAM("dotnet");
  Project project;
  const DotnetSdk& sdk = find_dotnet();
  std::vector<std::string> command = sdk.compiler();
  command.insert(command.end(), {"/t:library", "/out:my rules.dll", project.write("Zero.cs", own_analyzer),
                                 "/r:" + sdk.folder + "/Roslyn/bincore/Microsoft.CodeAnalysis.dll",
                                 "/r:" + sdk.folder + "/Roslyn/bincore/Microsoft.CodeAnalysis.CSharp.dll"});
  const ProcessResult built = run_process({.arguments = command, .folder = project.path()});
  ASSERT_TRUE(built.succeeded()) << built.out;

  project.write("src/A.cs",
                "\xEF\xBB\xBF"
                "class A {\r\n  int F(int n, int zero) { /* é */ return n / zero; }\r\n}");
  project.write("src/B.cs", "class A { int F(int n) { return n + unknown; } }\n");
  const ProcessResult result = project.run({"src", "--analyzer", "roslyn", "--transform", "parenthesize",
                                            "--no-reduce", "--", "/analyzer:my rules.dll"});
  EXPECT_EQ(result.status, 1) << result.out << result.err;
  EXPECT_THAT(result.out, HasSubstr("src/A.cs:2:44: roslyn loses myZero"));
  EXPECT_THAT(result.out, HasSubstr("src/B.cs: not checked by roslyn [analyzer-rejected]"));
  EXPECT_EQ(project.report().at("findings").at(0).at("validity"), "valid");
  EXPECT_THAT(project.report().at("analyzers").at(0).at("rules"), ElementsAre("myZero"));
}

TEST(Roslyn, CompilesASourceFileAmongTheArgumentsWithEachSeed) {
  REQUIRE_PROGRAM("dotnet");
  Project project;
  project.write("A.cs", "class A { int F(int n) { int idle = 1; return Math.Abs(n); } }\n");
  project.write("Usings.cs", "global using System;\nclass B { void G() { int other; } }\n");
  const ProcessResult result =
      project.run({"A.cs", "--analyzer", "roslyn", "--transform", "add-braces", "--", "Usings.cs"});
  const nlohmann::json fired = project.report().at("files").at(0).at("checks").at(0).at("fired");
  EXPECT_TRUE(fired.contains("CS0219")) << result.out << result.err;
  EXPECT_FALSE(fired.contains("CS0168")) << "that is about the other file";
}

TEST(Roslyn, SweepsTheCorpusAndNeverGetsAVariantThatDoesNotCompile) {
  REQUIRE_PROGRAM("dotnet");
  const Project project;
  // Confirming starts the worker four times for each finding. An invalid variant shows without that, as
  // rejected.
  const ProcessResult result =
      project.run({repository_path("corpus/csharp"), "--analyzer", "roslyn", "--names", "2", "--no-confirm",
                   "--no-reduce", "--report-only", "--jobs", "1"});
  EXPECT_EQ(result.status, 0) << result.out << result.err;
  const nlohmann::json report = project.report();
  EXPECT_GE(report.at("totals").at("files_measured"), 15);
  EXPECT_EQ(report.at("totals").at("failed_check"), 0);
  for (const nlohmann::json& file : report.at("files")) {
    // Each seed names the rule that it is for in its first line.
    EXPECT_TRUE(file.at("checks").at(0).at("fired").contains(file_text(file.at("path")).substr(3, 6)))
        << file.at("path");
  }
  for (const nlohmann::json& finding : report.at("findings"))
    EXPECT_THAT(finding.at("kind"), ::testing::AnyOf("lost", "gained"))
        << finding.at("message") << finding.at("diff");
}

TEST(Roslyn, ShowsACommandWithWhichTheRealCompilerSaysTheSame) {
  REQUIRE_PROGRAM("dotnet");
  Project project;
  project.write(
      "A.cs", "class A { static void F() { var file = new System.IO.StreamReader(\"a\"); file.Read(); } }\n");
  const auto analyzer = make_analyzer(find_profile(load_configuration({}), "roslyn"), {});
  const ProcessResult result = run_process(
      {.arguments = analyzer->command_for({.language = "csharp"}, "A.cs"), .folder = project.path()});
  EXPECT_THAT(result.out, HasSubstr("A.cs(1,40): warning CA2000")) << result.err;
}

}  // namespace
}  // namespace metamorphic::testing::of_roslyn
