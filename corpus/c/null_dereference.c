/* The pointer is still null when the key is not positive. */
#include <stddef.h>

struct entry { int key; int value; };

int lookup(struct entry *table, int key)
{
    int probes = 0;
    struct entry *found = NULL;
    if (key > 0) {
        found = &table[key];
    }
    int result = found->value;
    for (int step = 1; step < 9; step++) {
        probes += step;
    }
    return result + probes;
}
