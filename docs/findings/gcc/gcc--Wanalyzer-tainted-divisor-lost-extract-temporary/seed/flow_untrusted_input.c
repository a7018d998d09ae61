#include <stdio.h>
struct request {
    int slot;
    int parts;
};
int serve(FILE *in, int *table)
{
    struct request asked;
    if (fread(&asked, sizeof asked, 1, in) != 1) {
    }
    return table[asked.slot] / asked.parts;
}
