/* Numbers that come from a file decide an index, a divisor and two sizes, with one bound checked at most. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct request {
    int slot;
    int parts;
    size_t bytes;
};

int serve(FILE *in, int *table)
{
    struct request asked;
    if (fread(&asked, sizeof asked, 1, in) != 1) {
        return 0;
    }
    if (asked.slot < 16 && asked.parts >= 0) {
        return table[asked.slot] / asked.parts;
    }
    return 0;
}

void *reserve(FILE *in, char *scratch)
{
    struct request asked;
    if (fread(&asked, sizeof asked, 1, in) != 1) {
        return NULL;
    }
    memset(scratch, 0, asked.bytes);
    return malloc(asked.bytes + 8);
}

int checked(FILE *in)
{
    static int counts[16];
    struct request asked;
    if (fread(&asked, sizeof asked, 1, in) != 1 || asked.slot < 0 || asked.slot >= 16) {
        return 0;
    }
    return asked.parts != 0 ? counts[asked.slot] / asked.parts : 0;
}
