/* The quotient is cut to an integer before it becomes a double. */
static int state = 1;

static int advance(void)
{
    state = (state * 5 + 3) % 64;
    return state;
}

double mean_roll(int rolls)
{
    int sum = 0;
    int count = 0;
    for (int roll = 0; roll < rolls; roll++) {
        sum += advance();
        count++;
    }
    double mean = count > 0 ? 1.5 * (sum / count) : 0.0;
    return mean;
}
