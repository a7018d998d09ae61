using System;
using System.Collections.Generic;
using System.IO;
using System.Reflection;
using System.Runtime.Loader;
using System.Threading.Tasks;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.Emit;
using Microsoft.CodeAnalysis.Text;

/// <summary>
/// Compiles and runs many programs in one process. For each it writes a file with ".out" added to the path: the
/// word "ran", "failed" or "rejected" on a line, then what was printed. It ends early if one hangs or exits.
/// </summary>
internal static class RunEach
{
    public static int Run(IEnumerable<string> paths)
    {
        // Compilations that derive from one another bind the references only once.
        Compilation empty = new Compiler(Array.Empty<string>()).Compile(SourceText.From(""), "empty.cs");
        empty = empty.RemoveAllSyntaxTrees().WithOptions(empty.Options.WithOutputKind(OutputKind.ConsoleApplication));
        foreach (string path in paths)
        {
            SyntaxTree tree = CSharpSyntaxTree.ParseText(File.ReadAllText(path), path: Path.GetFileName(path));
            using var image = new MemoryStream();
            EmitResult built = empty.AddSyntaxTrees(tree).Emit(image);
            Task<string> run = Task.Run(() => built.Success ? Start(image) : "rejected\n" + Compiler.FirstError(built.Diagnostics));
            if (!run.Wait(TimeSpan.FromSeconds(10))) break;
            File.WriteAllText(path + ".out", run.Result);
        }
        // A program may have left a thread behind.
        Environment.Exit(0);
        return 0;
    }

    private static string Start(MemoryStream image)
    {
        using var printed = new StringWriter();
        Console.SetOut(printed);
        image.Position = 0;
        MethodInfo main = new AssemblyLoadContext(null, isCollectible: true).LoadFromStream(image).EntryPoint!;
        try
        {
            object? status = main.Invoke(null, main.GetParameters().Length == 0 ? null : new object[] { Array.Empty<string>() });
            return status is null or 0 ? $"ran\n{printed}" : $"failed\n{printed}[it returned {status}]";
        }
        catch (TargetInvocationException failure)
        {
            return $"failed\n{printed}{failure.InnerException?.GetType()}: {failure.InnerException?.Message}";
        }
    }
}
