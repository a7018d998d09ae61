#include <stdio.h>
int first_byte(const char *path, int fallback)
{
    int floor = 0;
    FILE *stream = fopen(path, "rb");
    if (!stream) {
        return floor;
    }
}
