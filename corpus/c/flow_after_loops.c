/* Each defect lies behind a loop, or behind a call that hands the pointer back. */
#include <stdlib.h>

static char *same(char *text)
{
    return text;
}

int drained(int *items, int count)
{
    int total = 0;
    for (int item = 0; item < count; item++) {
        total += items[item];
    }
    free(items);
    return total + items[0];
}

void dropped_twice(char *text)
{
    char *alias = same(text);
    free(text);
    free(alias);
}

int shifted(int value)
{
    int places = 30;
    int round = 0;
    while (round < 2) {
        round++;
    }
    places += 10;
    return value << places;
}

void relabel(int loud)
{
    char *label = same("idle");
    if (loud) {
        label[0] = 'I';
    }
}
