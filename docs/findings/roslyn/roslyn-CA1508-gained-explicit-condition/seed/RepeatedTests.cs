public static class RepeatedTests
{
    public static int Retry(int limit)
    {
        bool done = false;
        int tries = 0;
        while (!done && tries < limit)
        {
        }
        return done ? 0 : tries;
    }
}
