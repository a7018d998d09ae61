#include <stdio.h>
int first_byte(const char *path, int fallback)
{
    int floor = 0;
    FILE *stream = fopen(path, "rb");
    int tmp17 = !stream;
    if (tmp17) {
        return floor;
    }
}
