// CA1864, CA1868, CA1854, CA1860, CA1836: a collection is asked what the next call would tell.
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Linq;

namespace Seeds;

internal static class GuardedCollections
{
    internal static int Register(Dictionary<string, int> seats, HashSet<string> names, string guest)
    {
        int added = 0;
        if (!seats.ContainsKey(guest))
        {
            seats.Add(guest, 1);
        }
        if (!names.Contains(guest))
        {
            names.Add(guest);
            added++;
        }
        return added;
    }

    internal static int Price(Dictionary<string, int> prices, string item, bool open)
    {
        if (open && prices.ContainsKey(item))
        {
            return prices[item];
        }
        return 0;
    }

    internal static int Stock(Dictionary<string, int> shelves, string item)
    {
        return shelves.ContainsKey(item) ? shelves[item] : 0;
    }

    internal static bool IsIdle(List<int> jobs, ConcurrentQueue<int> waiting)
    {
        return !jobs.Any() && waiting.Count == 0;
    }
}
