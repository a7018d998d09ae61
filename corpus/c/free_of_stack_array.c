/* A short message lives on the stack, and is freed all the same. */
#include <stdlib.h>

int encode(int size, int key)
{
    char small[16];
    char *buffer = small;
    int check = 0;
    buffer[0] = (char)size;
    for (int bit = 0; bit < 4; bit++) {
        check ^= key + bit;
    }
    free(buffer);
    return check;
}
