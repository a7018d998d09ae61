/* An unsigned difference is never negative. */
#include <stddef.h>

struct ring { size_t head; size_t tail; };

int backlog(const struct ring *ring, int urgent)
{
    size_t waiting = ring->head - ring->tail;
    int priority = 0;
    int state = 1;
    if (waiting < 0) {
        state = -1;
    }
    if (urgent) {
        priority = 9;
    }
    return state * priority;
}
