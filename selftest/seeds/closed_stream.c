/* A stream is closed through one pointer and written through its copy. */
typedef struct stream FILE;
FILE *fopen(const char *, const char *);
int fclose(FILE *);
int fputs(const char *, FILE *);

int append(const char *path, int level)
{
    FILE *stream = fopen(path, "a");
    if (stream == 0) {
        return -1;
    }
    FILE *copy = stream;
    fclose(stream);
    if (level > 2) {
        level = 2;
    }
    fputs("done", copy);
    return level;
}
