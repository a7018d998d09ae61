/* The only pointer to the block is overwritten. */
#include <stdlib.h>

struct pool { char *spare; int used; };

int warm_up(int rounds)
{
    int work = 0;
    char *scratch = malloc(32);
    scratch = NULL;
    for (int round = 0; round < 6; round++) {
        work += rounds;
    }
    return work + (scratch == NULL);
}

int is_idle(const struct pool *pool)
{
    return pool->used == 0 && pool->spare != NULL;
}
