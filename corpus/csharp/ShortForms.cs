// CA1001, CA2007, CA1826, CA1849, CA1305, CA2201: defects in the short forms of newer C#.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;

namespace Seeds;

public sealed class ShortForms
{
    private readonly SemaphoreSlim gate = new(1, 1);
    private Nullable<int> limit;

    public bool IsFree => gate.CurrentCount > 0 && limit is null;

    public static int Head(IReadOnlyList<int> values) => values.First();

    public static void Refuse(string reason) => throw new Exception("refused: " + reason);

    public static IEnumerable<string> Labels(int[] values) => values.Select(value => value.ToString());

    public void Restrict(int? most) => limit = most;

    public static async Task<int> FirstByteAsync(string path)
    {
        await using FileStream stream = new(path, FileMode.Open);
        stream.Flush();
        return stream.ReadByte();
    }

    public static Task<string> ReadAsync(string path)
    {
        using var reader = new StreamReader(path);
        return reader.ReadToEndAsync();
    }

    public static long Size(bool wanted)
    {
        MemoryStream buffer = null;
        try
        {
            buffer = wanted ? new MemoryStream() : null;
            return wanted ? buffer.Length : 0;
        }
        finally
        {
            if (buffer != null)
            {
                buffer.Dispose();
            }
        }
    }
}
