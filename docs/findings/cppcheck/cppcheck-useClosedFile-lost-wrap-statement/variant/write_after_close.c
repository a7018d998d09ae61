#include <stdio.h>
enum level { quiet, normal, loud };
int finish_log(const char *path, enum level level)
{
    FILE *log = fopen(path, "a");
    {
        fclose(log);
    }
    fputs("end\n", log);
}
