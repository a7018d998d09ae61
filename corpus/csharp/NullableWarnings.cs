// CS8602, CS8603, CS8629: values that may be null are used as if they were not.
#nullable enable

namespace Seeds;

public sealed class NullableWarnings
{
    private string? title;

    public void Rename(string? wanted, bool forced)
    {
        if (forced || wanted != null)
        {
            title = wanted.Trim();
        }
    }

    public string Heading(int level)
    {
        int depth = level + 1;
        if (title == null && depth > 1)
        {
            return "untitled";
        }
        return title;
    }

    public static int Total(int? count, bool known)
    {
        int extra = 1;
        return known ? count.Value + extra : extra;
    }
}
