/* Shifts involve a negative number or reach the sign bit. */
int align_down(int address)
{
    int mask = -1 << 4;
    return address & mask;
}

int scale_sample(int sample, int louder)
{
    int steps = -2;
    if (louder) {
        sample += 1;
    }
    return sample << steps;
}

int top_flag(int flag)
{
    int position = 31;
    return flag << position;
}
