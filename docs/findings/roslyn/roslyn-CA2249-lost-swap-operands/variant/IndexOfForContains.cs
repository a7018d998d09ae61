using System;
public static class IndexOfForContains
{
    public static int Kind(string path)
    {
        int kind = 0;
        if (0 <= path.IndexOf("..", StringComparison.Ordinal))
        {
        }
        return kind;
    }
}
