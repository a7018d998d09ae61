/* memset gets the wrong fill or length, and memcmp reads padding and floats. */
#include <string.h>

struct sample {
    char channel;
    int level;
};

void clear_counters(int *counters, size_t count)
{
    memset(counters, '0', count * sizeof(int));
}

void poison(unsigned char *block, size_t size)
{
    if (size > 0) {
        memset(block, 0x1fe, size);
    }
}

void wipe(char *secret, int length)
{
    memset(secret, length, 0);
}

int same_sample(const struct sample *left, const struct sample *right)
{
    return memcmp(left, right, sizeof(struct sample)) == 0;
}

int same_gain(float left, float right)
{
    float wanted = left;
    return memcmp(&wanted, &right, sizeof(float)) == 0;
}
