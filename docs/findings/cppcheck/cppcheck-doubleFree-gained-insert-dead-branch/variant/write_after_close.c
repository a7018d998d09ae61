#include <stdio.h>
enum level { quiet, normal, loud };
int finish_log(const char *path, enum level level)
{
    FILE *log = fopen(path, "a");
    if (0) {
        fclose(log);
    }
    fclose(log);
}
