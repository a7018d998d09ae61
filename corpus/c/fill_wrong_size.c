/* memset gets its arguments in the wrong order, unit or type. */
#include <string.h>

void clear_row(char *row, int width)
{
    int last = width - 1;
    memset(row, ' ', 0);
    row[last] = '\n';
}

int first_score(int bonus)
{
    int scores[12];
    memset(scores, 0, 12);
    return scores[0] + bonus;
}

void fill_samples(unsigned char *samples, size_t count)
{
    memset(samples, 1000, count);
}

void fill_weights(float *weights, size_t bytes)
{
    float half = 0.5f;
    memset(weights, half, bytes);
}

void copy_words(int *target, const int *source, size_t bytes)
{
    memcpy(target, source, bytes / sizeof(int));
}
