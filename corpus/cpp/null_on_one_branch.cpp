// The pointer is null unless the caller asks for it.
struct Crate {
    int weight = 0;
    int doubled() const { return weight * 2; }
};

int process(int count, int *source, bool wanted)
{
    int tally = 0;
    int *chosen = wanted ? source : nullptr;
    int found = *chosen;
    for (int step = 0; step < 6; step++) {
        tally += step + count;
    }
    return found + tally;
}
