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
/// A worker that runs Roslyn and its analyzers, under csc's arguments. With --check it speaks the protocol of
/// checker.hpp instead, and with --rules it lists the rules. --sdk-analyzers stands for all of the SDK's CA rules.
/// </summary>
internal static class Program
{
    private static int Main(string[] words)
    {
        if (words.FirstOrDefault() == "--run") return RunEach.Run(words.Skip(1));
        Compiler compiler;
        try
        {
            compiler = new Compiler(words.SelectMany(Expand));
        }
        catch (Exception error) when (error is ArgumentException or IOException or BadImageFormatException)
        {
            Console.Error.WriteLine(error.Message);
            return 2;
        }
        if (words.Contains("--rules")) Console.WriteLine(string.Join("\n", compiler.Rules()));
        else if (words.Contains("--check")) Check(compiler);
        else Work(compiler);
        return 0;
    }

    private static IEnumerable<string> Expand(string word)
    {
        if (word is "--check" or "--rules") return Array.Empty<string>();
        if (word != "--sdk-analyzers") return new[] { word };
        string folder = Path.Combine(AppContext.BaseDirectory, "sdk/Sdks/Microsoft.NET.Sdk/analyzers");
        return new[]
        {
            $"/analyzer:\"{folder}/Microsoft.CodeAnalysis.NetAnalyzers.dll\"",
            $"/analyzer:\"{folder}/Microsoft.CodeAnalysis.CSharp.NetAnalyzers.dll\"",
            $"/analyzerconfig:\"{folder}/build/config/analysislevel_{Environment.Version.Major}_all.globalconfig\"",
        };
    }

    private static void Check(Compiler compiler)
    {
        Console.WriteLine("ready");
        // Latin-1 has one character for each byte, so sizes count alike.
        using var input = new StreamReader(Console.OpenStandardInput(), Encoding.Latin1, false);
        while (input.ReadLine() is string size)
        {
            var bytes = new char[int.Parse(size, CultureInfo.InvariantCulture)];
            if (bytes.Length > 0) input.ReadBlock(bytes);
            SourceText text = SourceText.From(Encoding.UTF8.GetString(Encoding.Latin1.GetBytes(bytes)));
            Diagnostic? error = Compiler.FirstError(compiler.Compile(text, "seed.cs").GetDiagnostics());
            Console.WriteLine(error?.ToString().ReplaceLineEndings(" ") ?? "valid");
        }
    }

    private static void Work(Compiler compiler)
    {
        // The first analysis takes seconds, which must not count against a run's time limit.
        Answer(compiler, SourceText.From("class C { object M(int n) { return n > 0 ? new System.IO.MemoryStream() : null; } }"), "c.cs");
        Send(new JsonObject { ["protocol"] = 1 });
        using var input = new StreamReader(Console.OpenStandardInput(), Encoding.UTF8);
        while (input.ReadLine() is string request)
        {
            foreach (string file in JsonNode.Parse(request)!["files"]!.AsArray().Select(name => (string)name!))
            {
                JsonObject answer = Answer(compiler, SourceText.From(File.ReadAllText(file)), file);
                answer["file"] = file;
                Send(answer);
            }
            Send(new JsonObject { ["done"] = true });
        }
    }

    private static JsonObject Answer(Compiler compiler, SourceText text, string path)
    {
        Diagnostic? crash = null;
        var diagnostics = compiler.Analyze(compiler.Compile(text, path), diagnostic => crash ??= diagnostic);
        // After an error some rules go silent, so the rest says nothing.
        Diagnostic? error = Compiler.FirstError(diagnostics);
        if ((error ?? crash) is Diagnostic failure)
        {
            JsonObject answer = Describe(failure, text, path);
            answer["status"] = error != null ? "rejected" : "crashed";
            return answer;
        }
        JsonNode[] shown = diagnostics.Where(one => one.Severity != DiagnosticSeverity.Hidden)
            .Where(one => !one.Location.IsInSource || one.Location.SourceTree?.FilePath == path)
            .Select(JsonNode (one) => Describe(one, text, path)).ToArray();
        return new JsonObject { ["status"] = "ok", ["diagnostics"] = new JsonArray(shown) };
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
