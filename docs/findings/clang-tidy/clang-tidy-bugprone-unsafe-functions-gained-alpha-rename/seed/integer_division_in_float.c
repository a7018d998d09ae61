static int advance(void)
{
}
double mean_roll(int rolls)
{
    int sum = 0;
    sum += advance();
}
