int process(int count)
{
    int tally = 0;
    int *cell = new int(7);
    int copy = *cell;
    return copy + tally;
}
