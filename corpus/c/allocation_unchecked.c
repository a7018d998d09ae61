/* A block is used without a check that there is one, and another is freed twice. */
#include <stdlib.h>

struct node {
    int key;
    struct node *next;
};

struct node *prepend(struct node *head, int key)
{
    struct node *node = malloc(sizeof(struct node));
    node->key = key;
    node->next = head;
    return node;
}

int discard(struct node *node, int live)
{
    free(node);
    live -= 1;
    free(node);
    return live;
}
