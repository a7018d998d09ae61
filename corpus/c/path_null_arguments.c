/* A pointer that may be null goes to a function that does not take one. */
#include <stdlib.h>

size_t strlen(const char *text);
void log_line(const char *line) __attribute__((nonnull));

void log_reason(const char *reason, int code)
{
    if (reason == NULL && code != 0) {
        log_line(reason);
    }
}

size_t title_width(const char *title, int framed)
{
    size_t frame = framed ? 4 : 0;
    if (!title) {
        return strlen(title) + frame;
    }
    return frame;
}

void *empty_table(size_t rows)
{
    if (rows == 0) {
        return malloc(rows);
    }
    return calloc(rows, 8);
}
