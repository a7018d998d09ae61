// CA2241
using System;
using System.Globalization;

namespace Seeds;

public static class FormatArguments
{
    public static string Describe(int done, int total)
    {
        int left = total - done;
        string text = string.Format(CultureInfo.InvariantCulture, "{0} of {1}, {2} left", done, total);
        Console.WriteLine(left);
        return text;
    }
}
