/* The result of a call is its whole point, and it is dropped. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int reserve(int count)
{
    int bytes = count * 4;
    malloc(bytes);
    return bytes;
}

void greet(const char *name, int times)
{
    for (int round = 0; round < times; round++) {
        puts(strdup(name));
    }
}

int distance(int from, int to)
{
    int gap = to - from;
    abs(gap);
    return gap;
}

int prepare_table(int rows)
{
    int *table = malloc(128);
    int cells = rows * 8;
    free(table);
    return cells;
}
