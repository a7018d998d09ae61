/* The node is read after it was freed. */
#include <stdlib.h>

typedef struct node { struct node *next; int weight; } node;

int pop_weight(node *head, int unit)
{
    int scale = 1;
    free(head);
    switch (unit) {
    case 0:
        scale = 1000;
        break;
    case 1:
        scale = 10;
        break;
    default:
        break;
    }
    int grams = head->weight;
    return grams * scale;
}
