/* The pointer is tested for null and then read regardless. */
#include <stddef.h>

typedef int score;

score rate(const score *bonus, int level)
{
    int base = 0;
    int missing = 0;
    if (level > 4) {
        base = 10;
    }
    if (bonus == NULL) {
        missing = 1;
    }
    missing += *bonus;
    return base + missing;
}
