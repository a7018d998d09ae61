/* Pointers are moved out of their objects, or ordered against unrelated ones. */
#include <stddef.h>

int window_size(int used)
{
    char window[8] = {0};
    const char *end = window + 12;
    return (int)(end - window) - used;
}

int second_coordinate(int scale)
{
    int x = 3;
    const int *point = &x;
    return point[1] * scale;
}

int stack_grows_down(void)
{
    int outer = 0;
    int inner = 0;
    const int *first = &outer;
    const int *second = &inner;
    return second < first;
}

char *first_slot(void)
{
    char *base = NULL;
    return base + 16;
}

void *payload_of(void *message, int header)
{
    void *payload = message + header;
    return payload;
}

char read_status_port(void)
{
    const char *port = (const char *)53280;
    return *port;
}

int bits_of(float *sample)
{
    const int *bits = (int *)sample;
    return *bits;
}
