// CA2000
using System.IO;

namespace Seeds;

public static class UndisposedReader
{
    public static int FirstByte(string path, int retries)
    {
        int attempts = 0;
        var reader = new StreamReader(path);
        for (int round = 0; round < retries; round++)
        {
            attempts += round;
        }
        int first = reader.Read();
        return first + attempts;
    }
}
