using System;
using System.Collections.Generic;
using System.Collections.Immutable;
using System.Diagnostics.CodeAnalysis;
using System.IO;
using System.Linq;
using System.Reflection;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;
using Microsoft.CodeAnalysis.Diagnostics;
using Microsoft.CodeAnalysis.Text;

/// <summary>Does what csc does under its arguments, but makes each file a compilation of its own.
/// Source files among the arguments join every compilation.</summary>
internal sealed class Compiler
{
    private readonly CSharpCommandLineArguments arguments;
    private readonly CSharpCompilationOptions options;
    private readonly List<MetadataReference> references;
    private readonly List<SyntaxTree> companions;
    private readonly ImmutableArray<DiagnosticAnalyzer> analyzers;
    private readonly AnalyzerOptions analyzerOptions;

    public Compiler(IEnumerable<string> words)
    {
        arguments = CSharpCommandLineParser.Default.Parse(
            words.Concat(new[] { "/target:library", "/unsafe", "seed.cs" }), Environment.CurrentDirectory, null);
        if (arguments.Errors.Any()) throw new ArgumentException(arguments.Errors[0].ToString());
        companions = arguments.SourceFiles.SkipLast(1).Select(file => File.Exists(file.Path)
            ? CSharpSyntaxTree.ParseText(File.ReadAllText(file.Path), arguments.ParseOptions, file.Path)
            : throw new ArgumentException("no such option or file: " + file.Path)).ToList();

        references = Directory.GetFiles(Path.Combine(AppContext.BaseDirectory, "references"), "*.dll")
            .Concat(arguments.MetadataReferences.Select(reference => reference.Reference))
            .Select(MetadataReference (path) => MetadataReference.CreateFromFile(path)).ToList();
        analyzers = arguments.AnalyzerReferences.SelectMany(reference => Load(reference.FilePath)).ToImmutableArray();

        AnalyzerConfigOptionsResult settings = AnalyzerConfigSet.Create(
            arguments.AnalyzerConfigPaths.Select(path => AnalyzerConfig.Parse(File.ReadAllText(path), path)).ToList())
            .GlobalConfigOptions;
        // A configuration's keys come in lower case.
        List<string> ids = analyzers.SelectMany(analyzer => analyzer.SupportedDiagnostics).Select(rule => rule.Id).ToList();
        string Spelled(string key) => ids.Find(id => id.Equals(key, StringComparison.OrdinalIgnoreCase)) ?? key.ToUpperInvariant();
        options = arguments.CompilationOptions.WithConcurrentBuild(false).WithSpecificDiagnosticOptions(
            settings.TreeOptions.ToImmutableDictionary(entry => Spelled(entry.Key), entry => entry.Value)
                .SetItems(arguments.CompilationOptions.SpecificDiagnosticOptions));
        analyzerOptions = new AnalyzerOptions(ImmutableArray<AdditionalText>.Empty, new Settings(settings.AnalyzerOptions));
    }

    /// <summary>The analyzers' rules that show. The compiler does not list its own warnings.</summary>
    public IEnumerable<string> Rules() =>
        analyzers.SelectMany(analyzer => analyzer.SupportedDiagnostics)
            .Where(rule => rule.GetEffectiveSeverity(options) is not (ReportDiagnostic.Suppress or ReportDiagnostic.Hidden))
            .Select(rule => rule.Id).Distinct();

    public Compilation Compile(SourceText text, string path)
    {
        SyntaxTree tree = CSharpSyntaxTree.ParseText(text, arguments.ParseOptions, path);
        bool isProgram = tree.GetRoot().ChildNodes().OfType<GlobalStatementSyntax>().Any();
        return CSharpCompilation.Create(
            "seed", companions.Prepend(tree), references, isProgram ? options.WithOutputKind(OutputKind.ConsoleApplication) : options);
    }

    public static Diagnostic? FirstError(IEnumerable<Diagnostic> diagnostics) =>
        diagnostics.FirstOrDefault(one =>
            one.DefaultSeverity == DiagnosticSeverity.Error && one.Id.StartsWith("CS", StringComparison.Ordinal));

    /// <summary>Of the compiler and the analyzers, with those that a pragma silences.</summary>
    public ImmutableArray<Diagnostic> Analyze(Compilation compilation, Action<Diagnostic> onCrash)
    {
        if (analyzers.IsEmpty) return compilation.GetDiagnostics();
        var how = new CompilationWithAnalyzersOptions(
            analyzerOptions, (_, _, diagnostic) => onCrash(diagnostic), concurrentAnalysis: false,
            logAnalyzerExecutionTime: false, reportSuppressedDiagnostics: true);
        return compilation.WithAnalyzers(analyzers, how).GetAllDiagnosticsAsync().GetAwaiter().GetResult();
    }

    private static ImmutableArray<DiagnosticAnalyzer> Load(string path)
    {
        var file = new AnalyzerFileReference(Path.GetFullPath(path), new Loader());
        file.AnalyzerLoadFailed += (_, failure) => throw new ArgumentException($"cannot load {path}: {failure.Message}");
        return file.GetAnalyzers(LanguageNames.CSharp);
    }

    private sealed class Loader : IAnalyzerAssemblyLoader
    {
        public void AddDependencyLocation(string fullPath) { }

        // This also finds the libraries that lie beside an analyzer.
        public Assembly LoadFromPath(string fullPath) => Assembly.LoadFrom(fullPath);
    }

    private sealed class Settings(ImmutableDictionary<string, string> values) : AnalyzerConfigOptionsProvider
    {
        public override AnalyzerConfigOptions GlobalOptions { get; } = new Values(values);
        public override AnalyzerConfigOptions GetOptions(SyntaxTree tree) => GlobalOptions;
        public override AnalyzerConfigOptions GetOptions(AdditionalText textFile) => GlobalOptions;
    }

    private sealed class Values(ImmutableDictionary<string, string> values) : AnalyzerConfigOptions
    {
        public override bool TryGetValue(string key, [NotNullWhen(true)] out string? value) => values.TryGetValue(key, out value);
    }
}
