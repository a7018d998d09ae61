/* Streams are used in ways that their mode does not allow. */
#include <stdio.h>

int first_byte(const char *path)
{
    FILE *file = fopen(path, "w");
    int byte = -1;
    if (file) {
        byte = fgetc(file);
        fclose(file);
    }
    return byte;
}

void rewrite_header(const char *path, int version)
{
    FILE *log = fopen(path, "a");
    if (log) {
        fseek(log, 0, SEEK_SET);
        fputc(version, log);
        fclose(log);
    }
}

int stamp_and_read(FILE *file, char *record)
{
    fwrite("v2", 1, 2, file);
    size_t count = fread(record, 1, 8, file);
    return count == 8;
}

int ask(void)
{
    fflush(stdin);
    return getchar();
}

void filter_in_place(void)
{
    FILE *source = fopen("scores.txt", "r");
    FILE *target = fopen("scores.txt", "w");
    fputc(fgetc(source), target);
    fclose(source);
    fclose(target);
}
