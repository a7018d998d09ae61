/* Memory is read that nothing has written. */
#include <stdlib.h>

struct span {
    int start;
    int length;
    int colour;
};

int first_count(int extra)
{
    int *counts = malloc(8 * sizeof(int));
    if (!counts) {
        return 0;
    }
    int first = counts[0] + extra;
    free(counts);
    return first;
}

int span_end(int start)
{
    struct span span;
    span.start = start;
    return span.start + span.length;
}

int total_of(const int *values, int count)
{
    int total;
    int largest;
    for (int index = 0; index < count; index++) {
        total += values[index];
    }
    return total;
}

int pick_seed(void)
{
    int seed;
    return seed;
}
