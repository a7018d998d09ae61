// CA2000
using System.IO;

namespace Seeds;

public static class DisposedOnOnePath
{
    public static long Measure(string path, bool keep)
    {
        var stream = new FileStream(path, FileMode.Open);
        long size = stream.Length;
        if (!keep && size > 0)
        {
            stream.Dispose();
        }
        else
        {
            size = -1;
        }
        return size;
    }
}
