using System;
public static class IndexOfForContains
{
    public static int Kind(string path)
    {
        int kind = 0;
        if (path.IndexOf("..", StringComparison.Ordinal) >= 0)
        {
        }
        return kind;
    }
}
