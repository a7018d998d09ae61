/* sizeof is applied to something other than the data that was meant. */
#include <stddef.h>

static int next_width(void)
{
    return 12;
}

size_t key_bytes(const char key[32])
{
    return sizeof(key);
}

size_t name_bytes(int length)
{
    size_t bytes = sizeof(length + 1);
    return bytes + sizeof(64);
}

size_t header_bytes(int wide)
{
    if (wide) {
        return sizeof(sizeof(long));
    }
    return sizeof(next_width());
}

size_t matrix_bytes(void)
{
    return sizeof(int) * sizeof(double);
}

size_t entries_in(const long *entries)
{
    size_t count = sizeof(entries) / sizeof(long);
    return count;
}

size_t opaque_bytes(const void *item)
{
    size_t one = sizeof(*item);
    return one + sizeof(void);
}
