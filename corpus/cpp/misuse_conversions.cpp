// Pointers, enumerations and numbers are converted in ways that lose what they mean.
enum Signal { red = 1, amber = 2, green = 3 };
enum Access { readable = 1, writable = 2, shared = 4 };

void halt();

void halt_if(bool *stopped)
{
    if (stopped) {
        halt();
    }
}

int passes(Signal signal, int waiting)
{
    if (signal) {
        return waiting;
    }
    return 0;
}

int blend(int extra)
{
    int mask = amber | writable;
    return mask + extra;
}

int bits_of(float *value)
{
    int *bits = static_cast<int *>(static_cast<void *>(value));
    return *bits;
}

int add_share(int total, double share)
{
    int sum = total;
    sum += share;
    return sum;
}

Signal signal_after(int step)
{
    if (step == 7) {
        return static_cast<Signal>(step);
    }
    return red;
}
