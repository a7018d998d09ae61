int process(int count)
{
    int tally = 0;
    int spare7 = 0;
    for (int round7 = 0; round7 < 3; round7++) {
        spare7 += round7;
    }
    int *cell = new int(7);
    int copy = *cell;
    return copy + tally;
}
