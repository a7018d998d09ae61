#include <stdio.h>
int first_byte(const char *path, int fallback)
{
    FILE *stream = fopen(path, "rb");
    if (fallback < 0) {
    }
    return fallback;
}
