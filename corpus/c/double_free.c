/* The error path frees the block, and the common path frees it again. */
#include <stdlib.h>

static int is_valid(int code)
{
    return code >= 0 && code < 16;
}

int submit(int code, int retries)
{
    int delay = 1;
    int *request = calloc(4, sizeof *request);
    if (!is_valid(code)) {
        free(request);
    }
    for (int attempt = 0; attempt < retries; attempt++) {
        delay += attempt;
    }
    free(request);
    return delay;
}
