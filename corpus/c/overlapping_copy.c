/* The source and the target of a copy overlap. */
#include <stdio.h>
#include <string.h>

union reading {
    int raw;
    float scaled;
};

int shift_history(int newest)
{
    char history[16] = "abcdefghijklmno";
    memcpy(&history[1], &history[0], 8);
    history[0] = (char)newest;
    return history[4];
}

void add_suffix(char *name, int copy)
{
    if (copy > 0) {
        sprintf(name, "%s.%d", name, copy);
    }
}

float scale_reading(int raw)
{
    union reading reading;
    reading.raw = raw;
    reading.scaled = reading.raw;
    return reading.scaled;
}
