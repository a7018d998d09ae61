#include <string.h>
size_t unit_length(int plural)
{
    char operator[2] = {'k', 'g'};
    size_t length = strlen(operator);
}
