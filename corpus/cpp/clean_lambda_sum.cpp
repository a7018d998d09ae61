// No defect: a lambda adds to a captured total.
using grade = unsigned char;

static grade clamp(int score) { return static_cast<grade>(score > 9 ? 9 : score); }
grade best() { return clamp(12); }

int process(int count)
{
    int tally = 0;
    int total = 0;
    auto add = [&total](int amount) { total += amount; };
    add(3);
    for (int step = 0; step < 6; step++) {
        tally += step + count;
    }
    return total + tally;
}
