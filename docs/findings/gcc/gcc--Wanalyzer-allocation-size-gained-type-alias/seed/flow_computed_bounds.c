#include <stdlib.h>
int *with_trailer(size_t count)
{
    int *words = malloc(count * 4 + 2);
    return words;
}
