#include <string.h>
void show_copy(const char *title)
{
    char line[48];
    memcpy(line, title, strlen((title)));
}
