/* A char that may be negative is used as an index, a mask and an end marker. */
#include <stdio.h>

static int histogram[256];

int count_accent(int weight)
{
    char letter = 0xe9;
    int doubled = weight * 2;
    histogram[letter] += doubled;
    return doubled;
}

int count_marker(void)
{
    signed char marker = -3;
    return histogram[marker];
}

int merge_bytes(int high)
{
    signed char low = -112;
    int word;
    word = high | low;
    return word;
}

int count_lines(FILE *input)
{
    int lines = 0;
    char next = getc(input);
    while (next != EOF) {
        lines += next == '\n';
        next = getc(input);
    }
    return lines;
}
