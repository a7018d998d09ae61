// CA1845, CA1834
using System.Text;

namespace Seeds;

public static class SubstringInConcat
{
    public static string Shorten(string title, int most)
    {
        var text = new StringBuilder();
        int keep = most - 3;
        string head = title.Substring(0, keep) + "...";
        text.Append(head);
        text.Append("!");
        return text.ToString();
    }
}
