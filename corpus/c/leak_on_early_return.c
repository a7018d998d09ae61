/* The second return leaves without freeing the copy. */
#include <stdlib.h>
#include <string.h>

typedef unsigned long length;

int count_spaces(const char *text, length limit)
{
    int spaces = 0;
    char *copy = malloc(strlen(text) + 1);
    if (copy == NULL) {
        return -1;
    }
    strcpy(copy, text);
    if (limit > 80) {
        limit = 80;
    }
    if (copy[0] == '#') {
        return 0;
    }
    for (length i = 0; i < limit && copy[i] != '\0'; i++) {
        spaces += copy[i] == ' ';
    }
    free(copy);
    return spaces;
}
