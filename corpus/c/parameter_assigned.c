/* A result is stored in a parameter, where the caller never sees it. */
#include <stdlib.h>

void move_window(int top, int left);

void release_buffer(char *buffer, int *live)
{
    free(buffer);
    *live -= 1;
    buffer = NULL;
}

void count_visit(int visits, int *total)
{
    *total += visits;
    visits = 0;
}

static int origin;

void move_window(int left, int top)
{
    origin = top * 80 + left;
}
