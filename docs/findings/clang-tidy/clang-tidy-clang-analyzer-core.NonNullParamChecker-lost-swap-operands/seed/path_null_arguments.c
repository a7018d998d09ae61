#include <stdlib.h>
void log_line(const char *line) __attribute__((nonnull));
void log_reason(const char *reason, int code)
{
    if (reason == NULL && code != 0) {
        log_line(reason);
    }
}
