/* What is freed is not the block that was allocated, or is still handed out. */
#include <stdio.h>
#include <stdlib.h>

int drop_frame(int size)
{
    char *frame = malloc(64);
    int padded = size + 4;
    free(frame + 4);
    return padded;
}

char *finish_line(char *line, int *lines)
{
    *lines += 1;
    free(line);
    return line;
}

int probe(const char *path)
{
    FILE *file = fopen(path, "r");
    if (!file) {
        return 0;
    }
    free(file);
    return 1;
}
