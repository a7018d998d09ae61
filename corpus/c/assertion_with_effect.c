/* Work is done inside assertions, and is lost when they are turned off. */
#include <assert.h>

static int issued;

static int take_ticket(void)
{
    issued += 1;
    return issued;
}

int admit(int guests)
{
    int seats = guests + 1;
    assert(take_ticket() < 500);
    return seats;
}

int drain(int pending)
{
    int left = pending;
    assert(--left >= 0);
    return left;
}
