#include <string.h>
size_t unit_length(int plural)
{
    char unit[2] = {'k', 'g'};
    size_t length = strlen(unit);
}
