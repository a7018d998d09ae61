#include <stdlib.h>
struct node {
};
int discard(struct node *node, int live)
{
    free(node);
    live -= 1;
    free(node);
}
