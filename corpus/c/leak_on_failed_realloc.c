/* When realloc fails, the old block is lost. */
#include <stdlib.h>

struct vector { size_t size; size_t capacity; };

int *doubled(const struct vector *shape, int attempts)
{
    int *items = malloc(shape->capacity * sizeof *items);
    size_t wanted = shape->capacity * 2;
    while (attempts > 3) {
        attempts -= 2;
    }
    items = realloc(items, wanted * sizeof *items);
    if (items == NULL) {
        return NULL;
    }
    items[0] = attempts;
    return items;
}
