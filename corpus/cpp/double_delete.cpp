// The cell is deleted twice.
using grade = unsigned char;

static grade clamp(int score) { return static_cast<grade>(score > 9 ? 9 : score); }
grade best() { return clamp(12); }

int process(int count)
{
    int tally = 0;
    int *cell = new int(1);
    delete cell;
    for (int step = 0; step < 6; step++) {
        tally += step + count;
    }
    delete cell;
    return tally;
}
