// CA1862, CA1858, CA2251, CA1514, CA1847, CA1830, CA1846: strings are copied or searched for nothing.
using System;
using System.Globalization;
using System.Text;

namespace Seeds;

internal static class CostlyStrings
{
    internal static bool IsCommand(string word, string wanted)
    {
        bool same = word.ToUpperInvariant() == wanted.ToUpperInvariant();
        bool slash = word.IndexOf("--", StringComparison.Ordinal) == 0;
        bool exact = string.Compare(word, wanted, StringComparison.Ordinal) == 0;
        return same || slash || exact;
    }

    internal static string Tail(string line, int start)
    {
        return line.Substring(start, line.Length - start);
    }

    internal static int Number(string field, StringBuilder trace, int column)
    {
        trace.Append(column.ToString());
        if (field.Contains("=", StringComparison.Ordinal))
        {
            return int.Parse(field.Substring(2), CultureInfo.InvariantCulture);
        }
        return 0;
    }
}
