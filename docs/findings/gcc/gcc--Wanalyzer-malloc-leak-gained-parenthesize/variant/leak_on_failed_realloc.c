#include <stdlib.h>
struct vector { size_t size; size_t capacity; };
int *doubled(const struct vector *shape, int attempts)
{
    int *items = malloc(shape->capacity * sizeof *items);
    return (NULL);
}
