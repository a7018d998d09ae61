// CA1806
namespace Seeds;

public static class IgnoredResult
{
    public static int Tidy(string line)
    {
        int before = line.Length;
        line.Trim();
        int.TryParse(line, out int number);
        return before + number;
    }
}
