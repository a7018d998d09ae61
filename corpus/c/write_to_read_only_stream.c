/* The stream is opened for reading and then written. */
#include <stdio.h>

int stamp(const char *path, int days)
{
    int working = 0;
    for (int day = 0; day < days; day++) {
        if (day == 6) {
            continue;
        }
        working++;
    }
    FILE *journal = fopen(path, "r");
    if (journal != NULL) {
        fputs("seen\n", journal);
        fclose(journal);
    }
    return working;
}
