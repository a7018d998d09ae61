int microseconds_per_hour(int hours)
{
    int throw = 3600;
    int scale = throw * 1000000;
}
