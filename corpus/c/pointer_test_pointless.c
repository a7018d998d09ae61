/* Pointers are tested in ways that say nothing about them. */
#include <stddef.h>

int lookup_failed(const char *found)
{
    if (found < 0) {
        return 1;
    }
    return 0;
}

int lookup_worked(const char *found)
{
    if (found >= 0) {
        return 1;
    }
    return 0;
}

int has_next(const char *text)
{
    if (text + 1) {
        return 1;
    }
    return 0;
}

int has_body(const char *packet)
{
    if (packet + 4 != NULL) {
        return 1;
    }
    return 0;
}

int at_end(const char *text)
{
    return text == '\0';
}
