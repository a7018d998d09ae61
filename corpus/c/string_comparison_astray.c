/* Strings are compared by address, with themselves, or not at all. */
#include <string.h>

int wants_help(const char *option)
{
    if (option == "--help") {
        return 1;
    }
    return 0;
}

int is_release(void)
{
    return strcmp("debug", "release") == 0;
}

int passwords_match(const char *typed)
{
    return strcmp(typed, typed) == 0;
}

int is_other_scheme(const char *scheme)
{
    if (strcmp(scheme, "ftp") == 0 || strcmp(scheme, "file") != 0) {
        return 1;
    }
    return 0;
}

int agrees(char answer, int strict)
{
    if (answer == 'y' || 'Y') {
        return 1;
    }
    if (strict && "no") {
        return -1;
    }
    return 0;
}
