/* Free of defects: the condition that guards each step also guards the step that depends on it. */
#include <stdlib.h>

int scaled(int width, int height, int flags)
{
    int factor;
    if ((flags & 2) && width > height) {
        factor = width - height;
    }
    if ((flags & 2) && width > height) {
        return factor;
    }
    return 1;
}

void release(char *block, int shared, int owners)
{
    if (shared == owners) {
        free(block);
    }
    if (shared != owners) {
        block[0] = 0;
        free(block);
    }
}

int lookup(int *given, unsigned mask, unsigned wanted)
{
    int *slot = NULL;
    if (mask & wanted) {
        slot = given;
    }
    return mask & wanted ? *slot : 0;
}

void borrow(int low, int high)
{
    char *spare = low < high ? malloc(8) : NULL;
    if (low < high) {
        free(spare);
    }
}
