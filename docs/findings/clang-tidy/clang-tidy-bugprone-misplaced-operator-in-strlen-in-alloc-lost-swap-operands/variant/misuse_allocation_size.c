#include <stdlib.h>
#include <string.h>
char *room_for_label(const char *label, int *made)
{
    char *room = malloc(strlen(1 + label));
}
