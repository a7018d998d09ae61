using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.Loader;
using System.Text;
using System.Text.Json.Nodes;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CodeActions;
using Microsoft.CodeAnalysis.CodeFixes;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.Host.Mef;
using Microsoft.CodeAnalysis.Text;

/// <summary>The code fixes in the analyzers' libraries, and in those beside them with "Fix" in their names.
/// Only this class needs Roslyn's workspaces, so they are loaded only with it.</summary>
internal sealed class Fixes
{
    private readonly AdhocWorkspace workspace;
    private readonly ILookup<string, CodeFixProvider> providers;
    private Opened? last;

    private sealed record Opened(Compilation Compilation, SyntaxTree Tree, Document Document);

    public Fixes(IEnumerable<string> libraries)
    {
        workspace = new AdhocWorkspace(MefHostServices.Create(
            [typeof(Workspace).Assembly, Assembly.Load("Microsoft.CodeAnalysis.CSharp.Workspaces")]));
        providers = libraries.Select(Path.GetFullPath)
            .SelectMany(path => Directory.GetFiles(Path.GetDirectoryName(path)!, "*Fix*.dll").Order().Prepend(path))
            .DistinctBy(Path.GetFileName).SelectMany(TypesIn).Where(IsProvider).Select(Create).OfType<CodeFixProvider>()
            .SelectMany(provider => provider.FixableDiagnosticIds.Distinct().Select(id => (id, provider)))
            .ToLookup(entry => entry.id, entry => entry.provider);
    }

    /// <summary>The same compilation, made by a workspace: a fix takes only diagnostics in its document's own tree.</summary>
    public CSharpCompilation Open(Compilation compilation, SyntaxTree tree)
    {
        // The variants of a seed share the rest of their project, which is then parsed once.
        bool isLikeLast = last is var (earlier, gap, _) && earlier.Options.Equals(compilation.Options) && gap.Options.Equals(tree.Options)
            && earlier.References.SequenceEqual(compilation.References)
            && earlier.SyntaxTrees.Select(one => one == gap ? tree : one).SequenceEqual(compilation.SyntaxTrees);
        Document document = isLikeLast ? last!.Document.WithFilePath(tree.FilePath).WithText(tree.GetText()) : InNewProject(compilation, tree);
        last = new Opened(compilation, tree, document);
        return (CSharpCompilation)document.Project.GetCompilationAsync().Result!;
    }

    /// <summary>For a diagnostic of the file that was opened last, as a worker's answer lists them.</summary>
    public JsonArray Describe(Diagnostic diagnostic)
    {
        Document document = last!.Document;
        SourceText text = document.GetTextAsync().Result;
        // Where the file is not UTF-8, its bytes cannot be counted.
        if (diagnostic.IsSuppressed || !providers.Contains(diagnostic.Id) || text.ToString().Contains('\uFFFD')) return [];
        List<CodeAction> actions = [];
        foreach (CodeFixProvider provider in providers[diagnostic.Id])
        {
            actions.AddRange(Attempt(() =>
            {
                List<CodeAction> own = [];
                provider.RegisterCodeFixesAsync(new CodeFixContext(document, diagnostic, (action, _) => own.Add(action), default)).Wait();
                return own;
            }) ?? []);
        }
        // Roslyn calls no fix safe. Those of other categories often mean to change what the code does.
        bool isSafe = diagnostic.Descriptor.Category is "Performance" or "Style";
        return [.. actions.Select(action => Attempt(() => EditsOf(action, document, text))).Where(edits => edits?.Count > 0)
            .Select(edits => new JsonObject { ["edits"] = edits, ["safe"] = isSafe, ["alternative"] = actions.Count > 1 })];
    }

    private Document InNewProject(Compilation compilation, SyntaxTree tree)
    {
        var project = ProjectId.CreateNewId();
        List<DocumentInfo> documents = [.. compilation.SyntaxTrees.Select(one => DocumentInfo.Create(
            DocumentId.CreateNewId(project), Path.GetFileName(one.FilePath), filePath: one.FilePath,
            loader: TextLoader.From(TextAndVersion.Create(one.GetText(), VersionStamp.Default))))];
        return workspace.CurrentSolution.AddProject(ProjectInfo.Create(
            project, VersionStamp.Default, compilation.AssemblyName!, compilation.AssemblyName!, LanguageNames.CSharp,
            compilationOptions: compilation.Options, parseOptions: tree.Options, documents: documents, metadataReferences: compilation.References))
            .GetDocument(documents.Single(one => one.FilePath == tree.FilePath).Id)!;
    }

    /// <summary>Null if it does anything but edit this document.</summary>
    private static JsonArray? EditsOf(CodeAction action, Document document, SourceText text)
    {
        if (action.GetOperationsAsync(default).Result is not [ApplyChangesOperation { ChangedSolution: Solution solution }]) return null;
        SolutionChanges all = solution.GetChanges(document.Project.Solution);
        if (all.GetAddedProjects().Any() || all.GetProjectChanges().ToList() is not [ProjectChanges changes]) return null;
        bool HasOtherText(DocumentId id) => !solution.GetDocument(id)!.GetTextAsync().Result.ContentEquals(changes.OldProject.GetDocument(id)!.GetTextAsync().Result);
        if (changes.GetAddedDocuments().Any() || changes.GetRemovedDocuments().Any() || changes.GetAddedMetadataReferences().Any()
            || !Equals(changes.NewProject.ParseOptions, changes.OldProject.ParseOptions)
            || !Equals(changes.NewProject.CompilationOptions, changes.OldProject.CompilationOptions)
            || changes.GetChangedDocuments().Any(id => id != document.Id && HasOtherText(id))) return null;

        Document after = solution.GetDocument(document.Id)!;
        List<TextChange> edits = [.. after.GetTextChangesAsync(document).Result];
        string before = text.ToString();
        bool SplitsCharacter(int offset) => offset < before.Length && char.IsLowSurrogate(before[offset]);
        if (edits.Any(edit => SplitsCharacter(edit.Span.Start) || SplitsCharacter(edit.Span.End))
            || !text.WithChanges(edits).ContentEquals(after.GetTextAsync().Result)) return null;
        int Bytes(int start, int length) => Encoding.UTF8.GetByteCount(before.AsSpan(start, length));
        return [.. edits.Select(edit => new JsonObject
        {
            ["offset"] = Bytes(0, edit.Span.Start), ["length"] = Bytes(edit.Span.Start, edit.Span.Length), ["text"] = edit.NewText ?? "",
        })];
    }

    /// <summary>A fix that throws is left out, since it may only lack a service of an editor.</summary>
    private static T? Attempt<T>(Func<T?> work) where T : class
    {
        try
        {
            return work();
        }
        catch (Exception error) when (error is not OutOfMemoryException)
        {
            return null;
        }
    }

    private static CodeFixProvider? Create(Type type) => Attempt(() => (CodeFixProvider?)Activator.CreateInstance(type, nonPublic: true));

    private static bool IsProvider(Type type) => !type.IsAbstract && type.IsSubclassOf(typeof(CodeFixProvider))
        && type.GetCustomAttribute<ExportCodeFixProviderAttribute>()?.Languages.Contains(LanguageNames.CSharp) == true;

    private static IEnumerable<Type> TypesIn(string path)
    {
        try
        {
            return Assembly.LoadFrom(path).GetTypes();
        }
        catch (ReflectionTypeLoadException some)
        {
            return some.Types.OfType<Type>();
        }
    }
}

/// <summary>The SDK has Roslyn's workspaces only as a part of its formatter.</summary>
internal static class Workspaces
{
    public static void MakeLoadable() => AssemblyLoadContext.Default.Resolving += (context, name) =>
    {
        string path = Path.Combine(AppContext.BaseDirectory, "sdk/DotnetTools/dotnet-format", name.Name + ".dll");
        return File.Exists(path) ? context.LoadFromAssemblyPath(path) : null;
    };
}
