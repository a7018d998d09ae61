#include <stdlib.h>
#include <string.h>
char *room_for_label(const char *label, int *made)
{
    char *room = malloc(strlen(label + 1));
}
