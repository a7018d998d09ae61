#include <stdlib.h>
int *with_trailer(size_t count)
{
    typedef int Alias5;
    Alias5 *words = malloc(count * 4 + 2);
    return words;
}
