using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;
using Microsoft.CodeAnalysis.Text;

/// <summary>What seed.cs and variant.cs, in the working folder, need of their project: a copy of it with the same
/// layout, and only the declarations that they name, directly or through others.</summary>
internal sealed class Excerpt
{
    private static readonly Regex ProjectFolder = new("project/[0-9][^/]*");
    private static readonly Regex Reference = new("^/reference:\"(.*)\"$");

    private readonly CSharpCompilation whole;
    private readonly SyntaxTree seed;
    private readonly HashSet<string> wanted;
    private readonly HashSet<string> imported = [];
    private readonly Dictionary<SemanticModel, SyntaxNode> pruned = new();

    private Excerpt(string projectFile, bool withBodies)
    {
        whole = new Projects(new Compiler([])).Compile(
            SourceText.From(File.ReadAllText("seed.cs")), "seed.cs", new ResponseFile(projectFile), Path.GetDirectoryName(projectFile)!);
        seed = whole.SyntaxTrees.Single(tree => tree.FilePath == "seed.cs");
        wanted = [.. WordsOf(seed.GetRoot()), .. WordsOf(seed.WithChangedText(SourceText.From(File.ReadAllText("variant.cs"))).GetRoot())];
        HashSet<string> ofPair = withBodies ? [.. wanted] : [];
        if (whole.Options.OutputKind != OutputKind.DynamicallyLinkedLibrary) wanted.Add("Main");
        List<SemanticModel> models = [.. whole.References.OfType<CompilationReference>().Select(other => other.Compilation).Append(whole)
            .SelectMany(compilation => compilation.SyntaxTrees.Select(tree => compilation.GetSemanticModel(tree)))];
        for (int known = -1; known < wanted.Count;)
        {
            known = wanted.Count;
            foreach (SemanticModel model in models) Prune(model, ofPair);
        }
    }

    /// <summary><paramref name="mark"/> goes after the name of each project's folder, which stands for its content.</summary>
    public static int Write(string depth, string projectFile, string into, string mark)
    {
        var excerpt = new Excerpt(projectFile, depth == "definitions");
        string root = Path.GetDirectoryName(projectFile)!;
        string Marked(string text) => ProjectFolder.Replace(text, "$0-" + mark);
        string PlaceOf(string path)
        {
            string place = Path.Combine(into, Marked(path));
            Directory.CreateDirectory(Path.GetDirectoryName(place)!);
            return place;
        }

        string own = FolderOf(new ResponseFile(projectFile)["in place of"].Single());
        HashSet<string> projects = [own, .. excerpt.pruned.Where(file => Declares(file.Value)).Select(file => FolderOf(file.Key.SyntaxTree.FilePath))];
        HashSet<string> packages = excerpt.Packages();
        foreach ((SemanticModel model, SyntaxNode rest) in excerpt.pruned.Where(file => projects.Contains(FolderOf(file.Key.SyntaxTree.FilePath))))
            File.WriteAllText(PlaceOf(model.SyntaxTree.FilePath), TextOf(model, rest));
        if (excerpt.Namespaces() is { Length: > 0 } namespaces) File.AppendAllText(PlaceOf(own + "/Namespaces.g.cs"), namespaces);

        bool IsNeeded(string line)
        {
            string path = Reference.Match(line).Groups[1].Value;
            if (!path.StartsWith("project/packages/")) return path == "" || projects.Contains(FolderOf(path));
            if (!packages.Contains(Path.GetFileNameWithoutExtension(path))) return false;
            File.Copy(Path.Combine(root, path), PlaceOf(path), overwrite: true);
            return true;
        }
        void CopyArguments(string from, string to) => File.WriteAllLines(PlaceOf(to), File.ReadAllLines(from).Where(IsNeeded).Select(Marked));
        CopyArguments(projectFile, "project.rsp");
        foreach (string folder in projects.Where(folder => folder != own)) CopyArguments(Path.Combine(root, folder, "compile.rsp"), folder + "/compile.rsp");
        return 0;
    }

    private static string FolderOf(string path) => ProjectFolder.Match(path).Value;

    private static IEnumerable<string> WordsOf(SyntaxNode node) => node.DescendantTokens()
        .Where(token => token.IsKind(SyntaxKind.IdentifierToken))
        .SelectMany(token => token.Parent!.FirstAncestorOrSelf<AttributeSyntax>() == null ? [token.ValueText] : new[] { token.ValueText, token.ValueText + "Attribute" });

    private static bool Declares(SyntaxNode file) => ((CompilationUnitSyntax)file).Members.Count > 0;

    private static string TextOf(SemanticModel model, SyntaxNode rest)
    {
        // The directives went with the comments.
        SyntaxNode original = model.SyntaxTree.GetRoot();
        bool hasOwnContext = original.GetFirstDirective(one => one is NullableDirectiveTriviaSyntax) != null;
        int start = original.DescendantNodes().OfType<BaseTypeDeclarationSyntax>().FirstOrDefault()?.SpanStart ?? 0;
        string context = model.GetNullableContext(start).AnnotationsEnabled() ? "#nullable enable\n" : "#nullable disable\n";
        return (hasOwnContext ? context : "") + rest.NormalizeWhitespace(eol: "\n").ToFullString() + "\n";
    }

    private void Prune(SemanticModel model, HashSet<string> withBodies)
    {
        var pruner = new Pruner(model, wanted, withBodies);
        if (model.SyntaxTree == seed)
        {
            foreach (UsingDirectiveSyntax import in UsingsOfSeed()) pruner.IsKept(import);
        }
        else
        {
            var rest = (CompilationUnitSyntax)pruner.Visit(model.SyntaxTree.GetRoot())!;
            bool showsInternals = rest.AttributeLists.Count > 0 && model.Compilation != whole;
            if (!Declares(rest) && !showsInternals && !rest.Usings.Any(import => import.GlobalKeyword.IsKind(SyntaxKind.GlobalKeyword))) return;
            pruned[model] = rest;
            wanted.UnionWith(WordsOf(rest));
        }
        wanted.UnionWith(pruner.NamesOwed().ToList());
        imported.UnionWith(pruner.Imported);
    }

    private IEnumerable<UsingDirectiveSyntax> UsingsOfSeed() => seed.GetRoot().DescendantNodes().OfType<UsingDirectiveSyntax>();

    /// <summary>The seed may import namespaces of which nothing else is left.</summary>
    private string Namespaces() => string.Concat(UsingsOfSeed().Where(import => import.Name != null)
        .Select(import => whole.GetSemanticModel(seed).GetSymbolInfo(import.Name!).Symbol).OfType<INamespaceSymbol>()
        .Where(space => !space.ConstituentNamespaces.Any(part => part.ContainingAssembly.Name.StartsWith("System.")))
        .Select(space => $"namespace {space.ToDisplayString()} {{ }}\n"));

    /// <summary>The names of the assemblies that have a wanted type, and of those that they refer to.</summary>
    private HashSet<string> Packages()
    {
        var open = new Stack<IAssemblySymbol>(whole.References.OfType<PortableExecutableReference>().Select(whole.GetAssemblyOrModuleSymbol)
            .OfType<IAssemblySymbol>().Where(assembly => imported.Contains(assembly.Name) || assembly.TypeNames.Any(wanted.Contains)));
        HashSet<string> names = [];
        while (open.TryPop(out IAssemblySymbol? assembly))
        {
            if (!names.Add(assembly.Name)) continue;
            foreach (IAssemblySymbol other in assembly.Modules.SelectMany(module => module.ReferencedAssemblySymbols)) open.Push(other);
        }
        return names;
    }
}
