using System.Collections.Generic;
using System.Linq;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;
using Microsoft.CodeAnalysis.Operations;

/// <summary>One file in its compilation.</summary>
internal sealed class Seed(CSharpCompilation compilation, string path, bool isInProject)
{
    private static readonly DiagnosticDescriptor Unresolved = new(
        "CS0246", "", "It uses a member whose type could not be found (are the packages restored?)", "", DiagnosticSeverity.Error, true);

    public CSharpCompilation Compilation => compilation;

    public Seed In(CSharpCompilation other) => new(other, path, isInProject);

    public SyntaxTree Tree { get; } = compilation.SyntaxTrees.Single(tree => tree.FilePath == path);

    /// <summary>Rules about a whole assembly need all its code, which only a few files can afford for each variant.</summary>
    public bool IsAnalysedWhole => !isInProject || compilation.SyntaxTrees.Length <= 5;

    public IEnumerable<Diagnostic> CompilerDiagnostics() =>
        IsAnalysedWhole ? compilation.GetDiagnostics() : compilation.GetSemanticModel(Tree).GetDiagnostics();

    /// <summary>In a project, only what is wrong with this file counts.</summary>
    public Diagnostic? FirstError(IEnumerable<Diagnostic> diagnostics) => isInProject
        ? Compiler.FirstError(diagnostics.Where(one => one.Location.SourceTree == Tree && !AwaitsGenerator(one))) ?? SilentError()
        : Compiler.FirstError(diagnostics);

    /// <summary>A partial method or property without its other half, which a source generator would write.</summary>
    public static bool AwaitsGenerator(Diagnostic error) => error.Id is "CS8795" or "CS9248";

    /// <summary>The compiler reports an unknown type where a member is declared, and not again where that is used.
    /// There it checks nothing, and rules go silent.</summary>
    private Diagnostic? SilentError()
    {
        SemanticModel model = compilation.GetSemanticModel(Tree);
        static bool IsBody(SyntaxNode node) =>
            node is ArrowExpressionClauseSyntax or EqualsValueClauseSyntax or StatementSyntax or ConstructorInitializerSyntax;
        IOperation? broken = Tree.GetRoot().DescendantNodes(node => !IsBody(node)).Where(IsBody)
            .SelectMany(body => model.GetOperation(body).DescendantsAndSelf())
            .FirstOrDefault(operation => operation.Kind == OperationKind.Invalid || operation.Type?.TypeKind == TypeKind.Error);
        return broken == null ? null : Diagnostic.Create(Unresolved, broken.Syntax.GetLocation());
    }
}
