/* Each function has one null dereference, and one more that its conditions rule out. */
#include <stddef.h>

int by_order(int low, int high, int *result)
{
    int *target = NULL;
    if (low < high) {
        target = result;
    }
    if (low < high) {
        *target = low;
    }
    return *target;
}

int by_mask(unsigned flags, unsigned wanted, int *result)
{
    int *target = NULL;
    if (flags & wanted) {
        target = result;
    }
    if (flags & wanted) {
        *target = 1;
    }
    return *target;
}

int by_difference(int used, int size, int *result)
{
    int *target = NULL;
    if (size - used) {
        target = result;
    }
    if (size != used) {
        *target = size;
    }
    return *target;
}
