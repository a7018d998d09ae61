// Truth values are assigned, ordered and tested where something else was meant.
static bool is_open(int door)
{
    return door > 0;
}

int compare_doors(int front, bool locked, bool alarmed)
{
    int rank = 0;
    if (is_open(front) > false) {
        rank = 1;
    }
    if (locked < alarmed) {
        rank += 2;
    }
    return rank;
}

double coverage(int tested, int total)
{
    double share;
    share = tested < total;
    return share;
}

bool contradicts(bool ready)
{
    return ready == !ready;
}

static int log_flag(bool flag)
{
    return flag ? 1 : 0;
}

int report(int value)
{
    int *slot = &value;
    return log_flag(slot) + log_flag(value - value);
}

int store(int value, int *previous = nullptr)
{
    *previous = value;
    return value + 1;
}
