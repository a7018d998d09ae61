// CA1827, CA1829
using System.Collections.Generic;
using System.Linq;

namespace Seeds;

public static class CountForEmptiness
{
    public static int Weight(IEnumerable<int> rows, int[] columns)
    {
        int weight = 1;
        if (rows.Count() == 0)
        {
            weight = 0;
        }
        int width = columns.Count();
        return weight * width;
    }
}
