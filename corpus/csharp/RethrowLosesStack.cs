// CA2200
using System;

namespace Seeds;

public static class RethrowLosesStack
{
    public static int Parse(string digits)
    {
        int value = 0;
        try
        {
            value = Convert.ToInt32(digits, 16);
        }
        catch (FormatException error)
        {
            Console.Error.WriteLine(value);
            throw error;
        }
        return value;
    }
}
