/* An earlier test shows that a length, a shift count, a divisor or an index is out of range. */
int scratch_sum(int length)
{
    if (length > 0) {
        return length;
    }
    if (length == 0) {
        int scratch[length];
        return (int)sizeof scratch;
    }
    return -1;
}

int flag_for(int bit)
{
    if (bit >= 32) {
        return 1 << bit;
    }
    return 0;
}

int rate(int distance, int start, int stop)
{
    if (start == stop) {
        distance += 1;
        return distance / (stop - start);
    }
    return 0;
}

int weight_of(int grade)
{
    int weights[4] = {1, 2, 4, 8};
    if (grade > 3) {
        return weights[grade];
    }
    return weights[0];
}
