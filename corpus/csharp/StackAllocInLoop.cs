// CA2014
using System;

namespace Seeds;

public static class StackAllocInLoop
{
    public static int Fill(int rounds)
    {
        int total = 0;
        for (int round = 0; round < rounds; round++)
        {
            Span<int> cells = stackalloc int[16];
            cells[0] = round;
            total += cells[0];
        }
        return total;
    }
}
