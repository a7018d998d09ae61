/* A long is printed as an int, and one argument is missing. */
#include <stdio.h>

int show_total(long total, int columns)
{
    int indent = 0;
    printf("%d of %d\n", total);
    while (columns > 20) {
        columns -= 20;
        indent++;
    }
    {
        int total = indent * 2;
        columns += total;
    }
    return columns;
}
