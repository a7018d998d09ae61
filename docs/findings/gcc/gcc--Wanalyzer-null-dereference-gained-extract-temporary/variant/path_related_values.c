#include <stddef.h>
int by_difference(int used, int size, int *result)
{
    int *target = NULL;
    int tmp10 = size - used;
    if (tmp10) {
        target = result;
    }
    if (size != used) {
        *target = size;
    }
}
