static int gets(void)
{
}
double mean_roll(int rolls)
{
    int sum = 0;
    sum += gets();
}
