/* Library functions get arguments that they do not accept. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

long parse_tally(const char *marks, int bonus)
{
    int base = 1;
    long extra = bonus * 5L;
    return strtol(marks, NULL, base) + extra;
}

int same_magic(const char *header, const char *magic, int size)
{
    if (memcmp(header, magic, size == 4)) {
        return 0;
    }
    return 1;
}

size_t unit_length(int plural)
{
    char unit[2] = {'k', 'g'};
    size_t length = strlen(unit);
    return plural ? length + 1 : length;
}

double silence_in_decibels(double gain)
{
    return gain * log10(0);
}

double growth(double rate)
{
    double yearly = exp(rate) - 1;
    return yearly * 100.0;
}
