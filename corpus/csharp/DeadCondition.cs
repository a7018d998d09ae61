// CA1508
namespace Seeds;

public static class DeadCondition
{
    public static int Clamp(int level)
    {
        int floor = 0;
        int result = level;
        if (floor == 0 && level < 10)
        {
            result = 10;
        }
        if (result == 3)
        {
            if (result == 4)
            {
                return 0;
            }
        }
        return result;
    }
}
