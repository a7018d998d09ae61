// CA1508: conditions that an earlier test or assignment has decided.
namespace Seeds;

public static class RepeatedTests
{
    public static int Width(string label, bool padded)
    {
        if (label == null || !padded)
        {
            return 0;
        }
        int margin = 2;
        margin += 2;
        if (margin == 4)
        {
            margin++;
        }
        return label != null ? label.Length + margin : margin;
    }

    public static int Pick(int left, int right, bool strict)
    {
        if (left == right && strict)
        {
            if (left != right)
            {
                return -1;
            }
            return strict ? left : right;
        }
        return 0;
    }

    public static int Retry(int limit)
    {
        bool done = false;
        int tries = 0;
        while (!done && tries < limit)
        {
            tries++;
        }
        return done ? 0 : tries;
    }
}
