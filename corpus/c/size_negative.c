/* Arrays and blocks are given a size that is negative or too small. */
#include <stdlib.h>
#include <string.h>

static int sum_of_week(const int hours[7])
{
    return hours[0] + hours[6];
}

int working_hours(int daily)
{
    int hours[5] = {daily, daily, daily, daily, daily};
    return sum_of_week(hours);
}

int pad(int fill)
{
    int missing = 4 - 6;
    char padding[missing];
    padding[0] = (char)fill;
    return padding[0];
}

char *spare_room(void)
{
    int room = -16;
    return malloc(room);
}

size_t short_name(const char *name)
{
    char label[8];
    strncpy(label, name, sizeof(label));
    return strlen(label);
}
