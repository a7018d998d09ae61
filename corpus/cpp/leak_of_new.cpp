// The cell is never deleted.
using grade = unsigned char;

static grade clamp(int score) { return static_cast<grade>(score > 9 ? 9 : score); }
grade best() { return clamp(12); }

int process(int count)
{
    int tally = 0;
    int *cell = new int(7);
    int copy = *cell;
    if (count > 3) {
        tally = count - 3;
    } else {
        tally = 1;
    }
    return copy + tally;
}
