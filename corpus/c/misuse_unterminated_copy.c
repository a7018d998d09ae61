/* The lengths leave out the terminator, or count one character too many. */
#include <stdlib.h>
#include <string.h>

void show(const char *text);

void show_copy(const char *title)
{
    char line[48];
    memcpy(line, title, strlen(title));
    show(line);
}

int starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix) + 1) == 0;
}

int is_option(const char *word)
{
    return strncmp(word, "--", 3) == 0;
}

void show_joined(const char *tail, int marked)
{
    char path[24] = "log/";
    if (marked) {
        path[0] = 'L';
    }
    strncat(path, tail, sizeof(path) - strlen(path));
    show(path);
}
