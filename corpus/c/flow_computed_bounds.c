/* Blocks whose size is computed are written just past their end, or cannot hold a whole number of elements. */
#include <stdlib.h>

char *joined(size_t head, size_t tail)
{
    char *text = malloc(head + tail);
    if (text) {
        text[head + tail] = '\0';
    }
    return text;
}

int *grid(size_t cells)
{
    int *marks = malloc(cells * sizeof(int));
    if (marks != NULL) {
        marks[cells] = -1;
    }
    return marks;
}

int *with_trailer(size_t count)
{
    int *words = malloc(count * 4 + 2);
    return words;
}

int corner(int wide)
{
    int row[4] = {1, 2, 3, 4};
    int at = wide ? 4 : 3;
    return row[at];
}
