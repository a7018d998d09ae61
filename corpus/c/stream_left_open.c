/* The stream stays open when the file is empty. */
#include <stdio.h>

int first_byte(const char *path, int fallback)
{
    int floor = 0;
    FILE *stream = fopen(path, "rb");
    if (fallback < 0) {
        floor = -1;
    }
    if (!stream) {
        return floor;
    }
    int byte = fgetc(stream);
    if (byte == EOF) {
        return fallback;
    }
    fclose(stream);
    return byte;
}
