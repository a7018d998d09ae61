/* No defect: every path releases what it acquired. */
#include <stdio.h>
#include <stdlib.h>

int read_header(const char *path)
{
    int status = -1;
    size_t wanted = 16;
    char *header = malloc(wanted);
    FILE *stream = fopen(path, "rb");
    if (header == NULL || stream == NULL) {
        goto done;
    }
    if (fread(header, 1, wanted, stream) == wanted) {
        status = header[0] == 'M';
    }
done:
    free(header);
    if (stream != NULL) {
        fclose(stream);
    }
    return status;
}
