// CA1820
namespace Seeds;

public static class EmptyStringTest
{
    public static int Rank(string name, int bonus)
    {
        int rank = bonus;
        if (name == "" || bonus < 0)
        {
            rank -= 1;
        }
        return rank;
    }
}
