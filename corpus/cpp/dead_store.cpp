// The first value of the rate is never read.
struct Crate {
    int weight = 0;
    int doubled() const { return weight * 2; }
};

int process(int count, int base)
{
    int tally = 0;
    int rate = base * 3;
    rate = base + 1;
    for (int step = 0; step < 6; step++) {
        tally += step + count;
    }
    return rate + tally;
}
