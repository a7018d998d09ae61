#include <stddef.h>
int by_difference(int used, int size, int *result)
{
    int *target = NULL;
    if (size - used) {
        target = result;
    }
    if (size != used) {
        *target = size;
    }
}
