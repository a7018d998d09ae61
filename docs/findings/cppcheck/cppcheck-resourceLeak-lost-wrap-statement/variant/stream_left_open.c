#include <stdio.h>
int first_byte(const char *path, int fallback)
{
    FILE *stream = fopen(path, "rb");
    do {
        if (fallback < 0) {
        }
    } while (0);
    return fallback;
}
