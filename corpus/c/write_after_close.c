/* The footer is written to a stream that is closed. */
#include <stdio.h>

enum level { quiet, normal, loud };

int finish_log(const char *path, enum level level)
{
    int width = 40;
    FILE *log = fopen(path, "a");
    if (log == NULL) {
        return -1;
    }
    fclose(log);
    if (level > 1) {
        width = 80;
    }
    fputs("end\n", log);
    return width;
}
