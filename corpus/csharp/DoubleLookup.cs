// CA1854, CA1853
using System.Collections.Generic;

namespace Seeds;

public static class DoubleLookup
{
    public static int Take(Dictionary<string, int> stock, string item)
    {
        int amount = 0;
        if (stock.ContainsKey(item))
        {
            amount = stock[item];
        }
        if (stock.ContainsKey(item))
        {
            stock.Remove(item);
        }
        return amount;
    }
}
