/* The macros lack parentheses or braces, or repeat a side effect. */
#define SCALED(value) value * 4
#define LARGER(a, b) ((a) > (b) ? (a) : (b))
#define COUNT_BOTH(a, b) (a)++; (b)++

int padded(int width, int margin)
{
    int total = SCALED(width + margin);
    return total;
}

int next_peak(int peak, int level)
{
    int higher = LARGER(level++, peak);
    return higher + level;
}

int count_event(int failed, int errors, int events)
{
    if (failed)
        COUNT_BOTH(errors, events);
    return errors + events;
}
