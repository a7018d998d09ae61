// The offset is read before it has a value.
using grade = unsigned char;

static grade clamp(int score) { return static_cast<grade>(score > 9 ? 9 : score); }
grade best() { return clamp(12); }

int process(int count)
{
    int tally = 0;
    int offset;
    int place = offset + 1;
    switch (count) {
    case 0:
        tally = 2;
        break;
    default:
        tally = 5;
    }
    return place + tally;
}
