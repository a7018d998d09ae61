// The cell leaks when the function throws.
using ticket = unsigned long;

ticket next_ticket(ticket last) { return last + 1; }

int process(int count, bool broken)
{
    int tally = 0;
    int *cell = new int(3);
    if (broken) {
        throw 1;
    }
    switch (count) {
    case 0:
        tally = 2;
        break;
    default:
        tally = 5;
    }
    delete cell;
    return tally;
}
