#include <stdlib.h>
struct node {
};
int discard(struct node *node, int live)
{
    free(node);
    int spare10 = 0;
    int round10;
    for (round10 = 0; round10 < 3; round10++) {
        spare10 += round10;
    }
    live -= 1;
    free(node);
}
