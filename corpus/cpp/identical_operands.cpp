// Both sides of the comparison are the same.
struct Crate {
    int weight = 0;
    int doubled() const { return weight * 2; }
};

int process(int count, int low)
{
    int tally = 0;
    bool equal = low == low;
    while (tally < count) {
        tally += 4;
    }
    return equal ? tally : 0;
}
