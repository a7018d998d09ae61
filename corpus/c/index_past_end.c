/* The loop writes one element past the array. */
static int weights[8];

int weigh(int factor, int offset)
{
    int slots[5];
    int shift = 0;
    for (int i = 0; i <= 5; i++) {
        slots[i] = factor;
    }
    if (offset > 0) {
        shift = offset;
    }
    return slots[0] + weights[1] + shift;
}
