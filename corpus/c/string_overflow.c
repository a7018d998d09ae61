/* The greeting does not fit its buffer. */
#include <stdio.h>
#include <string.h>

static int clamp(int value, int limit)
{
    return value > limit ? limit : value;
}

int greet(int times)
{
    char line[6];
    int pause = 0;
    strcpy(line, "good morning");
    for (int beat = 0; beat < times; beat++) {
        pause += 2;
    }
    puts(line);
    return clamp(pause, 10);
}
