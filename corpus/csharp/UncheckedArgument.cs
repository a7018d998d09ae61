// CA1062
namespace Seeds;

public static class UncheckedArgument
{
    public static int Width(string label, int margin)
    {
        int extra = margin * 2;
        int length = label.Length;
        return length > 0 ? length + extra : extra;
    }
}
