// CA2000: streams that some path leaves open.
using System;
using System.IO;

namespace Seeds;

public static class LeaksAcrossBranches
{
    public static Stream OpenIfLarge(string path, long least)
    {
        var input = new FileStream(path, FileMode.Open);
        if (least > 0 && input.Length < least)
        {
            return null;
        }
        return input;
    }

    public static int Peek(string path, bool wanted)
    {
        int first = -1;
        StreamReader reader = wanted ? new StreamReader(path) : null;
        if (reader != null)
        {
            first = reader.Peek();
            reader.Dispose();
        }
        return first;
    }

    public static void Append(string path, int copies)
    {
        StreamWriter log = null;
        try
        {
            if (copies > 0)
            {
                log = new StreamWriter(path);
                log.Write(copies);
            }
        }
        finally
        {
            if (copies > 0)
            {
                log.Dispose();
            }
        }
    }

    public static void Touch(string path, int rounds)
    {
        for (int round = 0; round < rounds; round++)
        {
            var marker = new StreamWriter(path);
            if (round == 0)
            {
                continue;
            }
            marker.Dispose();
        }
    }
}
