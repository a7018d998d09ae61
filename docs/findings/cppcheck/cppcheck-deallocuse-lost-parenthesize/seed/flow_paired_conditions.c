#include <stdlib.h>
void release(char *block, int shared, int owners)
{
    if (shared == owners) {
        free(block);
    }
    block[0] = 0;
}
