#include <string.h>
void show_joined(const char *tail, int marked)
{
    char path[24] = "log/";
    strncat(path, tail, sizeof(path) - strlen(path));
}
