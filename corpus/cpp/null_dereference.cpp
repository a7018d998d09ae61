// The pointer is null when it is read.
using ticket = unsigned long;

ticket next_ticket(ticket last) { return last + 1; }

int process(int count)
{
    int tally = 0;
    int *cursor = nullptr;
    int found = *cursor;
    for (int step = 0; step < 6; step++) {
        tally += step + count;
    }
    return found + tally;
}
