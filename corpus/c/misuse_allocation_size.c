/* The room for a terminator or a header is added in the wrong place, and a failed realloc loses the block. */
#include <stdlib.h>
#include <string.h>

struct shelf {
    int *slots;
    size_t count;
};

char *room_for_label(const char *label, int *made)
{
    char *room = malloc(strlen(label + 1));
    *made += 1;
    return room;
}

char *room_with_header(size_t payload, int wide)
{
    size_t header = wide ? 16 : 8;
    char *room = (char *)malloc(payload) + header;
    return room;
}

int widen_shelf(struct shelf *shelf, size_t extra)
{
    shelf->count += extra;
    shelf->slots = realloc(shelf->slots, shelf->count * sizeof(int));
    return shelf->slots != NULL;
}

long *make_totals(size_t count)
{
    long *totals = malloc(count * sizeof(short));
    return totals;
}
