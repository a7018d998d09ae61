using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection.Metadata;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;
using Microsoft.CodeAnalysis.Emit;

/// <summary>Compares whole assemblies, byte for byte. A deterministic build without symbols holds no line, and the
/// name of no local but those that a closure or a state machine keeps in a field.</summary>
internal sealed class Prover(Seed seed)
{
    private static readonly (OptimizationLevel Level, string Method)[] Builds =
        [(OptimizationLevel.Debug, "IL without optimisation"), (OptimizationLevel.Release, "optimised IL")];

    private readonly Dictionary<OptimizationLevel, byte[]?> assemblies = new();
    private readonly Dictionary<OptimizationLevel, string[]> dropped = new();

    public string Answer(Seed variant)
    {
        foreach ((OptimizationLevel level, string method) in Builds)
        {
            if (!assemblies.TryGetValue(level, out byte[]? expected)) assemblies[level] = expected = AssemblyOf(seed, level);
            if (expected == null || AssemblyOf(variant, level) is not byte[] actual) return "does-not-compile";
            if (!expected.AsSpan().SequenceEqual(actual)) continue;
            if (!dropped.TryGetValue(level, out string[]? pieces)) dropped[level] = pieces = TextWithoutCode(level);
            string before = seed.Tree.ToString(), after = variant.Tree.ToString();
            return pieces.Any(piece => after.AsSpan().Count(piece) < before.AsSpan().Count(piece)) ? "optimised-away" : "same\t" + method;
        }
        return "code-differs";
    }

    private static CSharpCompilation ForEmitting(CSharpCompilation compilation, OptimizationLevel level) =>
        compilation.WithOptions(compilation.Options.WithOptimizationLevel(level).WithDeterministic(true)
            .WithGeneralDiagnosticOption(ReportDiagnostic.Suppress).WithSpecificDiagnosticOptions([])
            .WithDelaySign(compilation.Options.CryptoPublicKey.IsEmpty ? null : true));

    private static byte[]? AssemblyOf(Seed text, OptimizationLevel level)
    {
        SyntaxNode root = text.Tree.GetRoot();
        // Sorting would change the lines that calls pass.
        SyntaxNode sorted = text.Compilation.SyntaxTrees.Any(tree => tree.ToString().Contains("CallerLineNumber")) ? root
            : root.ReplaceNodes(root.DescendantNodes().OfType<TypeDeclarationSyntax>(), (_, type) => WithSortedMethods(type));
        CSharpCompilation compilation = sorted == root ? text.Compilation
            : text.Compilation.ReplaceSyntaxTree(text.Tree, text.Tree.WithRootAndOptions(sorted, text.Tree.Options));
        using var image = new MemoryStream();
        return ForEmitting(compilation, level).Emit(image).Success ? image.ToArray() : null;
    }

    /// <summary>The order of methods counts where an attribute makes it (COM's tables, module initializers), and
    /// a method must not move past a directive.</summary>
    private static TypeDeclarationSyntax WithSortedMethods(TypeDeclarationSyntax type)
    {
        if (type.AttributeLists.Any() || type.ContainsDirectives) return type;
        ILookup<bool, MemberDeclarationSyntax> byFreedom = type.Members.ToLookup(member => member is MethodDeclarationSyntax { AttributeLists.Count: 0 });
        return type.WithMembers(SyntaxFactory.List(byFreedom[false].Concat(
            byFreedom[true].Cast<MethodDeclarationSyntax>().OrderBy(SignatureOf, StringComparer.Ordinal))));
    }

    private static string SignatureOf(MethodDeclarationSyntax method) =>
        string.Join(' ', method.ParameterList.DescendantTokens().Prepend(method.Identifier).Select(token => token.ValueText));

    /// <summary>The statements of the seed that have no sequence point, and what its directives leave out.</summary>
    private string[] TextWithoutCode(OptimizationLevel level)
    {
        using MemoryStream image = new(), symbols = new();
        ForEmitting(seed.Compilation, level).Emit(image, symbols, options: new EmitOptions(debugInformationFormat: DebugInformationFormat.PortablePdb));
        var starts = new HashSet<(int, int)>();
        if (symbols.Length > 0)
        {
            symbols.Position = 0;
            using MetadataReaderProvider provider = MetadataReaderProvider.FromPortablePdbStream(symbols);
            MetadataReader reader = provider.GetMetadataReader();
            starts.UnionWith(reader.MethodDebugInformation.SelectMany(method => reader.GetMethodDebugInformation(method).GetSequencePoints())
                .Where(point => reader.GetString(reader.GetDocument(point.Document).Name) == seed.Tree.FilePath)
                .Select(point => (point.StartLine - 1, point.StartColumn - 1)));
        }
        bool HasCode(SyntaxNode statement) => statement.DescendantTokens()
            .Select(token => token.GetLocation().GetMappedLineSpan().StartLinePosition).Any(start => starts.Contains((start.Line, start.Character)));
        SyntaxNode root = seed.Tree.GetRoot();
        return root.DescendantNodes().Where(node => DoesSomething(node) && !HasCode(node)).Select(node => node.ToString())
            .Concat(root.DescendantTrivia().Where(trivia => trivia.IsKind(SyntaxKind.DisabledTextTrivia)).Select(trivia => trivia.ToString()))
            .ToArray();
    }

    private static bool DoesSomething(SyntaxNode node) =>
        node is ExpressionStatementSyntax or ThrowStatementSyntax or ReturnStatementSyntax { Expression: not null }
        || (node is LocalDeclarationStatementSyntax { IsConst: false } local && local.Declaration.Variables.Any(one => one.Initializer != null));
}
