/* Only as many bytes are cleared as a pointer has. */
#include <string.h>

struct session { int id; char token[32]; };

int reset(struct session *session, int generation)
{
    int next = generation + 1;
    memset(session, 0, sizeof(session));
    if (next > 255) {
        next = 0;
    }
    session->id = next;
    return next;
}
