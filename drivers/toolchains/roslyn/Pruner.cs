using System.Collections.Generic;
using System.Linq;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;

/// <summary>Cuts a file down to the types and members whose names are <c>wanted</c>, without comments. Only members
/// whose names are in <c>withBodies</c> keep their code. It goes by names, so it may keep a namesake too.</summary>
internal sealed class Pruner(SemanticModel model, HashSet<string> wanted, HashSet<string> withBodies) : CSharpSyntaxRewriter
{
    /// <summary>The compiler calls these where the code does not name them.</summary>
    private static readonly HashSet<string> Unspoken =
    [
        "Add", "Count", "Current", "Deconstruct", "Dispose", "DisposeAsync", "GetAsyncEnumerator", "GetAwaiter", "GetEnumerator",
        "GetResult", "IsCompleted", "Length", "MoveNext", "MoveNextAsync", "Slice",
    ];

    /// <summary>The assemblies whose types or extension methods the usings were kept for.</summary>
    public HashSet<string> Imported { get; } = [];

    public override SyntaxNode? Visit(SyntaxNode? node) => node switch
    {
        // A program needs its entry point.
        GlobalStatementSyntax first => first.Parent!.ChildNodes().OfType<GlobalStatementSyntax>().First() == first
            ? SyntaxFactory.GlobalStatement(SyntaxFactory.ReturnStatement()) : null,
        MemberDeclarationSyntax member when !IsKept(member) => null,
        UsingDirectiveSyntax import when !IsKept(import) => null,
        AttributeListSyntax { Parent: CompilationUnitSyntax } list when !list.Attributes.Any(one => one.Name.ToString().Contains("InternalsVisibleTo")) => null,
        BlockSyntax when !KeepsCode(node) => SyntaxFactory.ParseStatement("{ throw null; }"),
        ArrowExpressionClauseSyntax arrow when !KeepsCode(node) => SyntaxFactory.ArrowExpressionClause(SyntaxFactory.ThrowExpression(SyntaxFactory.ParseExpression("null"))),
        EqualsValueClauseSyntax { Parent.Parent.Parent: BaseFieldDeclarationSyntax field }
            when !field.Modifiers.Any(SyntaxKind.ConstKeyword) && !KeepsCode(node) => null,
        EqualsValueClauseSyntax { Parent: PropertyDeclarationSyntax } when !KeepsCode(node) => null,
        _ => base.Visit(node),
    };

    public override SyntaxNode? VisitPropertyDeclaration(PropertyDeclarationSyntax node)
    {
        var property = (PropertyDeclarationSyntax)base.VisitPropertyDeclaration(node)!;
        return property.AccessorList != null && property.Initializer == null ? property.WithSemicolonToken(default) : property;
    }

    public override SyntaxToken VisitToken(SyntaxToken token) => token.IsKind(SyntaxKind.None) ? token : token.WithoutTrivia();

    /// <summary>Also the names that a kept type must have because of the libraries' types that it derives from.</summary>
    public IEnumerable<string> NamesOwed() => model.SyntaxTree.GetRoot()
        .DescendantNodes(node => node is CompilationUnitSyntax or BaseNamespaceDeclarationSyntax or TypeDeclarationSyntax)
        .OfType<TypeDeclarationSyntax>().Where(IsKept).Select(type => model.GetDeclaredSymbol(type)).OfType<INamedTypeSymbol>()
        .SelectMany(type => type.AllInterfaces.Concat(BasesOf(type)))
        .Where(type => type.DeclaringSyntaxReferences.IsEmpty).SelectMany(type => type.GetMembers())
        .Where(member => member.IsAbstract).Select(member => member.Name);

    private static IEnumerable<INamedTypeSymbol> BasesOf(INamedTypeSymbol type)
    {
        for (INamedTypeSymbol? inherited = type.BaseType; inherited != null; inherited = inherited.BaseType) yield return inherited;
    }

    private static IEnumerable<string> NamesOf(MemberDeclarationSyntax member) => member is BaseFieldDeclarationSyntax field
        ? field.Declaration.Variables.Select(variable => variable.Identifier.ValueText)
        : member.ChildTokens().Where(token => token.IsKind(SyntaxKind.IdentifierToken)).Select(token => token.ValueText);

    private bool KeepsCode(SyntaxNode code) => NamesOf(code.FirstAncestorOrSelf<MemberDeclarationSyntax>()!).Any(withBodies.Contains);

    private bool IsKept(MemberDeclarationSyntax member) => member switch
    {
        BaseNamespaceDeclarationSyntax space => space.Members.Any(IsKept),
        TypeDeclarationSyntax type => NamesOf(type).Any(wanted.Contains) || type.Members.Any(IsReachedWithoutItsType),
        ConstructorDeclarationSyntax => !member.Modifiers.Any(SyntaxKind.StaticKeyword),
        DestructorDeclarationSyntax => false,
        EnumMemberDeclarationSyntax or IndexerDeclarationSyntax or OperatorDeclarationSyntax or ConversionOperatorDeclarationSyntax => true,
        _ => NamesOf(member).Any(name => wanted.Contains(name) || (member.Parent is TypeDeclarationSyntax && Unspoken.Contains(name))),
    };

    /// <summary>A block of extension members is a type without a name.</summary>
    private bool IsReachedWithoutItsType(MemberDeclarationSyntax member) => member switch
    {
        TypeDeclarationSyntax { Identifier.ValueText: "" } block => block.Members.SelectMany(NamesOf).Any(wanted.Contains),
        BaseTypeDeclarationSyntax or DelegateDeclarationSyntax => IsKept(member),
        MethodDeclarationSyntax method => wanted.Contains(method.Identifier.ValueText) && (method.Identifier.ValueText == "Main"
            || method.Parent is TypeDeclarationSyntax { Identifier.ValueText: "" }
            || method.ParameterList.Parameters.Any(parameter => parameter.Modifiers.Any(SyntaxKind.ThisKeyword))),
        _ => member.Parent is TypeDeclarationSyntax { Identifier.ValueText: "" } && IsKept(member),
    };

    public bool IsKept(UsingDirectiveSyntax import)
    {
        if (import.Alias != null) return wanted.Contains(import.Alias.Name.Identifier.ValueText);
        List<INamedTypeSymbol> offered = model.GetSymbolInfo(import.Name!).Symbol switch
        {
            INamespaceSymbol space => [.. space.GetTypeMembers().Where(type => wanted.Contains(type.Name) || OffersExtension(type))],
            INamedTypeSymbol type when type.MemberNames.Any(wanted.Contains) => [type],
            _ => [],
        };
        Imported.UnionWith(offered.Select(type => type.ContainingAssembly.Name));
        // A query names none of its methods.
        return offered.Count > 0 || import.Name!.ToString().EndsWith("System.Linq");
    }

    private bool OffersExtension(INamedTypeSymbol type) => type.MightContainExtensionMethods &&
        type.MemberNames.Where(wanted.Contains).SelectMany(name => type.GetMembers(name)).Any(member => member is IMethodSymbol { IsExtensionMethod: true });
}
