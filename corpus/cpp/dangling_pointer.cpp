// The pointer outlives the variable of the inner block.
using ticket = unsigned long;

ticket next_ticket(ticket last) { return last + 1; }

int process(int count)
{
    int tally = 0;
    int *view = nullptr;
    {
        int inner = 8;
        view = &inner;
    }
    for (int step = 0; step < 6; step++) {
        tally += step + count;
    }
    return *view + tally;
}
