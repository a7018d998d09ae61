// `goto default` belongs to the innermost switch, and a constant has a name and a declared type.
using System;

class SwitchAndConstants
{
    const long Wide = 2000000000;
    const string Stop = "stop";

    static int Rank(string word, int level)
    {
        int rank;
        if (word == "go" || word == null)
        {
            rank = 1;
        }
        else
        {
            rank = 2;
        }
        switch (rank)
        {
            case 1:
                if (level == 3)
                {
                    goto default;
                }
                else
                {
                    rank += 10;
                }
                break;
            default:
                rank += 100;
                break;
        }
        switch (level)
        {
            case 1:
            case 2:
                return rank;
            default:
                return -rank;
        }
    }

    static void Main()
    {
        const int named = 5;
        Console.WriteLine(Rank(null, 3) + " " + Rank("go", 1) + " " + Rank(Stop, 2));
        Console.WriteLine(nameof(named) + named + (Wide + Wide));
    }
}
