#include <stdlib.h>
char *room_with_header(size_t payload, int wide)
{
    size_t header = wide ? 16 : 8;
    char *room = ((char *)malloc(payload)) + header;
}
