// CA2249, CA1858
using System;

namespace Seeds;

public static class IndexOfForContains
{
    public static int Kind(string path)
    {
        int kind = 0;
        if (path.IndexOf("..", StringComparison.Ordinal) >= 0)
        {
            kind += 1;
        }
        if (path.IndexOf("//", StringComparison.Ordinal) == 0)
        {
            kind += 2;
        }
        return kind;
    }
}
