using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Text;
using System.Text.Json.Nodes;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.Text;

/// <summary>
/// A worker that runs Roslyn and its analyzers, under csc's arguments. Beside a file, project.rsp describes its
/// project, and case.rsp the test that it comes from. With --check or --prove it speaks the protocol of checker.hpp
/// instead, and takes those two as --project=FILE and --case=FILE. With --rules it lists the rules. --sdk-analyzers stands for all
/// of the SDK's CA rules, and --own-rules turns on all rules of the analyzers, and them alone. --excerpt writes
/// what a finding needs of its project. --fixes adds the code fixes to each diagnostic.
/// </summary>
internal sealed class Program
{
    private readonly Compiler compiler;
    private readonly Projects projects;
    private readonly Analyzers analyzers;
    private Fixes? fixes;

    private Program(string[] words)
    {
        compiler = new Compiler(words.SelectMany(Expand));
        projects = new Projects(compiler);
        analyzers = new Analyzers(compiler.Arguments, words.Contains("--own-rules"));
    }

    private static int Main(string[] words)
    {
        if (words.FirstOrDefault() == "--run") return RunEach.Run(words.Skip(1));
        if (words is ["--excerpt", string depth, string project, string into, string mark]) return Excerpt.Write(depth, project, into, mark);
        Program program;
        try
        {
            program = new Program(words);
        }
        catch (Exception error) when (IsBadInput(error))
        {
            Console.Error.WriteLine(error.Message);
            return 2;
        }
        if (words.Contains("--rules")) Console.WriteLine(string.Join("\n", program.analyzers.Rules()));
        else if (words.Contains("--check")) program.Check(ValueOf("--project=", words), ValueOf("--case=", words));
        else if (words.Contains("--prove")) program.Prove(ValueOf("--project=", words), ValueOf("--case=", words));
        else program.Work(words.Contains("--fixes"));
        return 0;
    }

    private static bool IsBadInput(Exception error) => error is ArgumentException or IOException or BadImageFormatException;

    private static string ValueOf(string option, string[] words) =>
        words.FirstOrDefault(word => word.StartsWith(option, StringComparison.Ordinal))?[option.Length..] ?? "";

    private static IEnumerable<string> Expand(string word)
    {
        if (word.Split('=')[0] is "--check" or "--prove" or "--project" or "--case" or "--rules" or "--own-rules" or "--fixes") return Array.Empty<string>();
        if (word != "--sdk-analyzers") return new[] { word };
        string folder = Path.Combine(AppContext.BaseDirectory, "sdk/Sdks/Microsoft.NET.Sdk/analyzers");
        return new[]
        {
            $"/analyzer:\"{folder}/Microsoft.CodeAnalysis.NetAnalyzers.dll\"",
            $"/analyzer:\"{folder}/Microsoft.CodeAnalysis.CSharp.NetAnalyzers.dll\"",
            $"/analyzerconfig:\"{folder}/build/config/analysislevel_{Environment.Version.Major}_all.globalconfig\"",
        };
    }

    private Seed Compile(SourceText text, string path, string projectFile, ResponseFile test) => File.Exists(projectFile)
        ? new Seed(projects.Compile(text, path, new ResponseFile(projectFile), Path.GetDirectoryName(projectFile)!), path, true)
        : new Seed(compiler.Compile(text, path, [.. test.Options]), path, false);

    private IEnumerable<Seed> CompileInput(string projectFile, string testFile)
    {
        Console.WriteLine("ready");
        // Latin-1 has one character for each byte, so sizes count alike.
        using var input = new StreamReader(Console.OpenStandardInput(), Encoding.Latin1, false);
        while (input.ReadLine() is string size)
        {
            var bytes = new char[int.Parse(size, CultureInfo.InvariantCulture)];
            if (bytes.Length > 0) input.ReadBlock(bytes);
            SourceText text = SourceText.From(Encoding.UTF8.GetString(Encoding.Latin1.GetBytes(bytes)), Encoding.UTF8);
            yield return Compile(text, "seed.cs", projectFile, new ResponseFile(testFile));
        }
    }

    private void Check(string projectFile, string testFile)
    {
        foreach (Seed seed in CompileInput(projectFile, testFile))
            Console.WriteLine(seed.FirstError(seed.CompilerDiagnostics())?.ToString().ReplaceLineEndings(" ") ?? "valid");
    }

    private void Prove(string projectFile, string testFile)
    {
        Prover? prover = null;
        foreach (Seed text in CompileInput(projectFile, testFile))
        {
            if (prover == null) prover = new Prover(text);
            else Console.WriteLine(prover.Answer(text));
        }
    }

    private void Work(bool withFixes)
    {
        if (withFixes)
        {
            Workspaces.MakeLoadable();
            fixes = new Fixes(compiler.Arguments.AnalyzerReferences.Select(reference => reference.FilePath));
        }
        // The first analysis takes seconds, which must not count against a run's time limit.
        Answer(SourceText.From("class C { object M(int n) { return n > 0 ? new System.IO.MemoryStream() : null; } }"), "c.cs");
        Send(new JsonObject { ["protocol"] = 1 });
        using var input = new StreamReader(Console.OpenStandardInput(), Encoding.UTF8);
        while (input.ReadLine() is string request)
        {
            foreach (string file in JsonNode.Parse(request)!["files"]!.AsArray().Select(name => (string)name!))
            {
                JsonObject answer = Answer(SourceText.From(File.ReadAllText(file)), file);
                answer["file"] = file;
                Send(answer);
            }
            Send(new JsonObject { ["done"] = true });
        }
    }

    private JsonObject Answer(SourceText text, string path)
    {
        try
        {
            string folder = Path.GetDirectoryName(path)!;
            var test = new ResponseFile(Path.Combine(folder, "case.rsp"));
            return Answer(Compile(text, path, Path.Combine(folder, "project.rsp"), test), test, text, path);
        }
        catch (Exception error) when (IsBadInput(error))
        {
            return new JsonObject { ["status"] = "rejected", ["code"] = "set-up", ["message"] = error.Message };
        }
    }

    private JsonObject Answer(Seed seed, ResponseFile test, SourceText text, string path)
    {
        if (fixes != null) seed = seed.In(fixes.Open(seed.Compilation, seed.Tree));
        Diagnostic? crash = null;
        List<Diagnostic> diagnostics = analyzers.Analyze(seed, test, diagnostic => crash ??= diagnostic).ToList();
        // After an error some rules go silent, so the rest says nothing.
        Diagnostic? error = seed.FirstError(diagnostics);
        if ((error ?? crash) is Diagnostic failure)
        {
            JsonObject answer = Describe(failure, text, path);
            answer["status"] = error != null ? "rejected" : "crashed";
            return answer;
        }
        JsonNode[] shown = diagnostics.Where(one => one.Severity != DiagnosticSeverity.Hidden && !Seed.AwaitsGenerator(one))
            .Where(one => !one.Location.IsInSource || one.Location.SourceTree?.FilePath == path)
            .Select(JsonNode (one) => WithFixes(Describe(one, text, path), one)).ToArray();
        return new JsonObject { ["status"] = "ok", ["diagnostics"] = new JsonArray(shown) };
    }

    private JsonObject WithFixes(JsonObject entry, Diagnostic diagnostic)
    {
        if (diagnostic.Location.IsInSource && fixes?.Describe(diagnostic) is { Count: > 0 } own) entry["fixes"] = own;
        return entry;
    }

    private static JsonObject Describe(Diagnostic diagnostic, SourceText text, string path)
    {
        var entry = new JsonObject { ["code"] = diagnostic.Id, ["message"] = diagnostic.GetMessage(CultureInfo.InvariantCulture) };
        if (diagnostic.Location.SourceTree?.FilePath != path) return entry;
        // Roslyn also ends lines at Unicode's separators, and metamorphic does not.
        string before = text.ToString(new TextSpan(0, diagnostic.Location.SourceSpan.Start));
        entry["line"] = before.Count(character => character == '\n') + 1;
        entry["column"] = Encoding.UTF8.GetByteCount(before[(before.LastIndexOf('\n') + 1)..]) + 1;
        return entry;
    }

    private static void Send(JsonObject message) => Console.WriteLine(message.ToJsonString());
}
