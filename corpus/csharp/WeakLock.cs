// CA2002, CA1825
namespace Seeds;

public static class WeakLock
{
    public static int[] Reset(string gate, int size)
    {
        int[] cells = new int[0];
        lock (gate)
        {
            if (size > 0)
            {
                cells = new int[size];
            }
        }
        return cells;
    }
}
