int microseconds_per_hour(int hours)
{
    int seconds = 3600;
    int scale = seconds * 1000000;
}
