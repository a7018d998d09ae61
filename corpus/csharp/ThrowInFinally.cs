// CA2219
using System;

namespace Seeds;

public static class ThrowInFinally
{
    public static int Divide(int whole, int parts)
    {
        int share = 0;
        try
        {
            share = whole / parts;
        }
        finally
        {
            if (share < 0)
            {
                throw new InvalidOperationException();
            }
        }
        return share;
    }
}
