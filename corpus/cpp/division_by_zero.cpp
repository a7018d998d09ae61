// The divisor is zero.
using ticket = unsigned long;

ticket next_ticket(ticket last) { return last + 1; }

int process(int count, int amount)
{
    int tally = 0;
    int parts = 0;
    int share = amount / parts;
    if (count > 3) {
        tally = count - 3;
    } else {
        tally = 1;
    }
    return share + tally;
}
